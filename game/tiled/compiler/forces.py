"""Compiles fixed armies, reinforcements and ferry landings."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from game.board.board import Arrival
from game.board.layout import Layout
from game.board.places import Place
from game.board.terrain import TERRAIN, Gait
from game.content.library import Library
from game.content.sides import Side
from game.labels import label_of
from game.rules.components.units import Decoy
from game.rules.queries import has_ability
from game.scenario.scenario import ScenarioRules, Squad
from game.tiled.compiler.goals import passable_squares
from game.tiled.compiler.lists import ListEntry, read_list
from game.tiled.compiler.markers import Marker, Markers, first_of_each_name
from game.tiled.compiler.units import check_marks
from game.tiled.faults import WHOLE_MAP, FaultLog, Location
from game.tiled.limits import Quota, QuotaTracker
from game.tiled.schema import UNIT_MARKS
from game.tiled.spellings import unit_spellings

_DETAIL = re.compile(
    r"(?:(?P<grenades>[0-9]{1,2}|a) ?grenades?|(?P<stars>[0-9]|a) ?stars?"
    r"|(?P<second_rate>second rate)|(?P<unreliable>unreliable)|(?P<expert>experts?)|(?P<starving>starving))(?: |$)"
)


def compile_armies(
    library: Library, values: Mapping[str, Any], log: FaultLog, quotas: QuotaTracker
) -> tuple[Squad, ...]:
    return tuple(
        squad for side in Side for squad in read_army(library, values, f"{side}_army", side, log, WHOLE_MAP, quotas)
    )


def read_army(
    library: Library,
    values: Mapping[str, Any],
    name: str,
    side: Side,
    log: FaultLog,
    where: Location,
    quotas: QuotaTracker,
) -> Iterator[Squad]:
    """Yield the squads that the property of that name lists."""
    items = read_list(library, values[name], unit_spellings(library, side), name, log, where, side)
    for item in _recruits(library, items, side, log, where, quotas):
        if _DETAIL.sub("", " ".join(item.details)):
            log.error("unknown_detail", where, name=name, value=item.text)
        squad = _squad(item, side)
        check_marks(library.kinds[squad.kind], squad, where, log)
        yield from [squad] * item.count


def compile_arrivals(
    library: Library, markers: Markers, terms: ScenarioRules, layout: Layout, log: FaultLog, quotas: QuotaTracker
) -> tuple[Arrival, ...]:
    """Return the arrivals: the entries for bought units first, then the rest by turn."""
    arrivals = []
    for side in Side:
        own = [marker for marker in markers["arrival"] if marker.values["side"] == side]
        first_of_each_name((marker for marker in own if not marker.values["units"]), "arrival", log)
        for marker in own:
            arrivals.append(_arrival(library, marker, side, layout, log, quotas))
            _check_timing(marker, terms, log)
            _check_room(library, arrivals[-1], marker.where, layout, log)
    return tuple(sorted(arrivals, key=lambda arrival: arrival.turn or 0))


def compile_landings(markers: Markers, layout: Layout, log: FaultLog) -> tuple[Place, ...]:
    landings = tuple(dict.fromkeys(marker.square for marker in markers["landing"]))
    if len(landings) not in (0, 2):
        log.error("two_landings", markers["landing"][-1].where, count=len(landings))
    for marker in markers["landing"]:
        if Gait.FOOT not in TERRAIN[layout.terrain[marker.square]].admits:
            log.error("landing_not_on_land", marker.where, terrain=layout.terrain[marker.square])
    return landings


def _recruits(
    library: Library, items: Iterable[ListEntry], side: Side, log: FaultLog, where: Location, quotas: QuotaTracker
) -> Iterator[ListEntry]:
    for item in items:
        quotas.spend(Quota.UNITS, item.count)
        if library.kinds[item.name].side not in (None, side):
            log.error("wrong_side", where, kind=item.name, side=side)
        yield item


def _squad(item: ListEntry, side: Side) -> Squad:
    given = {found.lastgroup: found[found.lastgroup or 0] for found in _DETAIL.finditer(" ".join(item.details))}
    numbers = {name: int(given[name].replace("a", "1")) for name in ("grenades", "stars") if name in given}
    marks = tuple(mark for mark in UNIT_MARKS if mark in given)
    return Squad(side, item.name, numbers.get("grenades", 0), numbers.get("stars"), marks)


def _arrival(
    library: Library, marker: Marker, side: Side, layout: Layout, log: FaultLog, quotas: QuotaTracker
) -> Arrival:
    values = marker.values
    items = read_list(library, values["units"], unit_spellings(library, side), "units", log, marker.where, side)
    squads: list[Squad] = []
    for item in _recruits(library, items, side, log, marker.where, quotas):
        squad, kind = _squad(item, side), library.kinds[item.name]
        if squad.grenades or squad.stars is not None or _DETAIL.sub("", " ".join(item.details)):
            log.error("arrival_detail", marker.where, value=item.text)
        if has_ability(kind, Decoy):
            log.error("arriving_decoy", marker.where, kind=kind.name)
        check_marks(kind, squad, marker.where, log)
        squads += [squad] * item.count
    marks = tuple(squad.marks for squad in squads)
    if values["ferry"] and side is not Side.SOVIET:
        log.error("german_ferry", marker.where)
    squares = passable_squares(marker, "arrival", layout, log)
    return Arrival(
        marker.name,
        side.value,
        squares,
        values["turn"],
        tuple(squad.kind for squad in squads),
        values["ferry"],
        values["surcharge"],
        values["division"],
        label=label_of(marker.name),
        marks=marks if any(marks) else (),
    )


def _check_timing(marker: Marker, terms: ScenarioRules, log: FaultLog) -> None:
    turn, units = marker.values["turn"], marker.values["units"]
    if turn is not None and not units:
        log.error("half_an_arrival", marker.where, missing="units")
    elif turn is not None and not terms.turn <= turn <= terms.turns:
        log.error("never_arrives", marker.where, value=turn, first=terms.turn, last=terms.turns)


def _check_room(library: Library, arrival: Arrival, where: Location, layout: Layout, log: FaultLog) -> None:
    if not arrival.squares:
        return
    gaits = {name: library.kinds[name].gait for name in arrival.units or ("rifle",)}
    room = {
        name: {square for square in arrival.squares if gait in TERRAIN[layout.terrain[square]].admits}
        for name, gait in gaits.items()
    }
    if stranded := [name for name, squares in room.items() if not squares]:
        log.error("no_footing", where, kind=stranded[0], terrain=layout.terrain[arrival.squares[0]])
    elif (count := len(set().union(*room.values()))) < len(arrival.units):
        log.warn("arrival_too_small", where, name=arrival.name, count=count, wanted=len(arrival.units))
