"""Watching: set where the enemy is likely to walk, and avoided, broken or drawn when the enemy does it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.ai.evaluation.analysis import FIRE_LANES, Agent, Analysis
from game.ai.evaluation.goals import goals_of, ways_to
from game.ai.evaluation.situation import DISRUPTION_COSTS, Situation
from game.ai.evaluation.units import Losses, UnitInfo
from game.ai.reasons import SELF_EXPLANATORY
from game.ai.tactics.activation import REVISE_CHOICE, UNIT_ACTIONS, is_rolling
from game.ai.tactics.candidates import Candidate
from game.ai.tactics.cards import CARD_TACTICS, CardTactic, on_a_unit
from game.ai.tactics.fallback import JUDGED_VERBS
from game.board.places import Place, has, members
from game.content.cards import Card
from game.features.abilities.watch.rules import (
    CARD_EFFECT,
    FEATURE,
    WATCH,
    Watch,
    Watching,
    overlooks,
    watch_action,
    watches_of,
    why_no_watch,
)
from game.rules.actions import DONE
from game.rules.components.battle import Phase
from game.rules.components.units import Spent
from game.rules.systems.sight import line_to_unit
from game.rules.world import World

_TERMS_WEIGHED = (Watching(), Watching(least=50))
_ON_THE_MARCH = 0.6
"""The chance that an enemy with far to go takes the way that is expected of it."""
_IN_POSITION = 0.25
"""The same, for one that is near its goal or has an order to fight with."""
_NEAR_ITS_GOAL = 2
_IN_PLAIN_VIEW = 0.7
"""What is left of a watch's value when the enemy can see it, and go round."""
_CARD_FACTOR = 1.5
_FEAR = 0.5
"""The share of a watcher's shot that a mover counts. Holding back seldom saves it: somebody has to go."""
_BROKEN_WATCH = 2.5
_ANY_HIT = Losses(hit=1, kill=1)

JUDGED_VERBS.add(WATCH)
SELF_EXPLANATORY.add(WATCH)


class ExpectedMove(NamedTuple):
    """The squares that an enemy may well enter in this turn."""

    enemy: UnitInfo
    chance: float
    squares: list[Place]


@lru_cache(maxsize=2)
def expected_moves(analysis: Analysis) -> list[ExpectedMove]:
    """Return the next stretch of each revealed enemy's way to its nearest goal, if it has yet to move."""
    goals, moves = goals_of(analysis), []
    for enemy in analysis.enemies:
        if enemy.concealed or analysis.world.has(enemy.entity, Spent) or has(analysis.key_squares, enemy.at):
            continue
        if way := min(ways_to(analysis, enemy, goals), key=lambda way: way.steps, default=None):
            squares = analysis.terrain.way(analysis.travel[enemy], enemy.at, way.goal.squares)[1 : enemy.move + 1]
            is_settled = enemy.yet_to_act or way.steps <= _NEAR_ITS_GOAL
            moves.append(ExpectedMove(enemy, _IN_POSITION if is_settled else _ON_THE_MARCH, squares))
    return moves


def watch_shot(situation: Situation, watch: Watch, target: UnitInfo, place: Place) -> tuple[int, int] | None:
    """Return the bonus and the defence of the shot that a watcher would take at a unit on that place, if any."""
    world, watcher = situation.world, situation.by_entity[watch.watcher]
    if not overlooks(world, watch, place):
        return None
    blocked_at = line_to_unit(world, watcher.at, place).blocked_at
    if blocked_at not in (None, target.place):
        return None
    roll = situation.rolls.shot(watcher, watcher.at, target, place, watcher.concealed)
    return roll if roll and watch.terms.accepts(_ANY_HIT.expected(*roll)) else None


def watch_value(analysis: Analysis, friend: UnitInfo, terms: Watching) -> float:
    """Return the harm that a watch should do. It has one shot, for whichever enemy comes first."""
    watch, value, unfired = Watch(friend.entity, terms), 0.0, 1.0
    for enemy, chance, squares in expected_moves(analysis):
        if roll := next(filter(None, (watch_shot(analysis, watch, enemy, place) for place in squares)), None):
            value += unfired * chance * analysis.threats.losses[enemy].expected(*roll)
            unfired *= 1 - chance
    return value


def _may_watch(agent: Agent) -> bool:
    friend = agent.friend
    return friend.place is not None and not is_rolling(agent) and not why_no_watch(friend.world, friend.entity)


@FEATURE.on(UNIT_ACTIONS)
def _best_watch(agent: Agent) -> Iterator[Candidate]:
    if _may_watch(agent) and (any_shot := watch_value(agent.analysis, agent.friend, _TERMS_WEIGHED[0])):
        values = [any_shot, *(watch_value(agent.analysis, agent.friend, terms) for terms in _TERMS_WEIGHED[1:])]
        action = watch_action(agent.friend.id, _TERMS_WEIGHED[values.index(max(values))])
        yield Candidate(agent.current_value + _IN_PLAIN_VIEW * max(values), action, "watches")


@FEATURE.on(REVISE_CHOICE, FEATURE.order + 1)
def _watch_rather_than_wait(world: World, chosen: Candidate, agent: Agent) -> Candidate:
    """Turn an order that would be wasted into a watch, while any enemy has yet to move."""
    if chosen.action != DONE or agent.analysis.phase is not Phase.ACTIVATION or not _may_watch(agent):
        return chosen
    if all(world.has(enemy.entity, Spent) for enemy in agent.analysis.enemies):
        return chosen
    return chosen._replace(action=watch_action(agent.friend.id, Watching()), why="watches")


@FEATURE.on(FIRE_LANES)
def _enemy_watchers(agent: Agent) -> Iterator[dict[Place, float]]:
    """Yield what each watcher's shot would cost. A cheap unit risks less, so it is the one that draws the fire."""
    analysis, friend, world = agent.analysis, agent.friend, agent.analysis.world
    for watch in watches_of(world, friend.side.enemy):
        losses, origin = analysis.losses(friend, holding=0), analysis.by_entity[watch.watcher].at
        squares = world.ground.sight.among(origin, agent.within_a_move & ~world.occupancy.taken)
        rolls = {place: watch_shot(analysis, watch, friend, place) for place in members(squares)}
        yield {place: _FEAR * losses.expected(*roll) for place, roll in rolls.items() if roll}


@FEATURE.on(DISRUPTION_COSTS)
def _broken_watch(world: World, cost: float, unit: UnitInfo) -> float:
    return cost + _BROKEN_WATCH * world.has(unit.entity, Watching)


def _overwatch(analysis: Analysis, friend: UnitInfo, _: Card) -> float:
    is_watching = any(watch.watcher == friend.entity for watch in watches_of(analysis.world, friend.side))
    if analysis.phase is not Phase.ORDERS or is_watching:
        return 0.0
    return _CARD_FACTOR * watch_value(analysis, friend, Watching())


CARD_TACTICS[CARD_EFFECT] = CardTactic(on_a_unit(_overwatch))
