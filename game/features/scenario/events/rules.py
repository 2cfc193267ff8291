"""Runs a map's events: notes each as it is set off, and carries them out once the action is finished."""

from collections.abc import Callable, Iterator
from heapq import heapify, heappop, heappush
from typing import Any

from game.board.board import Arrival, Objective
from game.board.places import Place, PlaceSet, has
from game.content.sides import Side
from game.features.scenario.events.effects import DeclaredResult, apply_effect, declared_result
from game.features.scenario.events.state import (
    DueEvents,
    can_fire,
    events_of,
    holds,
    is_one_of,
    measure,
    note_fired,
)
from game.rules.components.battle import Result
from game.rules.components.script import Withdrawn
from game.rules.components.units import Position, Strength
from game.rules.events.event import Event
from game.rules.feature import CORE, Feature, Order
from game.rules.hooks import (
    ACTION_FINISHED,
    AFTER_CONTROL,
    BATTLE_ENDS,
    BUILDING_COLLAPSED,
    CONTROL_CHANGED,
    RESULT,
    SHIFTED_FROM,
    STEP_WATCHERS,
    STEPS_LOST,
    TURN_BEGINS,
    UNIT_WITHDRAWN,
    UNITS_ARRIVED,
    VIEW_DATA,
    StepHook,
)
from game.rules.mover import MoveInProgress
from game.rules.plans import Caveat
from game.rules.previews import PreviewContext, warns
from game.rules.queries import clock, is_over, passenger_of
from game.rules.registry import PUBLIC, event
from game.rules.snapshots import Entity
from game.rules.systems.flags import flags_of
from game.rules.systems.turn import finish_battle
from game.rules.world import BATTLE, World
from game.scenario.script import Condition, ConditionKind, Do, MapEvent, Trigger, When
from game.text import say

FEATURE = Feature("events", Order.SCENARIO, when=lambda part: part.terms.script)


@event("event_traced", visible=PUBLIC)
class EventTraced(Event):
    """For a map maker who is watching: an event was set off, and what came of it."""

    number: int
    name: str
    outcome: str
    """`runs`, `unmet`, `spent` or `in_chain`."""
    why: str = ""
    """The part of its `if` that is false."""

    def _variant(self) -> str:
        return self.outcome

    def _extras(self) -> dict[str, object]:
        return {
            "event": say(
                f"events.event_traced.{'named' if self.name else 'numbered'}", number=self.number, name=self.name
            )
        }


@event("secret_sprung", visible=PUBLIC)
class SecretSprung(Event):
    """A secret event has an effect that could otherwise be seen and then undone."""

    reveals = "event"


@CORE.on(VIEW_DATA)
def _show_flags(world: World, data: dict[str, Any]) -> dict[str, Any]:
    return data | {"flags": sorted(flags_of(world))}


# Setting events off


def _set_off(world: World, kind: When, fits: Callable[[Trigger], object]) -> None:
    ids = [each.id for each in events_of(world).values() if each.trigger.kind is kind and fits(each.trigger)]
    if ids:
        world.set(BATTLE, DueEvents((*_due(world), *ids)))


def _due(world: World) -> tuple[int, ...]:
    return (world.find(BATTLE, DueEvents) or DueEvents(())).ids


def _set_off_by(world: World, kind: When, unit: Entity) -> None:
    _set_off(world, kind, lambda trigger: trigger.who and is_one_of(world, unit, trigger.who))


def _is_entry(world: World, trigger: Trigger, unit: Entity, origin: Place | None, to: Place) -> bool:
    if trigger.area is None or trigger.who is None or not has(trigger.area.places, world.grid.square(to)):
        return False
    was_inside = origin is not None and has(trigger.area.places, world.grid.square(origin))
    entering = filter(None, (unit, passenger_of(world, unit)))
    return not was_inside and any(is_one_of(world, each, trigger.who) for each in entering)


@FEATURE.on(STEP_WATCHERS, Order.CORE)  # Before a mine or a shot can destroy the unit on the square that it entered.
def _watch_for_entries(_: World, unit: Entity) -> StepHook:
    entered: list[Trigger] = []

    def after_step(world: World, move: MoveInProgress) -> None:
        origin, to = move.behind[-2].to if len(move.behind) > 1 else move.mover.start, move.behind[-1].to
        triggers = (each.trigger for each in events_of(world).values() if each.trigger.kind is When.ENTERS)
        new = [each for each in triggers if _is_entry(world, each, unit, origin, to) and each not in entered]
        if new:
            entered.extend(new)
            _set_off(world, When.ENTERS, new.__contains__)

    return after_step


@warns(FEATURE)
def _warn_of_entries(context: PreviewContext) -> Iterator[Caveat]:
    """Warn of a move that enters the area of a known event, since it may not be possible to undo."""
    world, unit, script = context.world, context.unit, context.world.config.terms.script
    if unit is None or script is None or not (route := context.route):
        return
    start = world.find(unit, Position)
    waiting = [each.trigger for each in script.events if each.trigger.kind is When.ENTERS and can_fire(world, each)]
    for origin, to in zip([start.place if start else None, *route], route, strict=False):
        if any(_is_entry(world, trigger, unit, origin, to) for trigger in waiting):
            yield Caveat(FEATURE.name, "enters", square=world.grid.name(to))
            return


@FEATURE.on(SHIFTED_FROM)
def _enter_by_shifting(world: World, unit: Entity, origin: Place | None) -> None:
    to = world.get(unit, Position).place
    _set_off(world, When.ENTERS, lambda trigger: _is_entry(world, trigger, unit, origin, to))


@FEATURE.on(UNITS_ARRIVED, Order.CORE)
def _enter_by_arriving(world: World, units: list[Entity], _: Arrival) -> None:
    for unit in units:
        _enter_by_shifting(world, unit, None)


@FEATURE.on(STEPS_LOST)
def _note_a_loss(world: World, unit: Entity, _: int) -> None:
    if not world.get(unit, Strength).steps:
        _set_off_by(world, When.DESTROYED, unit)


@FEATURE.on(UNIT_WITHDRAWN)
def _note_an_exit(world: World, unit: Entity) -> None:
    if world.get(unit, Withdrawn).by_exit:
        _set_off_by(world, When.EXITS, unit)


@FEATURE.on(CONTROL_CHANGED)
def _note_a_capture(world: World, objective: Objective, side: Side | None) -> None:
    _set_off(world, When.TAKES, lambda t: t.who and t.area and (t.who.side, t.area.name) == (side, objective.name))


@FEATURE.on(BUILDING_COLLAPSED)
def _note_a_collapse(world: World, squares: PlaceSet) -> None:
    _set_off(world, When.COLLAPSES, lambda trigger: trigger.area and trigger.area.places & squares)


# Running them


@FEATURE.on(TURN_BEGINS, Order.LAST)
def _begin_turn(world: World) -> None:
    _set_off(world, When.TURN_BEGINS, lambda trigger: trigger.turn in (None, clock(world).turn))
    _run_and_decide(world)


@FEATURE.on(AFTER_CONTROL, Order.LAST)
def _end_turn(world: World) -> None:
    _set_off(world, When.TURN_ENDS, lambda trigger: trigger.turn in (None, clock(world).turn))
    _run_due_events(world)


@FEATURE.on(ACTION_FINISHED)
def _run_and_decide(world: World) -> None:
    _run_due_events(world)
    if world.has(BATTLE, DeclaredResult) and not is_over(world):
        finish_battle(world)


@FEATURE.on(BATTLE_ENDS)
def _end_battle(world: World) -> None:
    _set_off(world, When.BATTLE_ENDS, lambda _: True)
    _run_due_events(world)


@FEATURE.on(RESULT, Order.LAST + 1)
def _declare_result(world: World, result: Result | None) -> Result | None:
    if result and result.ending == "level" and not world.board.objectives:
        result = Result(None, "no_goal_met")
    return declared_result(world) or result


def _run_due_events(world: World) -> None:
    """Run the events that are due, lowest id first. Each begins a chain, in which no event runs twice."""
    queue = [(event_id, chain) for chain, event_id in enumerate(_due(world))]
    heapify(queue)
    chains = [set[int]() for _ in queue]
    while queue and not is_over(world):
        event_id, chain = heappop(queue)
        world.drop(BATTLE, DueEvents)
        _run(world, events_of(world)[event_id], chains[chain])
        for set_off in dict.fromkeys(_due(world)):
            heappush(queue, (set_off, chain))
    world.drop(BATTLE, DueEvents)


def _run(world: World, due: MapEvent, chain: set[int]) -> None:
    if not can_fire(world, due):
        _trace(world, due, "spent")
    elif due.id in chain:
        _trace(world, due, "in_chain")
    elif due.condition and not holds(world, due.condition):
        _trace(world, due, "unmet")
    else:
        _trace(world, due, "runs")
        chain.add(due.id)
        note_fired(world, due)
        if due.secret and any(effect.kind in (Do.SCORE, Do.COLLAPSE) for effect in due.effects):
            world.emit(SecretSprung())
        for effect in due.effects:
            if not is_over(world):
                apply_effect(world, effect)


def _trace(world: World, due: MapEvent, outcome: str) -> None:
    script = world.config.terms.script
    if script and script.traced:
        why = _why_false(world, due.condition) if due.condition and outcome == "unmet" else ""
        world.emit(EventTraced(due.id, due.name, outcome, why))


def _why_false(world: World, condition: Condition, *, wanted: bool = True) -> str:
    """Return the facts that keep a condition from being as wanted, in the event language's own words."""
    if condition.parts:
        wanted ^= condition.kind is ConditionKind.NOT
        wrong = (part for part in condition.parts if holds(world, part) is not wanted)
        return "; ".join(_why_false(world, part, wanted=wanted) for part in wrong)
    who, area, count = condition.who, condition.area, measure(world, condition)
    subject = who and (who.unit or " ".join(filter(None, (who.side, who.kind))))
    words = [
        subject,
        condition.kind,
        area and condition.kind is ConditionKind.UNITS and "in",
        area and area.name,
        condition.flag,
    ]
    is_count = condition.kind not in (ConditionKind.FLAG, ConditionKind.ALIVE, ConditionKind.CONTROLS)
    form = "count" if is_count else "true" if count else "false"
    return say(f"events.event_traced.{form}", test=" ".join(str(word) for word in words if word), number=count)
