"""Cards that hide and reveal: for a unit in danger, or a target that is hard to see."""

from collections import Counter

from game.ai.evaluation.analysis import Analysis
from game.ai.evaluation.units import UnitInfo
from game.ai.tactics.attacks import assaults, gain_from_darkness, shots
from game.ai.tactics.candidates import best
from game.ai.tactics.cards import (
    CARD_TACTICS,
    CardPlays,
    CardTactic,
    Keep,
    danger_to,
    in_contact,
    on_a_unit,
    squares_of,
)
from game.board.grid import Aim, Quarter
from game.board.places import has, members
from game.content.cards import Card
from game.features.cards.visibility.rules import in_the_glare
from game.rules.components.battle import Phase
from game.rules.systems.combat.lamps import lamps
from game.rules.systems.sight import smoke

_PER_ATTACK = 1.5
"""What a point less of defence is worth, for each attack on it."""


def _conceal(analysis: Analysis, friend: UnitInfo, _: Card) -> float:
    return 0 if friend.yet_to_act else danger_to(analysis, friend) / 2


def _listen(analysis: Analysis, enemy: UnitInfo, _: Card) -> float:
    return 2 + analysis.hold_values.get(enemy.at, 0)


def _flare(analysis: Analysis, card: Card) -> CardPlays:
    """Light the corner under the enemies that the next attacks are meant for, and under no friend if it can."""
    grid, allowed = analysis.grid, squares_of(analysis, card)
    if analysis.phase is not Phase.ACTIVATION or analysis.active is None:
        return
    attacked = Counter(_target_of(analysis, friend) for friend in analysis.friends if friend.yet_to_act)
    target = _target_of(analysis, analysis.active)
    if target is None or not target.on_foot or has(in_the_glare(analysis.world), target.at):
        return
    for square in members(allowed & analysis.terrain.around[target.at, 1]):
        aim = Aim(square, Quarter.NW)
        lit = analysis.standing_in(grid.touching(grid.corner(aim)))
        if target in lit:
            good = sum(-1 if unit.side is analysis.side else attacked[unit] for unit in lit if unit.on_foot)
            yield _PER_ATTACK * good, (grid.aim_name(aim),)


def _target_of(analysis: Analysis, friend: UnitInfo) -> UnitInfo | None:
    """Return the enemy that a unit would best fire at or assault, if it has any in reach."""
    if not in_contact(analysis, friend):
        return None
    agent = analysis.agents[friend]
    attack = best([*shots(agent), *assaults(agent)])
    return analysis.by_id[attack.action.target or ""] if attack and attack.value > agent.current_value else None


def _blackout(analysis: Analysis, card: Card) -> CardPlays:
    """Put out a lamp that has enemies under it to be dazzled, or friends to be hidden."""
    allowed = {analysis.grid.corner(Aim(square, Quarter.NW)) for square in members(squares_of(analysis, card))}
    for lamp, corner, lit in lamps(analysis.world) if analysis.weights.sewer_tricks else ():
        if corner in allowed:
            good = sum(
                gain_from_darkness(analysis, unit, lamp, lit)
                if unit.side is analysis.side
                else analysis.suppression_cost(unit, card.amount * (not unit.concealed))
                for unit in analysis.standing_in(lit)
            )
            yield good, (analysis.grid.corner_name(corner),)


def _smoke(analysis: Analysis, card: Card) -> CardPlays:
    """Screen a holder that has no shot of its own to come, from enemies that have."""
    holds, allowed = analysis.hold_values, squares_of(analysis, card) & ~smoke(analysis.world)
    for friend in analysis.friends:
        if friend.place in holds and not friend.yet_to_act and has(allowed, friend.at):
            firers = sum(analysis.may_act_this_turn(enemy) for enemy in analysis.threats.sightings[friend.at])
            yield min(firers, 3) * holds[friend.at] / 10, (analysis.grid.aim_name(Aim(friend.at, Quarter.NW)),)


CARD_TACTICS.update(
    conceal=CardTactic(on_a_unit(_conceal)),
    listen=CardTactic(on_a_unit(_listen)),
    flare=CardTactic(_flare),
    blackout=CardTactic(_blackout),
    smoke=CardTactic(_smoke, keep=Keep.NEAR_THE_END),
)
