"""Compiles objectives, deployment zones and the detonator."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from game.board.board import Board, Objective, Zone
from game.board.layout import Layout
from game.board.places import Place
from game.board.terrain import FLOORLESS
from game.labels import label_of
from game.text.names import counting_order
from game.tiled.compiler.markers import Marker, Markers, first_of_each_name
from game.tiled.compiler.terrain import report_no_floor
from game.tiled.faults import FaultLog
from game.tiled.names import closest


def compile_objectives(markers: Markers, layout: Layout, log: FaultLog) -> tuple[Objective, ...]:
    """Return the objectives: the primary one first, then by name."""
    objectives: list[Objective] = []
    for name, marker in first_of_each_name(markers["objective"], "objective", log).items():
        primary = name == "primary" if marker.values["primary"] is None else marker.values["primary"]
        if primary and (other := next((found for found in objectives if found.primary), None)):
            log.error("two_primaries", marker.where, name=name, other=other.name)
        squares = passable_squares(marker, "objective", layout, log)
        objectives.append(replace(Objective(name, squares, **marker.values, label=label_of(name)), primary=primary))
    _check_groups(markers, log)
    return tuple(sorted(objectives, key=lambda objective: (not objective.primary, counting_order(objective.name))))


def compile_zones(markers: Markers, layout: Layout, before: Sequence[Board], log: FaultLog) -> tuple[Zone, ...]:
    """Return the zones: the main ones first, each sort in reading order."""
    pieces = defaultdict(list)
    won = [objective.name for board in before for objective in board.objectives]
    for marker in markers["zone"]:
        pieces[marker.name].append(marker)
        if (needs := marker.values["needs"]) and before and needs not in won:
            log.error("needs_unknown", marker.where, suggestion=closest(needs, won), name=needs)
    zones: list[Zone] = []
    for name, parts in pieces.items():
        wanted = sorted({part.values["needs"] for part in parts} - {None})
        if len(wanted) > 1:
            log.error("needs_clash", parts[-1].where, name=name, choices=", ".join(wanted))
        squares = tuple(sorted({square for part in parts for square in passable_squares(part, "zone", layout, log)}))
        vehicles = any(part.values["vehicles"] for part in parts)
        zone = Zone(name, squares, next(iter(wanted), None), vehicles, label=label_of(name))
        zones.append(replace(zone, side=_owner(zone, parts, zones, log)))
    return tuple(sorted(zones, key=lambda zone: (zone.needs is not None, zone.squares)))


def compile_detonator(
    markers: Markers, objectives: tuple[Objective, ...], layout: Layout, log: FaultLog
) -> Place | None:
    if not markers["detonator"]:
        return None
    detonator, *spare = markers["detonator"]
    for marker in spare:
        log.error("two_detonators", marker.where, other=detonator.where.square)
    passable_squares(detonator, "detonator", layout, log)
    mined = (square for objective in objectives if objective.primary for square in objective.squares)
    if not any(square in layout.building_at for square in mined):
        log.error("nothing_to_detonate", detonator.where)
    return detonator.square


def passable_squares(marker: Marker, what: str, layout: Layout, log: FaultLog) -> tuple[Place, ...]:
    """Return a marker's squares without solid ground and air, and log an error if none is left."""
    squares = tuple(square for square in marker.squares if layout.terrain[square] not in FLOORLESS)
    if not squares:
        report_no_floor(marker, what, layout.terrain, log)
    return squares


def _check_groups(markers: Markers, log: FaultLog) -> None:
    sizes = Counter(marker.values["group"] for marker in markers["objective"])
    for marker in markers["objective"]:
        if (group := marker.values["group"]) and sizes[group] == 1:
            log.warn("group_of_one", marker.where, name=group)


def _owner(zone: Zone, parts: list[Marker], others: list[Zone], log: FaultLog) -> str | None:
    sides: list[str] = sorted({part.values["side"] for part in parts} - {None})
    if sides and zone.needs:
        log.error("side_and_needs", parts[0].where, name=zone.name)
    elif len(sides) > 1:
        log.error("zone_of_both_sides", parts[-1].where, name=zone.name)
    elif rival := next((other for other in others if other.side in sides), None):
        log.error("two_zones_of_a_side", parts[0].where, name=zone.name, other=rival.name, side=sides[0])
    return next(iter(sides), None)
