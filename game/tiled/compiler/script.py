"""Compiles a map's areas, exits and events, and parts what both sides know of them from what is secret."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from game.board.board import Arrival
from game.board.layout import Layout
from game.board.places import Place
from game.board.terrain import Terrain
from game.content.library import Library
from game.content.sides import Side
from game.labels import label_of
from game.scenario.scenario import Scenario
from game.scenario.script import Do, Exit, MapArea, MapEvent, MapScript, Who
from game.tiled.compiler.goals import passable_squares
from game.tiled.compiler.markers import Marker, Markers
from game.tiled.faults import FaultLog, Location
from game.tiled.limits import Quota, QuotaTracker
from game.tiled.script.checks import check_events
from game.tiled.script.reading import EventReader, Index
from game.tiled.script.syntax import ScriptFault

Parsed = TypeVar("Parsed")


def with_script(
    library: Library,
    scenario: Scenario,
    markers: Markers,
    layout: Layout,
    log: FaultLog,
    quotas: QuotaTracker,
    *,
    is_first_part: bool,
) -> Scenario:
    """Return the scenario with its script. Arrivals that wait for an event move from the board into their events."""
    board = scenario.board
    waiting = [arrival for arrival in board.arrivals if arrival.units and arrival.turn is None]
    areas, exits = _areas(markers["area"], layout), tuple(_exit(marker, layout, log) for marker in markers["exit"])
    if not (areas or exits or waiting or markers["event"]):
        return scenario
    texts = (marker.values[part] or "" for marker in markers["event"] for part in ("when", "if", "do"))
    quotas.spend(Quota.EVENT_CHARACTERS, sum(map(len, texts)))
    reader = _reader(library, scenario, markers, layout, areas, exits, waiting)
    located: dict[MapEvent, Location] = {}
    for marker in sorted(markers["event"], key=lambda marker: marker.where.object_id or 0):
        # Ids are unique in what Tiled saves, but a file from elsewhere may have none.
        if event := _event(reader, marker, max((each.id for each in located), default=0), log):
            named: list[MapArea | Arrival] = [*event.areas, *event.arrivals]
            quotas.spend(Quota.COVERED, sum(len(each.squares) for each in named))
            located[event] = marker.where
    events = list(located)
    scenario = replace(
        scenario,
        board=replace(board, arrivals=tuple(arrival for arrival in board.arrivals if arrival not in waiting)),
        terms=replace(scenario.terms, script=_public_script(areas, exits, events)),
        secret_events=tuple(event for event in events if event.secret or _without_tells(event) != event),
    )
    if len(events) == len(markers["event"]):
        check_events(library, scenario, located, layout, log, is_first_part=is_first_part)
        _check_arrivals(markers["arrival"], events, log)
    return scenario


def _areas(markers: Iterable[Marker], layout: Layout) -> tuple[MapArea, ...]:
    """Return the named markers as areas. One leaves out solid squares, unless it has no others, as a breach has."""
    return _joined(
        (each.name, [square for square in each.squares if layout.terrain[square] is not Terrain.SOLID] or each.squares)
        for each in markers
    )


def _joined(pieces: Iterable[tuple[str, Iterable[Place]]]) -> tuple[MapArea, ...]:
    """Return one area for each name."""
    named: dict[str, set[Place]] = defaultdict(set)
    for name, squares in pieces:
        named[name].update(squares)
    return tuple(MapArea(name, tuple(sorted(squares)), label=label_of(name)) for name, squares in named.items() if name)


def _exit(marker: Marker, layout: Layout, log: FaultLog) -> Exit:
    squares, side = passable_squares(marker, "exit", layout, log), Side(marker.values["side"] or Side.SOVIET)
    return Exit(marker.name, squares, side, marker.values["points"], label=label_of(marker.name))


def _reader(
    library: Library,
    scenario: Scenario,
    markers: Markers,
    layout: Layout,
    areas: Iterable[MapArea],
    exits: Iterable[Exit],
    waiting: Iterable[Arrival],
) -> EventReader:
    def index(what: str, found: Iterable[MapArea]) -> Index[MapArea]:
        return Index(what, ((area.name, area) for area in found))

    buildings = _areas(markers["building"], layout)
    objectives = _joined((each.name, each.squares) for each in scenario.board.objectives)
    ways_out = _joined((each.name, each.squares) for each in exits)
    return EventReader(
        library,
        units=Index("unit", ((unit.id, Who(unit.side, unit=unit.id)) for unit in scenario.units)),
        areas=index("area", (*buildings, *objectives, *ways_out, *areas)),
        buildings=index("building", buildings),
        objectives=index("objective", objectives),
        arrivals=Index("arrival", ((arrival.name, arrival) for arrival in waiting)),
    )


def _event(reader: EventReader, marker: Marker, last_id: int, log: FaultLog) -> MapEvent | None:
    """Return an event, or None if any part of it is wrong. The first mistake in each part is logged."""
    values, wrong = marker.values, []

    def read(part: str, reading: Callable[[str], Parsed]) -> Parsed | None:
        try:
            return reading(values[part]) if values[part] else None
        except ScriptFault as fault:
            log.error(fault.code, marker.where, suggestion=fault.suggestion, name=part, **fault.fields)
            wrong.append(part)
            return None

    trigger, condition, effects = read("when", reader.trigger), read("if", reader.condition), read("do", reader.effects)
    if wrong or trigger is None or effects is None:
        return None
    number = max(marker.where.object_id or 0, last_id + 1)
    return MapEvent(number, trigger, effects, condition, values["repeat"], values["secret"], marker.name)


def _without_tells(event: MapEvent) -> MapEvent:
    return replace(event, effects=tuple(effect for effect in event.effects if effect.kind is not Do.TELL))


def _public_script(areas: Iterable[MapArea], exits: tuple[Exit, ...], events: list[MapEvent]) -> MapScript:
    public = tuple(_without_tells(event) for event in events if not event.secret)
    named, shown = ({area for event in some for area in event.areas} for some in (events, public))
    pays = any(effect.kind is Do.SCORE for event in events for effect in event.effects)
    known = tuple(area for area in areas if area in shown or area not in named)
    return MapScript(known, exits, public, scores=pays or any(way_out.points for way_out in exits))


def _check_arrivals(markers: Iterable[Marker], events: Iterable[MapEvent], log: FaultLog) -> None:
    called, seen = {arrival.name for event in events for arrival in event.arrivals}, dict[str, Marker]()
    for marker in markers:
        if marker.values["units"] and marker.values["turn"] is None:
            if (first := seen.setdefault(marker.name, marker)) is not marker:
                log.error("name_clash", marker.where, what="arrival", name=marker.name, other=first.where.square)
            elif marker.name not in called:
                log.error("arrival_never_called", marker.where, name=marker.name)
