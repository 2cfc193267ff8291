"""Cards that hide and reveal: for a unit in danger, or a target that is hard to see."""

from game.ai.evaluation.analysis import Analysis
from game.ai.evaluation.units import UnitInfo
from game.ai.tactics.cards import (
    CARD_TACTICS,
    CardPlays,
    CardTactic,
    Keep,
    danger_to,
    on_a_unit,
    squares_of,
)
from game.board.grid import Aim, Quarter
from game.board.places import has
from game.content.cards import Card
from game.rules.systems.combat.fire import range_penalty, why_too_far
from game.rules.systems.sight import line_to_unit, smoke


def _conceal(analysis: Analysis, friend: UnitInfo, _: Card) -> float:
    return 0 if friend.yet_to_act else danger_to(analysis, friend) / 2


def _listen(analysis: Analysis, enemy: UnitInfo, _: Card) -> float:
    return 2 + analysis.hold_values.get(enemy.at, 0)


def _flare(analysis: Analysis, card: Card) -> CardPlays:
    """Light an enemy that the active unit sees dimly, or not at all."""
    world, friend = analysis.world, analysis.active
    if friend is None or friend.place is None or friend.kind.range is not None:
        return
    allowed = squares_of(analysis, card) & analysis.dark
    for enemy in analysis.threats.sightings[friend.place]:
        if has(allowed, enemy.at) and (line := line_to_unit(world, friend.at, enemy.at)).blocked_at is None:
            distance = world.grid.distance(friend.at, enemy.at)
            dim = range_penalty(world, friend.entity, distance, in_the_dark=True)
            if enemy.concealed or dim or why_too_far(friend.kind, distance, in_the_dark=True):
                yield 3 - line.penalty, (analysis.grid.aim_name(Aim(enemy.at, Quarter.NW)),)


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
    smoke=CardTactic(_smoke, keep=Keep.NEAR_THE_END),
)
