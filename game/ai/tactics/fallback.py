"""Playing what no feature has taught the computer: it tries the action on a copy of the world, and sees what changes.

A trial sees each unit's steps, modifiers, grenades, concealment and square, and who would win if the turn ended. It
sees no other delayed effect. A feature that needs more brings an `ai.py`.
"""

from collections.abc import Iterator
from heapq import nsmallest
from math import inf
from statistics import fmean

from game.ai.evaluation.analysis import Agent, Analysis
from game.ai.evaluation.units import UnitInfo, units_of
from game.ai.tactics.candidates import Candidate, best
from game.board.grid import Aim
from game.board.places import has
from game.content.sides import Side
from game.rules.action_list import ActionList
from game.rules.actions import DONE, Action
from game.rules.checks import total
from game.rules.components.battle import Phase, Result
from game.rules.components.units import Stat
from game.rules.dice import FACES, Dice
from game.rules.dispatch import legal_actions, plan
from game.rules.feature import CORE
from game.rules.hooks import ACTIONS, RESULT, modifiers_to
from game.rules.views.guessing import guess_world
from game.rules.world import BATTLE, World

JUDGED_VERBS: set[str] = {handler.verb for _, feature, handler in ACTIONS.entries if feature is CORE}
"""The verbs that need no trial: the core's, and those that a feature's `ai.py` adds because it plays them itself."""

_TARGETS_TRIED = 10
_DECISIVE = 1000.0
_PER_MODIFIER = 1.0
"""The value of +1 to one of a unit's figures, of a grenade, or of being concealed."""
_STATS = (Stat.MOVE, Stat.COMBAT, Stat.FIRE, Stat.ASSAULT, Stat.DEFENCE)
_WORTH_DOING = 0.5


def try_out(analysis: Analysis, world: World, actions: ActionList) -> list[Candidate]:
    """Return the actions nearest the enemy, each valued by what it changes, on average over its first die."""
    if not actions:
        return []
    guess, candidates = guess_world(world.config, world.snapshot(), (), seed=0), []
    before = _position_value(analysis, guess)
    for action in nsmallest(_TARGETS_TRIED, actions, key=lambda action: _distance_to_the_enemy(analysis, action)):
        values = []
        for die in FACES:
            trial = guess.copy()
            trial.dice = Dice(die, (die,))
            plan(trial, action).carry_out()
            values.append(_position_value(analysis, trial))
            if not trial.dice.rolled:
                break
        candidates.append(Candidate(fmean(values) - before, action, "tried"))
    return candidates


def unjudged_unit_actions(agent: Agent) -> Iterator[Candidate]:
    """Yield the unit's actions that no feature judges, if they do good."""
    for verb in _unjudged_verbs(agent.analysis.world, Phase.ACTIVATION):
        world = agent.activated_world
        for tried in try_out(agent.analysis, world, legal_actions(world, verb)):
            if tried.value > _WORTH_DOING:
                yield tried._replace(value=tried.value + agent.current_value)


def unjudged_side_actions(analysis: Analysis) -> Iterator[Candidate]:
    """Yield the actions of this phase that no feature judges, if they do good."""
    for verb in _unjudged_verbs(analysis.world, analysis.phase):
        tried = try_out(analysis, analysis.world, legal_actions(analysis.world, verb))
        yield from (each for each in tried if each.value > _WORTH_DOING)


def answer_question(analysis: Analysis, answers: ActionList) -> Candidate:
    """Return the answer to a question for which no feature has proposed one."""
    unjudged = ActionList(answer for answer in answers if answer.verb not in JUDGED_VERBS)
    tried = best(try_out(analysis, analysis.world, unjudged))
    if DONE in answers and not (tried and tried.value > _WORTH_DOING):
        return Candidate(0, DONE, "declines")
    return tried or Candidate(0, answers[0], "tried")


def _unjudged_verbs(world: World, phase: Phase) -> list[str]:
    return sorted(
        {each.verb for each in ACTIONS.handlers(world) if each.verb not in JUDGED_VERBS and phase in each.when}
    )


def _distance_to_the_enemy(analysis: Analysis, action: Action) -> float:
    name = action.on[0] if action.on else action.target or action.unit or ""
    target = analysis.by_id[name].place if name in analysis.by_id else analysis.grid.read(name)
    place = target.square if isinstance(target, Aim) else target
    if place is None:
        return inf
    scope = analysis.world.ground.sight.scope(place)
    near = (
        analysis.terrain.distance[place, each.at]
        for each in analysis.enemies
        if has(scope, analysis.grid.square(each.at))
    )
    return min(near, default=inf)


def _position_value(analysis: Analysis, world: World) -> float:
    result = world.find(BATTLE, Result) or RESULT.apply(world, None)
    sign = {analysis.side: 1, analysis.side.enemy: -1, None: 0}
    units = (unit for side in Side for unit in units_of(world, side))
    return _DECISIVE * sign[result.winner if result else None] + sum(
        sign[unit.side] * _unit_value(analysis, unit) for unit in units
    )


def _unit_value(analysis: Analysis, unit: UnitInfo) -> float:
    modifiers = sum(total(modifiers_to(unit.world, unit.entity, stat)) for stat in _STATS)
    value = analysis.losses(unit).kill + _PER_MODIFIER * (modifiers + unit.grenades + unit.concealed)
    before = analysis.by_id.get(unit.id)
    if before and unit.side is analysis.side and before.place is not None and unit.place is not None:
        value += analysis.agents[before].progress[unit.at] - analysis.agents[before].progress[before.at]
    return value
