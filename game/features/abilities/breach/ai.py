"""Breaches: made to get at an enemy behind the wall, or where the way round is long."""

from collections.abc import Iterator

from game.ai.evaluation.analysis import ATTRACTIONS, Agent
from game.ai.tactics.activation import RANGED_ATTACKS, REVISE_CHOICE
from game.ai.tactics.attacks import attempt_candidate
from game.ai.tactics.candidates import Candidate, best
from game.ai.tactics.fallback import JUDGED_VERBS
from game.board.places import Place, just, members
from game.features.abilities.breach.rules import BREACH, FEATURE, Breacher, behind_walls
from game.rules.actions import DONE, Action
from game.rules.components.battle import Phase
from game.rules.world import World

JUDGED_VERBS.add(BREACH)

_PER_STEP_SAVED = 2.0
"""For the sappers, and for those who follow them through."""
_MOST_STEPS_SAVED = 8
_LAID_OPEN = 0.3
"""The share of a hit that it is worth to be able to assault an enemy in the next turn."""
_NEXT_TURN = 0.4
"""The share of a breach's value that standing ready for it has."""


@FEATURE.on(RANGED_ATTACKS)
def _breaches(agent: Agent) -> Iterator[Candidate]:
    friend, world = agent.friend, agent.analysis.world
    for square in members(behind_walls(world, friend.at)) if friend.can(Breacher) else ():
        if (good := _value(agent, friend.at, square)) > 0:
            yield attempt_candidate(agent, good, Action(BREACH, friend.id, world.grid.name(square)), "breaches")


@FEATURE.on(REVISE_CHOICE)
def _breach_rather_than_wait(_: World, chosen: Candidate, agent: Agent) -> Candidate:
    """Make use of an order that would be wasted, as the conscript's often are."""
    idle = chosen.action == DONE and agent.analysis.phase is Phase.ACTIVATION and agent.friend.place is not None
    return (best(_breaches(agent)) or chosen) if idle else chosen


@FEATURE.on(ATTRACTIONS)
def _make_for_a_wall(_: World, values: dict[Place, float], agent: Agent) -> dict[Place, float]:
    analysis = agent.analysis
    if agent.friend.can(Breacher) and analysis.turns_left > 1:
        for place in members(analysis.reach_of(agent.friend)):
            goods = [_value(agent, place, square) for square in members(behind_walls(analysis.world, place))]
            values[place] = values.get(place, 0) + _NEXT_TURN * max([0, *goods])
    return values


def _value(agent: Agent, origin: Place, square: Place) -> float:
    """Return the good that a door between those squares would do."""
    analysis, value = agent.analysis, 0.0
    for unit in analysis.standing_in(just(square)):
        if unit.side is not analysis.side:
            value += analysis.suppression_cost(unit, 1) + _LAID_OPEN * analysis.losses(unit).hit
        elif unit is not agent.friend:
            return 0.0
    if analysis.turns_left:
        saved = agent.steps_from(origin) - agent.steps_from(square) - 1
        value += _PER_STEP_SAVED * max(0, min(saved, _MOST_STEPS_SAVED))
    return value
