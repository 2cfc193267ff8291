"""Forecasts of who will control each objective at the end, and so who will win."""

from collections.abc import Mapping
from math import exp, inf, tanh
from typing import TYPE_CHECKING, TypeVar

from game.ai.evaluation.goals import Assignment, goals_of, ways_to
from game.ai.evaluation.situation import Situation
from game.ai.evaluation.units import UnitInfo
from game.board.board import Objective
from game.board.places import has, set_of
from game.rules.components.units import Spent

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
    by_count: list[Chance | float] = [1.0]
    for won in (chance for objective, chance in chances.items() if not objective.primary):
        by_count.append(0.0)
        by_count = [by_count[count] * (1 - won) + by_count[count - 1] * won for count in range(len(by_count))]
    primary = next((chance for objective, chance in chances.items() if objective.primary), 0.0)
    results = zip(by_count, situation.results_by_count, strict=True)
    return sum(chance * (without + primary * (held - without)) for chance, (without, held) in results)


def reinforce(situation: Situation, usual: dict[UnitInfo, Assignment]) -> dict[UnitInfo, Assignment]:
    """Return the assignments with units moved from fights that are won or lost to those on which the battle turns."""
    objectives = situation.objectives
    by_majority = len(objectives) > 1 and not (situation.sudden_death or situation.by_points)
    if not by_majority or not 0 < situation.turns_to_decision <= _REINFORCE_FROM:
        return usual
    goals, chosen = goals_of(situation), dict(usual)
    if [goal.squares for goal in goals] != [set_of(objective.squares) for objective in objectives]:
        return usual  # The map has other goals too, of which the forecast knows nothing.
    objective_of = dict(zip(goals, objectives, strict=True))
    sent, against = dict.fromkeys(objectives, 0.0), dict.fromkeys(objectives, 0.0)
    for enemy in situation.enemies:
        for objective, _, strength in pulls_on(situation, enemy):
            against[objective] += strength * holding_share(enemy)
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


def logistic(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2


def _chance_at(ours: float, theirs: float) -> float:
    """Return the chance of ending up with an objective, from each side's strength there."""
    return logistic(_STRENGTH_LOG_ODDS * (ours - theirs) / (ours + theirs + PRIOR_STRENGTH))


def holding_share(unit: UnitInfo) -> float:
    return 1 if unit.on_foot else _VEHICLE_SHARE


def _strength_on_arrival(situation: Situation, friend: UnitInfo, way: Assignment) -> float:
    """Return what a unit counts for at a goal: less the further it has to go, and little if it would be late."""
    moves = way.steps / friend.kind.move
    moves_left = situation.turns_to_decision + (not situation.world.has(friend.entity, Spent))
    timely = 1 if moves <= moves_left else _LATE_SHARE if moves <= moves_left + 1 else 0
    return float(friend.strength * holding_share(friend) * _KEPT_PER_MOVE**moves * timely)
