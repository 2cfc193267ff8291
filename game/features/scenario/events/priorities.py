"""Which of a map's tasks each side should work on now, how much each matters, and by when. For the computer."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.content.sides import Side
from game.features.scenario.events.goals import MapGoal, Reward, Task, TaskKind, open_goals, progress, ways_to
from game.features.scenario.events.state import FiredEvents, is_one_of
from game.rules.components.battle import Clock
from game.rules.components.board import Control, Structure
from game.rules.components.script import Flags
from game.rules.components.units import Decoy, Strength
from game.rules.queries import clock, is_unknown, survivors
from game.rules.snapshots import Entity
from game.rules.world import World, derived
from game.scenario.script import Do, When, Who

VICTORY = 100.0
"""The weight of a task on which the battle turns. A fresh rifle squad is worth about 16."""
_PER_POINT = 6.0
_MEDAL = 8.0
_REPEATS = 2
"""How many times over a repeating event is expected to pay for something that lasts, such as holding an area."""
_NOT_YET = 0.4
"""The share of its weight that a task has while an earlier step is still to do."""

_IN_ORDER = (TaskKind.REACH, TaskKind.EXIT, TaskKind.COLLAPSE)
"""The deeds that are wasted, or cannot be taken back, if they are done before the steps that they follow."""
_DEEDS = (*_IN_ORDER, TaskKind.OCCUPY, TaskKind.HOLD, TaskKind.DESTROY)
_DONE_FOR_GOOD = (*_IN_ORDER, TaskKind.DESTROY)


class Priority(NamedTuple):
    """A task as one side wants it: its own, or the opposite of the enemy's."""

    task: Task
    weight: float
    first_turn: int
    """The earliest turn in which it can count."""
    last_turn: int
    is_due: bool = True
    """Whether the steps before it are done."""
    then: tuple[Task, ...] = ()
    """The deeds of the same goal that wait for this one."""


@derived(Clock, Strength, Flags, FiredEvents, Control, Structure)
def priorities(world: World) -> Mapping[Side, tuple[Priority, ...]]:
    """Return each side's priorities, the weightiest first."""
    found: dict[Side, dict[Task, Priority]] = {side: {} for side in Side}
    for goal in open_goals(world):
        if goal.side is None:
            continue
        gainer = goal.side.enemy if goal.points < 0 else goal.side
        for priority in _priorities_of(world, goal):
            _keep_weightiest(found[gainer], priority)
            if goal.reward is not Reward.MEDAL:
                _keep_weightiest(found[gainer.enemy], priority._replace(task=priority.task.opposite(), then=()))
    return {side: tuple(sorted(tasks.values(), key=lambda each: -each.weight)) for side, tasks in found.items()}


def possible_members(world: World, who: Who) -> list[Entity]:
    """Return the survivors that are among `who`, or could be for all that this world knows."""

    def could_be(unit: Entity) -> bool:
        return is_one_of(world, unit, who) or (who.unit is None and is_unknown(world, unit))

    return [unit for unit in survivors(world, who.side) if could_be(unit) and not world.has(unit, Decoy)]


def _keep_weightiest(found: dict[Task, Priority], priority: Priority) -> None:
    known = found.get(priority.task)
    if known is None or (priority.is_due, priority.weight) > (known.is_due, known.weight):
        found[priority.task] = priority


def _priorities_of(world: World, goal: MapGoal) -> Iterator[Priority]:
    repeats = goal.event is None or goal.event.repeat
    pays_again = repeats and goal.reward is Reward.POINTS
    first, last = _window(world, goal)
    to_do = [task for task in goal.tasks if task.kind in _DEEDS and not progress(world, task, goal).met]
    for task in goal.tasks:
        done = task.kind in _DEEDS and task not in to_do
        if done and (task.flag or (task.kind in _DONE_FOR_GOOD and not pays_again)):
            continue
        due = not any(_comes_before(world, earlier, task) for earlier in to_do)
        weight = _weight(goal) * (_REPEATS if pays_again and task.kind not in _DONE_FOR_GOOD else 1)
        then = tuple(later for later in to_do if later.kind in _IN_ORDER and _comes_before(world, task, later))
        # A step counts as soon as it is done, whenever the goal itself is judged.
        opens = clock(world).turn if task.flag else first
        yield Priority(task, weight * (1 if due else _NOT_YET), opens, last, due or task.kind not in _IN_ORDER, then)


def _weight(goal: MapGoal) -> float:
    if goal.reward is Reward.POINTS:
        return min(VICTORY, _PER_POINT * abs(goal.points))
    return _MEDAL if goal.reward is Reward.MEDAL else VICTORY


def _window(world: World, goal: MapGoal) -> tuple[int, int]:
    """Return the first and the last turn in which a goal's tasks can earn its reward."""
    first, last = clock(world).turn, world.config.terms.turns
    if trigger := goal.event and goal.event.trigger:
        if trigger.kind is When.BATTLE_ENDS:
            first = last
        elif trigger.turn is not None:
            first = last = trigger.turn - (trigger.kind is When.TURN_BEGINS)
    first = max([first, *(task.count for task in goal.tasks if task.kind is TaskKind.LAST)])
    last = min([last, *(task.count - 1 for task in goal.tasks if task.kind is TaskKind.HURRY)])
    return min(first, last), last


def _comes_before(world: World, earlier: Task, task: Task) -> bool:
    """Return whether `task` has to wait for `earlier`, which is another task of the same goal."""
    if earlier == task or earlier.flag == task.flag:
        return task.kind is TaskKind.EXIT and earlier.kind in (TaskKind.REACH, TaskKind.COLLAPSE)
    if not task.flag:
        return True
    script = world.config.terms.script
    assert script is not None, "there are goals"
    setting = (each for each in script.events if any((do.kind, do.flag) == (Do.SET, task.flag) for do in each.effects))
    return bool(earlier.flag) and any(
        step.flag == earlier.flag for event in setting for way in ways_to(script, event) for step in way
    )
