"""Playing for a map's events and exits: its tasks become places to go, units to spare and units to hunt."""

from collections.abc import Iterator
from math import inf

from game.ai.evaluation.analysis import ASSIGN_GOALS, Agent, Analysis, GoalAssigner
from game.ai.evaluation.goals import GOALS, Assignment, Goal, assign_goals
from game.ai.evaluation.situation import HOLD_DECAY, HOLD_VALUES, LOSS_COSTS, PAYS_EVERY_TURN, Situation
from game.ai.evaluation.units import FIRST_STEP_SHARE, Losses, UnitInfo
from game.ai.tactics.activation import REVISE_CHOICE
from game.ai.tactics.candidates import Candidate
from game.board.places import NOWHERE, Place, PlaceSet, has, members, set_of, union
from game.features.abilities.demolition.ai import COLLAPSE_VALUE
from game.features.abilities.demolition.rules import Demolition
from game.features.scenario.events.goals import Task, TaskKind, progress
from game.features.scenario.events.priorities import VICTORY, Priority, possible_members, priorities
from game.features.scenario.events.rules import FEATURE
from game.features.scenario.exits.rules import exit_squares
from game.rules.actions import Action, Verb
from game.rules.components.units import Spent
from game.rules.dispatch import legal_actions
from game.rules.feature import Order
from game.rules.queries import clock
from game.rules.snapshots import Entity
from game.rules.world import World
from game.text import say
from game.text.names import spaced

_NEEDS_THEM_ALIVE = (TaskKind.PROTECT, TaskKind.OCCUPY, TaskKind.EXIT, TaskKind.REACH)

# The strength that a goal calls for, for each point of its task's weight.
_TO_STRIKE = 1.6
_TO_HOLD = 0.9
_TO_GUARD = 0.45
_TO_ESCORT = 0.3
_PULL = 3.0
"""How many moves nearer a goal seems if the battle turns on it."""
_IN_EARNEST = 0.15 * VICTORY
"""A task of less weight is worth a detour, but does not change how the battle is fought."""
_RUNNERS_WATCHED = 2
"""How many of the enemy's units, the nearest to where they are bound, have their way barred."""

_HOLD_SHARE = 0.45
"""The share of a task's weight that standing in its area has, in a turn that counts."""
_LEAST_HOLD_SHARE = 0.1
_FEW_SQUARES = 3
"""A larger area shares its value out, since any one of its squares will do."""
_ARRIVAL_SHARE = 0.6
_URGENCY = 0.04
"""The share of a task's weight that one step has, when there is no time to spare."""
_LEAST_URGENCY = 0.4
"""What a step always has, for each move of its goal's pull."""
_SPARE_TURNS = 3.0
"""With this many turns in hand, there is no hurry."""
_LIFE_SHARE = 0.5
"""The share of a task's weight that falls on the last unit that can be spared."""


@FEATURE.on(PAYS_EVERY_TURN)
def _tasks_count_now(world: World, usual: bool) -> bool:
    return usual or any(each.weight >= _IN_EARNEST for side in priorities(world).values() for each in side)


# Where to go


@FEATURE.on(GOALS)
def _add_goals(world: World, usual: list[Goal], situation: Situation) -> list[Goal]:
    goals: dict[tuple[PlaceSet, frozenset[Entity] | None], Goal] = {}
    for priority in priorities(world)[situation.side]:
        for goal in _goals_for(situation, priority) if priority.is_due else ():
            if goal.squares and goal.only != frozenset():
                goals.setdefault((goal.squares, goal.only), goal._replace(pull=_PULL * priority.weight / VICTORY))
    return [*(goal for goal in usual if (goal.squares, None) not in goals), *goals.values()]


def _goals_for(situation: Situation, priority: Priority) -> Iterator[Goal]:
    world, task, weight = situation.world, priority.task, priority.weight
    ours = task.who is not None and task.who.side is situation.side
    area, name = _squares_of(world, task), _name_of(task)
    if task.kind in (TaskKind.REACH, TaskKind.EXIT, TaskKind.OCCUPY) and ours and area:
        runs, chosen = task.kind is not TaskKind.OCCUPY, _named_units(world, task)
        garrison = weight * (_TO_STRIKE if runs else _TO_HOLD)
        needed = chosen is not None or (task.kind is TaskKind.EXIT and weight >= VICTORY)
        yield Goal(name, area, inf if needed else garrison, only=chosen, must_enter=runs or task.count > 1)
        if chosen is not None:
            yield Goal(name, _the_way_ahead(situation, task, area) if runs else area, weight * _TO_GUARD)
    elif task.kind in (TaskKind.KEEP_OUT, TaskKind.CONTAIN) and not ours:
        yield Goal(name, area, weight * _TO_GUARD)
        yield Goal(say("ai.goals.their_way"), _the_way_ahead(situation, task, area), weight * _TO_HOLD)
    elif (task.kind, ours) in ((TaskKind.HOLD, True), (TaskKind.DENY, False)) or (
        task.kind is TaskKind.CLEAR and area and not ours
    ):
        yield Goal(name, area, weight * _TO_HOLD)
    elif task.kind in (TaskKind.COLLAPSE, TaskKind.KEEP):
        outside = union(situation.terrain.around[square, 1] for square in members(area)) & ~area
        wreckers = frozenset(friend.entity for friend in situation.friends if friend.can(Demolition))
        yield Goal(name, outside, weight * _TO_HOLD)
        if task.kind is TaskKind.COLLAPSE:
            yield Goal(name, outside, inf, only=wreckers)
    elif task.kind in (TaskKind.DESTROY, TaskKind.CLEAR) and not ours:
        quarry = _units_of(situation, task)
        known = [unit for unit in quarry if unit.known]
        yield Goal(say("ai.goals.enemy"), set_of(unit.at for unit in known or quarry), weight * _share_of(world, task))
    elif task.kind in (TaskKind.PROTECT, TaskKind.OCCUPY) and ours and (wards := _named_units(world, task)):
        escorts = frozenset(friend.entity for friend in situation.friends) - wards
        places = set_of(unit.at for unit in _units_of(situation, task))
        yield Goal(say("ai.goals.escort"), places, weight * _TO_ESCORT, only=escorts)


def _the_way_ahead(situation: Situation, task: Task, area: PlaceSet) -> PlaceSet:
    """Return the squares that the leading units bound for an area will cross after their next move."""
    terrain, travel = situation.terrain, situation.travel

    def steps_to_go(unit: UnitInfo) -> float:
        return terrain.field(travel[unit], area).get(unit.at, inf)

    leaders = sorted(_units_of(situation, task), key=steps_to_go)[:_RUNNERS_WATCHED] if area else []
    ways = ((unit.kind.move, terrain.way(travel[unit], unit.at, area)) for unit in leaders)
    return set_of(place for move, way in ways for place in way[move : 3 * move] or way[-1:])


@FEATURE.on(ASSIGN_GOALS, Order.LAST)
def _assign_for_tasks(world: World, usual: GoalAssigner) -> GoalAssigner:
    def assign(analysis: Analysis) -> dict[UnitInfo, Assignment]:
        wanted = priorities(world)[analysis.side]
        leads_somewhere = any(each.task.area or each.task.kind in (TaskKind.EXIT, TaskKind.CONTAIN) for each in wanted)
        hunts = any(each.task.kind is TaskKind.DESTROY and each.weight >= VICTORY for each in wanted)
        in_earnest = (leads_somewhere or hunts) and wanted[0].weight >= _IN_EARNEST
        chosen = (assign_goals if in_earnest else usual)(analysis)
        return {
            friend: _with_urgency(analysis, friend, way)
            for friend, way in chosen.items()
            if way.goal.only is not None or not _must_keep_back(world, friend)
        }

    return assign


def _must_keep_back(world: World, friend: UnitInfo) -> bool:
    """Return whether the battle is lost with this unit, and it is too frail to fight its way anywhere."""
    return friend.on_foot and _cost_of_losing(world, friend) >= _LIFE_SHARE * VICTORY and friend.kind.steps == 1


def _with_urgency(analysis: Analysis, friend: UnitInfo, way: Assignment) -> Assignment:
    """Return the assignment with the value of arriving, and of each step when the turns are running out."""
    world, urgency, arrival = analysis.world, max(way.urgency, _LEAST_URGENCY * way.goal.pull), 0.0
    for priority in priorities(world)[analysis.side]:
        task = priority.task
        runs = task.kind in (TaskKind.REACH, TaskKind.EXIT)
        if not (priority.is_due and task.is_positive and _squares_of(world, task) == way.goal.squares):
            continue
        if task.who and friend.entity not in possible_members(world, task.who):
            continue
        moves = (way.steps + _steps_afterwards(analysis, friend, priority)) / max(1, friend.kind.move)
        turns = priority.last_turn - clock(world).turn + (not world.has(friend.entity, Spent))
        hurry = min(1.0, max(0.0, 1 - (turns - moves - 0.5) / _SPARE_TURNS))
        urgency = max(urgency, _URGENCY * priority.weight * hurry * (1 if runs else 0.5))
        arrival = max(arrival, _ARRIVAL_SHARE * priority.weight * runs)
    return way._replace(urgency=urgency, arrival=arrival)


def _steps_afterwards(analysis: Analysis, friend: UnitInfo, priority: Priority) -> float:
    """Return the length of the journeys that wait for this task, such as the way home from a raid."""
    steps, here = 0.0, _squares_of(analysis.world, priority.task)
    for there in filter(None, (_squares_of(analysis.world, task) for task in priority.then)):
        steps, here = steps + analysis.terrain.fewest_steps(analysis.travel[friend], here, there), there
    return steps if steps < inf else 0.0


@FEATURE.on(HOLD_VALUES, Order.LAST)
def _value_areas(world: World, usual: dict[Place, float], situation: Situation) -> dict[Place, float]:
    values = dict(usual)
    for task, weight, first_turn, *_ in priorities(world)[situation.side]:
        if (
            task.area is None
            or task.who is None
            or task.kind not in (TaskKind.HOLD, TaskKind.DENY, TaskKind.OCCUPY, TaskKind.CLEAR)
        ):
            continue
        wanted = task.is_positive == (task.who.side is situation.side)
        share = max(_LEAST_HOLD_SHARE, _HOLD_SHARE * HOLD_DECAY ** max(0, first_turn - clock(world).turn))
        share *= min(1.0, _FEW_SQUARES / len(task.area.squares)) ** 0.5
        for square in task.area.squares if wanted else ():
            values[square] = max(values.get(square, 0), weight * share)
    return values


@FEATURE.on(REVISE_CHOICE, Order.LAST)
def _leave_by_an_exit(world: World, chosen: Candidate, agent: Agent) -> Candidate:
    """Take a unit off the board where its move, or its staying put, leaves it on the exit that it was sent to."""
    action, friend, way = chosen.action, agent.friend, agent.assignment
    if action.verb not in (Verb.MOVE, Verb.DONE) or not (way and way.arrival):
        return chosen
    end = world.grid.place_named(action.target) if action.target else friend.place
    if end is None or not has(way.goal.squares & exit_squares(world, friend.side), end):
        return chosen
    if not any(each.task.kind is TaskKind.EXIT and each.is_due for each in priorities(world)[friend.side]):
        return chosen
    leaving = Action(Verb.MOVE, friend.id, world.grid.name(end), exit=True)
    if leaving not in legal_actions(world, Verb.MOVE):
        return chosen
    return chosen._replace(action=leaving._replace(via=() if action.conceal else action.via), why="leaves")


# Whom to spare and whom to hunt


@FEATURE.on(LOSS_COSTS)
def _add_what_it_is_needed_for(world: World, losses: Losses, unit: UnitInfo) -> Losses:
    cost = _cost_of_losing(world, unit)
    return Losses(losses.hit + cost * (FIRST_STEP_SHARE if unit.steps > 1 else 1), losses.kill + cost)


def _cost_of_losing(world: World, unit: UnitInfo) -> float:
    """Return how much of its side's tasks would be lost with a unit."""
    cost = 0.0
    for task, weight, *_ in priorities(world)[unit.side]:
        if task.kind is TaskKind.COLLAPSE and unit.can(Demolition):
            cost += weight * _LIFE_SHARE * _LIFE_SHARE
        elif task.kind in _NEEDS_THEM_ALIVE and task.who and unit.entity in possible_members(world, task.who):
            cost += weight * _LIFE_SHARE * _share_of(world, task)
    return cost


def _share_of(world: World, task: Task) -> float:
    """Return how much of a task one unit stands for: 1 if its loss would settle the matter."""
    assert task.who is not None, "the task counts units"
    left, done = len(possible_members(world, task.who)), progress(world, task).now
    if task.kind in (TaskKind.PROTECT, TaskKind.DESTROY):
        losses_to_go = task.count - done
    else:
        losses_to_go = left - (task.count - done * (task.kind is TaskKind.EXIT)) + 1
    return 1 / max(1, losses_to_go)


@FEATURE.on(COLLAPSE_VALUE)
def _value_a_collapse(world: World, value: float, situation: Situation, squares: PlaceSet) -> float:
    signs = {TaskKind.COLLAPSE: 1, TaskKind.KEEP: -1}
    return value + sum(
        signs[each.task.kind] * each.weight * (1 if each.is_due else -1)
        for each in priorities(world)[situation.side]
        if each.task.kind in signs and each.task.area and each.task.area.places & squares
    )


# Reading a task


def _squares_of(world: World, task: Task) -> PlaceSet:
    """Return where a task takes place, or nowhere."""
    if task.area:
        return task.area.places
    return (
        exit_squares(world, task.who.side) if task.who and task.kind in (TaskKind.EXIT, TaskKind.CONTAIN) else NOWHERE
    )


def _name_of(task: Task) -> str:
    area = task.area
    return say("ai.goals.objective", name=spaced(area.name)) if area and area.name else say("ai.goals.exit")


def _named_units(world: World, task: Task) -> frozenset[Entity] | None:
    """Return the units that a task singles out, or None if it is about the whole side."""
    return frozenset(possible_members(world, task.who)) if task.who and (task.who.kind or task.who.unit) else None


def _units_of(situation: Situation, task: Task) -> list[UnitInfo]:
    """Return the units on the board that a task is about, or could be."""
    units = map(situation.by_entity.get, possible_members(situation.world, task.who) if task.who else ())
    return [unit for unit in units if unit and unit.place is not None]
