"""Checks a map's events as a whole: for loops, for those that can do nothing, and for secrets that they give away."""

from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from game.board.layout import Layout
from game.board.places import set_of
from game.board.terrain import PAINTED
from game.content.library import Library
from game.content.sides import Side
from game.rules.components.units import Ambush
from game.rules.queries import has_ability
from game.scenario.scenario import Scenario
from game.scenario.script import ConditionKind, Do, Effect, MapEvent, Trigger, When, Who
from game.tiled.faults import FaultLog, Location
from game.tiled.names import closest

Located = Mapping[MapEvent, Location]
_TRIGGERING = (Do.COLLAPSE, Do.ARRIVE)
"""The effects that always set off the same events."""


def check_events(
    library: Library, scenario: Scenario, events: Located, layout: Layout, log: FaultLog, *, is_first_part: bool
) -> None:
    _check_loops(events, log)
    # A map that is also played by itself shows that it expects an earlier part's flag by clearing it.
    flags = {effect.flag for event in events for effect in event.effects if effect.kind in (Do.SET, Do.CLEAR)}
    for event, where in events.items():
        _check_possible(event, scenario, where, log)
        for who in _kinds_given_away(library, scenario, event):
            log.warn("event_tells_secret", where, side=who.side, kind=who.kind)
        for test in event.tests:
            # A later part may test what an earlier one set, so there only a likely misspelling is reported.
            if test.flag and test.flag not in flags and ((meant := closest(test.flag, flags)) or is_first_part):
                log.warn("flag_never_set", where, suggestion=meant, word=test.flag)
        for area in (effect.area for effect in event.effects if effect.area and effect.kind is Do.PAINT):
            if not any(layout.terrain[square] in PAINTED for square in area.squares):
                log.warn("nothing_to_paint", where, word=area.name)


def _check_possible(event: MapEvent, scenario: Scenario, where: Location, log: FaultLog) -> None:
    terms, trigger = scenario.terms, event.trigger
    if trigger.turn is not None and not terms.turn <= trigger.turn <= terms.turns:
        log.error("event_never_due", where, value=trigger.turn, first=terms.turn, last=terms.turns)
    leaving = [test.who for test in event.tests if test.kind is ConditionKind.EXITED]
    for who in filter(None, [*leaving, trigger.who if trigger.kind is When.EXITS else None]):
        if not (terms.script and any(way_out.side is who.side for way_out in terms.script.exits)):
            log.warn("event_without_exit", where, side=who.side)


def _check_loops(events: Located, log: FaultLog) -> None:
    """Refuse repeating events that set each other off. One that does not repeat ends any loop that it is in."""
    repeating = {event.id: event for event in events if event.repeat}
    effects = [(event.id, each) for event in repeating.values() for each in event.effects if each.kind in _TRIGGERING]
    causes = {
        event.id: [cause for cause, effect in effects if _sets_off(effect, event.trigger)]
        for event in repeating.values()
    }
    try:
        TopologicalSorter(causes).prepare()
    except CycleError as loop:
        ids = loop.args[1]
        log.error("event_loop", events[repeating[ids[0]]], chain=" → ".join(map(str, ids)))


def _sets_off(effect: Effect, trigger: Trigger) -> bool:
    if trigger.kind is When.COLLAPSES:
        return effect.kind is Do.COLLAPSE and effect.area == trigger.area
    if trigger.kind is When.ENTERS and (arrival := effect.arrival) and trigger.who and trigger.area:
        fits = any(trigger.who.includes(Side(arrival.side), kind, None) for kind in arrival.units)
        return fits and bool(set_of(arrival.squares) & trigger.area.places)
    return False


def _kinds_given_away(library: Library, scenario: Scenario, event: MapEvent) -> Iterator[Who]:
    """Yield the kinds that could set the event off while concealed, so that the enemy learns what they are."""
    asked = [test.who for test in event.tests if test.kind is ConditionKind.UNITS]
    for who in [*asked, event.trigger.who if event.trigger.kind is When.ENTERS else None]:
        if who is None or who.kind is None:
            continue
        starts_hidden = any(unit.concealed and who.includes(unit.side, unit.kind, unit.id) for unit in scenario.units)
        unnoticed = event.secret and all(each.kind is Do.TELL and each.who == Who(who.side) for each in event.effects)
        if (starts_hidden or has_ability(library.kinds[who.kind], Ambush)) and not unnoticed:
            yield who
