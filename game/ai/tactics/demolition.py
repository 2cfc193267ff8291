"""Attacks on things: shooting lamps out, knocking buildings down, and the detonator."""

from collections.abc import Iterator

from game.ai.evaluation.analysis import Agent, Analysis
from game.ai.evaluation.forecast import chance_of_the_primary, holder_at_end_of_turn
from game.ai.evaluation.situation import Situation
from game.ai.evaluation.units import UnitInfo
from game.ai.tactics.candidates import Candidate, best
from game.board.places import PlaceSet, first, has, members, set_of
from game.content.kinds import Ability
from game.features.abilities.demolition.rules import list_building_shots
from game.features.scenario.detonator.rules import list_detonator_uses, mined_square
from game.rules.actions import Action, Verb
from game.rules.components.battle import Phase
from game.rules.components.features import Structure
from game.rules.dispatch import preview
from game.rules.snapshots import Entity
from game.rules.systems.combat.lamps import lamps, list_lamp_shots

_COVER_OF_DARKNESS = 1.3
_LAST_HOPE = 40.0
_DECISIVE = 1000.0

# Chances of taking the primary objective.
_HOPELESS = 0.05
_LOSING = 0.2
_AHEAD = 0.7
_SAFELY_AHEAD = 0.95


def lamp_shots(agent: Agent) -> Iterator[Candidate]:
    """Yield a shot at each lamp in sight, valued by what darkness spares friends, less what it spares the enemy."""
    analysis, friend, world = agent.analysis, agent.friend, agent.analysis.world
    if friend.place is None or not agent.weights.sewer_tricks or not world.board.is_sewer(friend.place):
        return
    for action in list_lamp_shots(world, friend.entity):
        aim = world.grid.corner_named(action.target or "")
        lamp, lit = next((lamp, lit) for lamp, corner, lit in lamps(world) if corner == aim)
        good = sum(_gain_from_darkness(analysis, unit, lamp, lit) for unit in analysis.standing_in(lit))
        yield _attempt(agent, good, action, "lamp")


def best_demolition(agent: Agent) -> Candidate | None:
    """Return a shot to bring a building down on the enemy or, when the battle is otherwise lost, on the objective."""
    analysis, friend, world = agent.analysis, agent.friend, agent.analysis.world
    if not friend.can(Ability.DEMOLITION):
        return None
    primary, wanted = world.board.primary, []
    for _, structure in world.query(Structure):
        if not 0 < structure.strength <= 2 * (analysis.turns_left + 1):
            continue
        squares = set_of(world.board.buildings[structure.building].squares)
        if analysis.sudden_death and primary and has(squares, primary.squares[0]):
            good, why = _LAST_HOPE * (chance_of_the_primary(analysis) < _LOSING), "razes"
        else:
            good, why = _collapse_value(analysis, squares), "demolishes"
        if good > 0:
            wanted.append((good / structure.strength**1.5, squares, why))
    return best(
        _attempt(agent, good, spread.aimed_at(world.grid.name(first(spread.places & squares))), why)
        for spread in (list_building_shots(world, friend.entity) if wanted else ())
        for good, squares, why in wanted
        if spread.places & squares
    )


def detonator_use(situation: Situation, friend: UnitInfo) -> Candidate | None:
    """Return a detonation to turn a defeat into a draw, or a disarming to protect a win, if either is called for."""
    world, primary = situation.world, situation.world.board.primary
    uses = {use.verb: use for use in list_detonator_uses(world, friend.entity)} if friend.place is not None else {}
    if Verb.DETONATE not in uses or primary is None or (mined := mined_square(world)) is None:
        return None
    blow, turns = Candidate(_DECISIVE, uses[Verb.DETONATE], "detonates"), situation.turns_to_decision
    if not situation.sudden_death:
        building = set_of(world.board.buildings[world.ground.building_at[mined]].squares)
        return blow._replace(why="buries") if _collapse_value(situation, building) > 0 else None
    chance, reach = chance_of_the_primary(situation), situation.terrain.reach
    threatened = any(has(reach[enemy.kind.gait, enemy.at, enemy.kind.move], friend.at) for enemy in situation.enemies)
    if not turns and holder_at_end_of_turn(situation, primary) is situation.side.enemy:
        # In activation there may yet be time to win it back, but this unit will not get another chance.
        return blow if situation.phase is Phase.SUPPLY or chance < 0.5 else None
    if threatened and turns <= 1 and chance < (_HOPELESS if turns else _LOSING):
        return blow
    ahead = chance > (_AHEAD if threatened else _SAFELY_AHEAD)
    return Candidate(_DECISIVE, uses[Verb.DISARM], "disarms") if ahead else None


def _attempt(agent: Agent, good: float, action: Action, why: str) -> Candidate:
    """Return a shot that does that much good if it hits."""
    expected = good and good * preview(agent.activated_world, action).odds["hit"]
    return Candidate(expected + agent.value[agent.friend.at], action, why)


def _collapse_value(situation: Situation, squares: PlaceSet) -> float:
    """Return the harm that a collapse would do the enemy, less what it would do this side."""
    inside = situation.standing_in(squares)
    return sum(situation.losses(each).hit * (-1 if each.side is situation.side else 1) for each in inside)


def _gain_from_darkness(analysis: Analysis, unit: UnitInfo, lamp: Entity, lit: PlaceSet) -> float:
    if unit.side is not analysis.side:
        return -2 * _COVER_OF_DARKNESS
    if spared := analysis.combat[unit].danger(unit.at):
        with analysis.threats.without_lamp(lamp):
            spared -= analysis.combat[unit].danger(unit.at)
    holding = any(place in analysis.hold_values for place in members(lit))
    return (spared + _COVER_OF_DARKNESS * (holding + unit.can(Ability.AMBUSH))) * min(2, analysis.turns_left)
