"""Compiles the units that a map places itself."""

from collections.abc import Iterator
from itertools import count

from game.board.board import Board
from game.board.grid import Direction
from game.board.layout import Layout
from game.board.places import Place
from game.board.terrain import TERRAIN, Gait
from game.content.library import Library
from game.content.sides import Side
from game.content.units import UnitClass, UnitType
from game.rules.components.units import Decoy
from game.rules.queries import has_ability
from game.scenario.scenario import Squad, StartingUnit
from game.text.names import counting_order
from game.tiled.compiler.markers import Marker, Markers, first_of_each_name
from game.tiled.faults import FaultLog, Location
from game.tiled.schema import INFANTRY_MARKS, UNIT_MARKS


def compile_units(
    library: Library, markers: Markers, board: Board, layout: Layout, log: FaultLog
) -> tuple[StartingUnit, ...]:
    """Return the map's own units, in order of id."""
    named = first_of_each_name((marker for marker in markers["unit"] if marker.name), "unit", log)
    spare_ids = {side: _spare_ids(side, set(named)) for side in Side}
    units: list[StartingUnit] = []
    for marker in markers["unit"]:
        if marker.values["side"] and marker.values["kind"]:
            unit = _unit(marker, marker.name or next(spare_ids[Side(marker.values["side"])]), board)
            _check_kind(library, unit, marker.where, log)
            _check_place(library, unit, marker, board, layout, log)
            _check_company(library, unit, units, board, marker.where, log)
            units.append(unit)
    return tuple(sorted(units, key=lambda unit: counting_order(unit.id)))


def check_marks(kind: UnitType, unit: StartingUnit | Squad, where: Location, log: FaultLog) -> None:
    """Log the marks and gear that a unit of that type cannot have."""
    if has_ability(kind, Decoy) and (unit.marks or unit.stars or unit.grenades):
        log.error("equipped_decoy", where, kind=kind.name)
    for mark in INFANTRY_MARKS:
        if mark in unit.marks and kind.unit_class is not UnitClass.INFANTRY:
            log.error("marked_vehicle", where, kind=kind.name, name=mark)


def _spare_ids(side: Side, taken: set[str]) -> Iterator[str]:
    return (name for number in count(1) if (name := f"{side[0]}{number}") not in taken)


def _unit(marker: Marker, name: str, board: Board) -> StartingUnit:
    values = dict(marker.values)
    place: Place = board.grid.under(marker.square) if values.pop("submerged") else marker.square
    values |= {"side": Side(values["side"]), "face": Direction(values["face"])}
    values["marks"] = tuple(mark for mark in UNIT_MARKS if values.pop(mark))
    if values["order"] not in (None, "bluff"):
        values["order"] = int(values["order"])
    return StartingUnit(id=name, place=place, **values)


def _check_kind(library: Library, unit: StartingUnit, where: Location, log: FaultLog) -> None:
    kind = library.kinds[unit.kind]
    if kind.side not in (None, unit.side):
        log.error("wrong_side", where, kind=unit.kind, side=unit.side)
    if unit.concealed and kind.unit_class is not UnitClass.INFANTRY:
        log.error("concealed_vehicle", where, kind=unit.kind)
    if unit.reduced and kind.steps < 2:
        log.error("cannot_be_reduced", where, kind=unit.kind)
    if isinstance(unit.order, int) and has_ability(kind, Decoy):
        log.error("ordered_decoy", where, kind=unit.kind)
    check_marks(kind, unit, where, log)


def _check_place(
    library: Library, unit: StartingUnit, marker: Marker, board: Board, layout: Layout, log: FaultLog
) -> None:
    kind, terrain = library.kinds[unit.kind], layout.terrain[marker.square]
    if not marker.values["submerged"]:
        if kind.gait not in TERRAIN[terrain].admits:
            log.error("no_footing", marker.where, kind=unit.kind, terrain=terrain)
        return
    if kind.gait is not Gait.AMPHIBIOUS:
        log.error("cannot_dive", marker.where, kind=unit.kind)
    if not any(marker.square in (passage.a, passage.b) for passage in board.passages):
        log.error("no_passage_here", marker.where)
    if unit.concealed:
        log.error("concealed_under_water", marker.where)


def _may_ride(library: Library, passenger: StartingUnit, vehicle: StartingUnit) -> bool:
    kind = library.kinds[passenger.kind]
    is_on_foot, is_concealed = kind.unit_class is UnitClass.INFANTRY, passenger.concealed or has_ability(kind, Decoy)
    return is_on_foot and not is_concealed and "transport" in library.kinds[vehicle.kind].abilities


def _check_company(
    library: Library, unit: StartingUnit, others: list[StartingUnit], board: Board, where: Location, log: FaultLog
) -> None:
    for other in others:
        friends = other.side is unit.side
        may_share = (
            board.grid.is_submerged(unit.place) or _may_ride(library, unit, other) or _may_ride(library, other, unit)
        )
        if other.place == unit.place and not (friends and may_share):
            log.error("square_shared", where, what="unit")
        if friends and unit.order is not None and other.order == unit.order:
            log.error("order_twice", where, order=unit.order, side=unit.side)
