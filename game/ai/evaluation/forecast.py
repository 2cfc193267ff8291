"""Forecasts of who will control each objective at the end, and so who will win."""

from collections.abc import Mapping
from math import exp, inf, tanh
from typing import TYPE_CHECKING, TypeVar

from game.ai.evaluation.goals import Assignment, Goal, goals_of, ways_to
from game.ai.evaluation.situation import LASTING_MARKERS, Situation
from game.ai.evaluation.units import UnitInfo
from game.board.board import Objective
from game.board.places import PlaceSet, has, set_of
from game.content.sides import Side
from game.rules.components.units import Spent
from game.rules.systems.objectives import controller_if_settled, controllers
from game.rules.systems.turn import remove_markers

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Chance = TypeVar("Chance", float, "NDArray[np.float64]")
"""A probability, or one for each of many rollouts."""

_VEHICLE_SHARE = 0.4
"""How much of a vehicle's strength counts in the fight for an objective, which it cannot hold."""
_PULL_DECAY = 1.5
"""An objective's pull on a unit falls by e to this power with each move."""
_STRENGTH_LOG_ODDS = 4.6
"""The log odds of ending up with an objective, for a side that has all the strength there."""
_MOVES_IN_THIS_TURN = 1.5
"""One, and a margin."""
PRIOR_STRENGTH = 20.0
"""Added to the strength at an objective, so that a lone unit does not make it a certainty."""

# Reinforcing
_REINFORCE_FROM = 3
"""With more turns than this to play, the usual goals stand."""
_KEPT_PER_MOVE = 0.9
_LATE_SHARE = 0.2
_GAIN_TO_SWITCH = 0.008
"""The gain in the chance of winning that it takes to change a unit's goal."""

# The fight for a primary objective
_POSSESSION = 22.0
"""The strength that being on the objective counts for."""
_LEAD_PER_LOG_ODDS = 22.0
_PRESENCE_PER_MOVE = 0.6


def pulls_on(situation: Situation, unit: UnitInfo) -> list[tuple[Objective, float, float]]:
    """Return each objective that a unit could reach in time, how many moves away, and the strength bound there."""
    if unit.place is None:
        return []
    travel, pulls = situation.travel[unit], []
    for objective in situation.objectives:
        moves = situation.terrain.field(travel, set_of(objective.squares)).get(unit.place, inf) / unit.kind.move
        if moves <= situation.turns_to_decision + _MOVES_IN_THIS_TURN:
            pulls.append((objective, moves, exp(-_PULL_DECAY * moves)))
    whole = sum([pull for _, _, pull in pulls])
    return [(objective, moves, unit.strength * pull / whole) for objective, moves, pull in pulls]


def chance_of_winning(situation: Situation, chances: Mapping[Objective, Chance]) -> Chance | float:
    """Return the expected result by the rules, given the chance of ending up with each objective.

    Objectives other than the primary are taken to be alike, so that only their number matters.
    """
    others = [objective for objective in chances if not objective.primary]
    by_count: list[Chance | float] = [1.0]
    for objective in others:
        won = chances[objective]
        by_count.append(0.0)
        by_count = [by_count[count] * (1 - won) + by_count[count - 1] * won for count in range(len(by_count))]
    primary = next((chance for objective, chance in chances.items() if objective.primary), 0.0)

    def result(count: int, *, with_primary: bool) -> float:
        held = [with_primary if each.primary else each in others[:count] for each in situation.objectives]
        score = situation.result_with[tuple([situation.side if ours else situation.side.enemy for ours in held])]
        return 0.5 if score is None else score

    return sum(
        chance * (primary * result(count, with_primary=True) + (1 - primary) * result(count, with_primary=False))
        for count, chance in enumerate(by_count)
    )


def reinforce(situation: Situation, usual: dict[UnitInfo, Assignment]) -> dict[UnitInfo, Assignment]:
    """Return the assignments with units moved from fights that are won or lost to those on which the battle turns."""
    objectives = situation.objectives
    by_majority = len(objectives) > 1 and not (situation.sudden_death or situation.by_points)
    if not by_majority or not 0 < situation.turns_to_decision <= _REINFORCE_FROM:
        return usual
    goals, chosen = goals_of(situation), dict(usual)
    objective_of = dict(zip(goals, objectives, strict=True))
    sent, against = dict.fromkeys(objectives, 0.0), dict.fromkeys(objectives, 0.0)
    for enemy in situation.enemies:
        for objective, _, strength in pulls_on(situation, enemy):
            against[objective] += strength * _holding_share(enemy)
    assigned = [friend for friend in chosen if chosen[friend].goal in objective_of]
    for friend in assigned:
        sent[objective_of[chosen[friend].goal]] += _strength_on_arrival(situation, friend, chosen[friend])

    def prospect(friend: UnitInfo, way: Assignment) -> float:
        ours = sent.copy()
        ours[objective_of[way.goal]] += _strength_on_arrival(situation, friend, way)
        chance = chance_of_winning(situation, {each: _chance_at(ours[each], against[each]) for each in objectives})
        return chance + _GAIN_TO_SWITCH * (way.goal == chosen[friend].goal)

    for friend in sorted(assigned, key=lambda friend: -chosen[friend].steps):
        if friend.place is None or not has(situation.key_squares, friend.place):
            sent[objective_of[chosen[friend].goal]] -= _strength_on_arrival(situation, friend, chosen[friend])
            chosen[friend] = max(ways_to(situation, friend, goals), key=lambda way: prospect(friend, way))
            sent[objective_of[chosen[friend].goal]] += _strength_on_arrival(situation, friend, chosen[friend])
    return chosen


def chance_of_the_primary(situation: Situation) -> float:
    """Return the chance that this side, and not the other, will be the one to take the primary objective."""
    primary = situation.world.board.primary
    if primary is None:
        return 0.5
    goal = Goal(primary.name, set_of(primary.squares), 0)
    lead = sum(_presence(situation, friend, goal) for friend in situation.friends)
    lead -= sum(_presence(situation, enemy, goal) for enemy in situation.enemies)
    return _logistic(lead / _LEAD_PER_LOG_ODDS)


def holder_at_end_of_turn(situation: Situation, objective: Objective) -> Side | None:
    """Return who will control it if this side does no more this turn, and the enemy walks on where it still can."""
    settled, squares = situation.world.copy(), set_of(objective.squares)
    remove_markers(settled)
    ours = squares & settled.occupancy.of[situation.side] & settled.occupancy.steady_infantry
    open_to_the_enemy = situation.enemy_has_yet_to_supply and not ours
    if open_to_the_enemy and any(_could_walk_on(situation, enemy, squares) for enemy in situation.enemies):
        return situation.side.enemy
    return controller_if_settled(settled, objective, controllers(settled)[objective])


def _logistic(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2


def _chance_at(ours: float, theirs: float) -> float:
    """Return the chance of ending up with an objective, from each side's strength there."""
    return _logistic(_STRENGTH_LOG_ODDS * (ours - theirs) / (ours + theirs + PRIOR_STRENGTH))


def _holding_share(unit: UnitInfo) -> float:
    return 1 if unit.on_foot else _VEHICLE_SHARE


def _strength_on_arrival(situation: Situation, friend: UnitInfo, way: Assignment) -> float:
    """Return what a unit counts for at a goal: less the further it has to go, and little if it would be late."""
    moves = way.steps / friend.kind.move
    moves_left = situation.turns_to_decision + (not situation.world.has(friend.entity, Spent))
    timely = 1 if moves <= moves_left else _LATE_SHARE if moves <= moves_left + 1 else 0
    return float(friend.strength * _holding_share(friend) * _KEPT_PER_MOVE**moves * timely)


def _could_walk_on(situation: Situation, enemy: UnitInfo, squares: PlaceSet) -> bool:
    if not enemy.on_foot or enemy.markers >= LASTING_MARKERS or enemy.has_had_its_turn:
        return False
    return bool(situation.reach_of(enemy) & squares & ~situation.world.occupancy.taken)


def _presence(situation: Situation, unit: UnitInfo, goal: Goal) -> float:
    """Return what a unit counts for in the fight for that goal."""
    if unit.on_foot and unit.place is not None and has(goal.squares, unit.place):
        return unit.strength + _POSSESSION
    return sum(
        unit.strength * _holding_share(unit) * _PRESENCE_PER_MOVE ** max(0, moves - 1)
        for way in ways_to(situation, unit, [goal])
        if (moves := way.steps / max(1, unit.kind.move)) <= situation.turns_left + 1
    )
