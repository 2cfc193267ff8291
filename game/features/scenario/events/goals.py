"""Reads a map's events as goals: who wins, scores or earns a medal, and by doing what.

The briefing, the top bar and the computer all use this reading. It knows only the events that are not secret.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from itertools import chain, islice, product
from typing import NamedTuple

from game.content.sides import Side
from game.features.scenario.events.state import (
    can_fire,
    controller_of,
    count_exited,
    count_losses,
    has_fired,
    units_of,
)
from game.features.victory.scoring.rules import victory_points
from game.rules.queries import clock, is_over
from game.rules.systems.flags import flags_of
from game.rules.world import World, derived
from game.scenario.script import Condition, ConditionKind, Do, MapArea, MapEvent, MapScript, Trigger, When, Who

MOST_WAYS = 8
"""Of the ways to meet one condition. Each `or` multiplies them."""
MOST_STEPS = 8
"""A flag that takes more tasks than this to set is left as a flag."""
LONGEST_TRAIL = 8
"""How many events back a flag is followed."""


class TaskKind(StrEnum):
    """What a task asks for. They come in pairs of opposites, and `count` is the task's."""

    REACH = "reach"
    """One of `who` enters `area`, if only in passing."""
    KEEP_OUT = "keep_out"
    """None of `who` enters `area`."""
    OCCUPY = "occupy"
    """At least `count` of `who` are in `area`, or with no area, still in the battle."""
    CLEAR = "clear"
    """Fewer than `count` of `who` are."""
    EXIT = "exit"
    """At least `count` of `who` have left by an exit."""
    CONTAIN = "contain"
    """Fewer than `count` of `who` have."""
    DESTROY = "destroy"
    """At least `count` of `who` are destroyed."""
    PROTECT = "protect"
    """Fewer than `count` of `who` are."""
    COLLAPSE = "collapse"
    """The building `area` has come down."""
    KEEP = "keep"
    """It stands."""
    HOLD = "hold"
    """The side `who` controls the objective `area`."""
    DENY = "deny"
    """It does not."""
    SCORE = "score"
    """The side `who` has at least `count` points."""
    LIMIT_SCORE = "limit_score"
    """It has fewer."""
    LAST = "last"
    """Turn `count` has begun."""
    HURRY = "hurry"
    """It has not."""
    FLAG = "flag"
    """`flag` is set, though no event that the sides know of sets it."""
    NO_FLAG = "no_flag"
    """It is not."""


_POSITIVE = tuple(TaskKind)[::2]
_OPPOSITES = {kind: tuple(TaskKind)[index ^ 1] for index, kind in enumerate(TaskKind)}


@dataclass(frozen=True)
class Task:
    """One thing that must be so. Its units may be either side's."""

    kind: TaskKind
    who: Who | None = None
    area: MapArea | None = None
    count: int = 1
    flag: str = ""
    """If it was found by following a flag back, that flag, which then says whether it is done."""

    @property
    def is_positive(self) -> bool:
        """Whether it is something to bring about, rather than to prevent."""
        return self.kind in _POSITIVE

    def opposite(self) -> "Task":
        """Return what the enemy wants instead."""
        return replace(self, kind=_OPPOSITES[self.kind])


class Reward(StrEnum):
    """What a goal is worth."""

    WIN = "win"
    DRAW = "draw"
    POINTS = "points"
    MEDAL = "medal"


@dataclass(frozen=True)
class MapGoal:
    """One way to a reward, which needs all of its tasks. An event with an `or` gives a goal for each way."""

    side: Side | None
    """None for a draw."""
    reward: Reward
    tasks: tuple[Task, ...]
    """Earlier steps first. The event's own trigger is last, unless it is a time or a condition covers it."""
    event: MapEvent | None = None
    """None for the points that an exit pays. Its trigger says when the tasks are judged."""
    points: int = 0
    """Negative for a penalty."""
    why: str = ""


class TaskProgress(NamedTuple):
    """How a task stands: the figure that it counts, and whether it is met as things are."""

    now: int
    met: bool


Ways = list[tuple[Task, ...]]
"""Alternatives, each a set of tasks that are all needed."""


@derived()
def goals(world: World) -> tuple[MapGoal, ...]:
    """Return every goal of both sides: wins first, then draws, points and medals."""
    script = world.config.terms.script
    return _read_goals(script) if script else ()


def open_goals(world: World) -> list[MapGoal]:
    """Return the goals whose events can still run."""
    return [goal for goal in goals(world) if goal.event is None or is_to_come(world, goal.event)]


def is_to_come(world: World, event: MapEvent) -> bool:
    """Return whether an event has neither been used up nor missed its turn."""
    kind, turn, now = event.trigger.kind, event.trigger.turn, clock(world).turn
    has_passed = turn is not None and (turn < now or (turn == now and kind is When.TURN_BEGINS and _has_begun(world)))
    return can_fire(world, event) and not has_passed and not is_over(world)


def progress(world: World, task: Task, goal: MapGoal | None = None) -> TaskProgress:
    """Return how a task stands, as far as this world knows. Its goal tells of a place that was passed through."""
    if not task.is_positive:
        now, met = progress(world, task.opposite(), goal)
        return TaskProgress(now, not met)
    now = _count(world, task)
    if task.flag and task.flag in flags_of(world):
        return TaskProgress(max(now, task.count), True)
    if task.kind is TaskKind.REACH:
        # Standing there is not enough: the event runs only as a unit comes in.
        done = bool(goal and goal.event and not goal.event.repeat and has_fired(world, goal.event.id))
        return TaskProgress(int(done), done)
    return TaskProgress(now, now >= task.count)


def ways_to(script: MapScript, event: MapEvent) -> Ways:
    """Return what it takes for an event to run."""
    return _reading_of(script).ways_to(event)


def _has_begun(world: World) -> bool:
    return clock(world).phase.value not in ("recruit", "deploy")


def _count(world: World, task: Task) -> int:
    match task:
        case Task(TaskKind.OCCUPY, Who() as who):
            return len(units_of(world, who, task.area))
        case Task(TaskKind.EXIT, Who() as who):
            return count_exited(world, who)
        case Task(TaskKind.DESTROY, Who() as who):
            return count_losses(world, who)
        case Task(TaskKind.COLLAPSE, area=MapArea(squares=squares)):
            return not any(square in world.ground.building_at for square in squares)
        case Task(TaskKind.HOLD, Who(side), MapArea() as objective):
            return controller_of(world, objective) is side
        case Task(TaskKind.SCORE, Who(side)):
            return victory_points(world, side)
    return clock(world).turn if task.kind is TaskKind.LAST else 0


_REWARDS = {Do.WIN: Reward.WIN, Do.DRAW: Reward.DRAW, Do.SCORE: Reward.POINTS, Do.MEDAL: Reward.MEDAL}
_TRIGGER_TASKS = {
    When.DESTROYED: TaskKind.DESTROY,
    When.EXITS: TaskKind.EXIT,
    When.ENTERS: TaskKind.REACH,
    When.TAKES: TaskKind.HOLD,
    When.COLLAPSES: TaskKind.COLLAPSE,
}
_CONDITION_TASKS = {
    ConditionKind.UNITS: TaskKind.OCCUPY,
    ConditionKind.EXITED: TaskKind.EXIT,
    ConditionKind.LOSSES: TaskKind.DESTROY,
    ConditionKind.POINTS: TaskKind.SCORE,
    ConditionKind.TURN: TaskKind.LAST,
    ConditionKind.CONTROLS: TaskKind.HOLD,
    ConditionKind.ALIVE: TaskKind.PROTECT,
}


@lru_cache(maxsize=16)
def _read_goals(script: MapScript) -> tuple[MapGoal, ...]:
    reading = _reading_of(script)
    found = [
        MapGoal(
            effect.who.side if effect.who else None, _REWARDS[effect.kind], tasks, event, effect.points, effect.text
        )
        for event in script.events
        for effect in event.effects
        if effect.kind in _REWARDS
        for tasks in reading.ways_to(event)
    ]
    found += [
        MapGoal(way_out.side, Reward.POINTS, (Task(TaskKind.EXIT, Who(way_out.side), way_out),), points=way_out.points)
        for way_out in script.exits
        if way_out.points
    ]
    return tuple(sorted(found, key=lambda goal: list(Reward).index(goal.reward)))


class _Reading:
    """Turns events into tasks, following flags and collapses back to the events that bring them about."""

    def __init__(self, script: MapScript) -> None:
        self._by_effect: dict[tuple[Do, str, MapArea | None], dict[int, MapEvent]] = defaultdict(dict)
        for event in script.events:
            for effect in event.effects:
                self._by_effect[effect.kind, effect.flag, effect.area][event.id] = event
        self._known: dict[int, Ways] = {}
        self._flags: dict[tuple[str, bool], Ways] = {}
        self._trail: list[int] = []

    def ways_to(self, event: MapEvent) -> Ways:
        if event.id not in self._known:
            self._trail.append(event.id)
            conditions: Ways = self._ways_to_meet(event.condition, wanted=True) if event.condition else [()]
            self._known[event.id] = list(
                map(_without_repeats, _all_of([conditions, self._ways_to_set_off(event.trigger)]))
            )
            self._trail.pop()
        return self._known[event.id]

    def _causes(self, kind: Do, flag: str = "", area: MapArea | None = None) -> Iterator[MapEvent]:
        """Yield the events that have such an effect, other than those already being read."""
        if len(self._trail) < LONGEST_TRAIL:
            yield from (each for each in self._by_effect[kind, flag, area].values() if each.id not in self._trail)

    def _ways_to_set_off(self, trigger: Trigger) -> Ways:
        if trigger.kind not in _TRIGGER_TASKS:
            return [()]
        task = Task(_TRIGGER_TASKS[trigger.kind], trigger.who, trigger.area)
        causes = self._causes(Do.COLLAPSE, area=trigger.area) if trigger.kind is When.COLLAPSES else ()
        return _any_of([*map(self._steps_of, causes), [(task,)]])

    def _steps_of(self, event: MapEvent) -> Ways:
        """Return the ways to an earlier event, with its time as a task too."""
        turn = event.trigger.turn
        wait = (Task(TaskKind.LAST, count=turn + (event.trigger.kind is When.TURN_ENDS)),) if turn else ()
        return [tasks + wait for tasks in self.ways_to(event)]

    def _ways_to_meet(self, condition: Condition, *, wanted: bool) -> Ways:
        if condition.kind is ConditionKind.NOT:
            return self._ways_to_meet(condition.parts[0], wanted=not wanted)
        if condition.parts:
            parts = [self._ways_to_meet(part, wanted=wanted) for part in condition.parts]
            return _all_of(parts) if (condition.kind is ConditionKind.AND) is wanted else _any_of(parts)
        if condition.kind is ConditionKind.FLAG:
            return self._ways_to_flag(condition.flag, wanted=wanted)
        at_least = Task(_CONDITION_TASKS[condition.kind], condition.who, condition.area, condition.number)
        above = replace(at_least, count=condition.number + 1)
        bounds = {">=": [at_least], ">": [above], "<": [at_least.opposite()], "<=": [above.opposite()]}
        tasks = bounds.get(condition.comparison, [at_least, above.opposite()])
        ways = [tuple(tasks)] if wanted else [(task.opposite(),) for task in tasks]
        # "At least 0" goes without saying, and "fewer than 0" cannot be.
        possible = (way for way in ways if all(task.count or task.is_positive for task in way))
        return [tuple(task for task in way if task.count) for way in possible]

    def _ways_to_flag(self, flag: str, *, wanted: bool) -> Ways:
        if not wanted and self._trail[-1] in self._by_effect[Do.SET, flag, None]:
            return [()]  # "If not flag X … set X" only says that it happens once.
        if (flag, wanted) not in self._flags:
            self._flags[flag, wanted] = self._follow_flag(flag, wanted=wanted)
        return self._flags[flag, wanted]

    def _follow_flag(self, flag: str, *, wanted: bool) -> Ways:
        ways = _any_of(map(self._steps_of, self._causes(Do.SET, flag)))
        ways = [
            tuple(replace(task, flag=task.flag or flag) if task.is_positive else task for task in way) for way in ways
        ]
        if not (ways and all(0 < len(way) <= MOST_STEPS for way in ways)):
            return [(Task(TaskKind.FLAG if wanted else TaskKind.NO_FLAG, flag=flag),)]
        # To keep a flag down, it is enough to stop the last step of each way to it.
        return ways if wanted else [tuple(_last_step(way).opposite() for way in ways)]


@lru_cache(maxsize=16)
def _reading_of(script: MapScript) -> _Reading:
    reading = _Reading(script)
    for event in script.events:
        reading.ways_to(event)
    return reading


def _last_step(tasks: tuple[Task, ...]) -> Task:
    deeds = [task for task in tasks if task.is_positive and task.kind is not TaskKind.LAST]
    return (deeds or tasks)[-1]


def _any_of(alternatives: Iterable[Ways]) -> Ways:
    return list(islice(chain.from_iterable(alternatives), MOST_WAYS))


def _all_of(parts: Iterable[Ways]) -> Ways:
    return [tuple(dict.fromkeys(chain(*choice))) for choice in islice(product(*parts), MOST_WAYS)]


def _without_repeats(tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    """Drop a trigger that a condition covers, as `soviet exited >= 4` covers `soviet exits`."""

    def covers(task: Task, other: Task) -> bool:
        same_deed = other.kind is task.kind or (other.kind, task.kind) == (TaskKind.REACH, TaskKind.OCCUPY)
        wipes_out = (other.kind, task.kind, task.area) == (TaskKind.DESTROY, TaskKind.CLEAR, None)
        same_units = other.who in (task.who, task.who and Who(task.who.side))
        return ((same_deed and task.area == other.area) or wipes_out) and same_units

    *rest, last = tasks or (None,)
    is_plain = last is not None and last.is_positive and last.count == 1 and not last.flag
    return tasks[:-1] if last and is_plain and any(task and covers(task, last) for task in rest) else tasks
