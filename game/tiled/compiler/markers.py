"""Turns a map's objects into markers, each with a known class, parsed properties and places on the board."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from game.board.grid import Corner, Grid
from game.board.places import Place
from game.content.library import Library
from game.tiled import limits
from game.tiled.compiler import shapes
from game.tiled.drawing import Drawing, DrawnObject, Shape
from game.tiled.faults import FaultLog, Location
from game.tiled.limits import Quota, QuotaTracker
from game.tiled.names import canonical, closest, display_id, is_usable
from game.tiled.schema import OBJECT_CLASSES, TILE_CLASSES, Footprint
from game.tiled.values import read_values

_QUOTAS = {"unit": Quota.UNITS, "conduit": Quota.MOUTHS, "event": Quota.EVENTS}


@dataclass(frozen=True)
class Marker:
    """An object that the rules read, with the squares, edges or corners that its shape stands for."""

    name: str
    values: dict[str, Any]
    where: Location
    squares: tuple[Place, ...] = ()
    edges: tuple[tuple[Place, Place], ...] = ()
    corners: tuple[Corner, ...] = ()

    @property
    def square(self) -> Place:
        return self.squares[0]


Markers = dict[str, list[Marker]]
"""By class, each list in reading order."""


def is_note(drawn: DrawnObject) -> bool:
    return not drawn.object_class or (drawn.shape is Shape.TEXT and drawn.object_class not in OBJECT_CLASSES)


def location_of(grid: Grid, place: Place) -> Location:
    return Location(grid.levels[grid.level(place)], grid.name(place))


def first_of_each_name(markers: Iterable[Marker], what: str, log: FaultLog) -> dict[str, Marker]:
    named: dict[str, Marker] = {}
    for marker in markers:
        if named.setdefault(marker.name, marker) is not marker:
            log.error("name_clash", marker.where, what=what, name=marker.name, other=named[marker.name].where.square)
    return named


def find_markers(library: Library, drawing: Drawing, grid: Grid, log: FaultLog, quotas: QuotaTracker) -> Markers:
    markers: Markers = defaultdict(list)
    for layer in drawing.layers:
        for drawn in layer.objects:
            if layer.stray and drawn.object_class in OBJECT_CLASSES:
                log.error("outside_levels", Location(object_id=drawn.id), layer=layer.name)
            if not layer.decor and (meant := _forgotten_class(drawn)):
                log.warn("class_forgotten", Location(grid.levels[layer.level], object_id=drawn.id), name=meant)
            if layer.decor or is_note(drawn):
                continue
            if drawn.object_class in _QUOTAS:
                quotas.spend(_QUOTAS[drawn.object_class])
            if marker := _MarkerBuilder(drawn, layer.level, grid, log, quotas).marker(library):
                markers[drawn.object_class].append(marker)
    for found in markers.values():
        found.sort(key=lambda marker: marker.squares)
    return markers


def _forgotten_class(drawn: DrawnObject) -> str | None:
    """Return the class that an object without one seems to have been meant for."""
    if drawn.object_class or drawn.shape is Shape.TEXT:
        return None
    if {"side", "kind"} <= drawn.properties.keys():
        return "unit"
    return name if (name := canonical(drawn.name)) in OBJECT_CLASSES else None


class _MarkerBuilder:
    """Builds one object's marker, and logs what is wrong with it."""

    def __init__(self, drawn: DrawnObject, level: int, grid: Grid, log: FaultLog, quotas: QuotaTracker) -> None:
        self._drawn = drawn
        self._level = level
        self._grid = grid
        self._log = log
        self._quotas = quotas
        self._centre = shapes.centre(drawn)
        column, row = shapes.cell_at(self._centre)
        nearest = grid.place(level, min(max(column, 0), grid.width - 1), min(max(row, 0), grid.height - 1))
        self._where = location_of(grid, nearest)._replace(object_id=drawn.id)

    def marker(self, library: Library) -> Marker | None:
        drawn, log, where = self._drawn, self._log, self._where
        if (definition := OBJECT_CLASSES.get(drawn.object_class)) is None:
            if drawn.object_class in TILE_CLASSES:
                log.error("terrain_as_object", where, name=drawn.object_class)
            else:
                suggestion = closest(drawn.object_class, OBJECT_CLASSES)
                log.error("unknown_class", where, suggestion=suggestion, name=drawn.object_class)
            return None
        name = display_id(drawn.name) if definition.shows_name else canonical(drawn.name)
        values = read_values(library, definition.properties, drawn.properties, log, where)
        if definition.needs_name and not name:
            log.error("unnamed", where, what=definition.name)
            return None
        if (definition.needs_name or definition.name == "unit") and not is_usable(name):
            log.error("bad_name", where, name=name, most=limits.NAME_LENGTH)
            return None
        marks = definition.marks
        if marks is Footprint.NOTHING:
            return Marker(name, values, Location(object_id=drawn.id))
        squares = self._squares(marks)
        edges = self._edges(marks) if marks in (Footprint.EDGE, Footprint.EDGES) else ()
        corners = self._corner() if marks is Footprint.CORNER else ()
        return Marker(name, values, where, squares, edges, corners) if squares or edges or corners else None

    def _squares(self, marks: Footprint) -> tuple[Place, ...]:
        grid, drawn = self._grid, self._drawn
        cells = []
        if marks is Footprint.ENDS:
            if drawn.shape not in (Shape.POLYLINE, Shape.POLYGON):
                self._log.error("not_a_polyline", self._where)
                return ()
            cells = [shapes.cell_at(drawn.outline[0]), shapes.cell_at(drawn.outline[-1])]
        elif marks is Footprint.SQUARES:
            for row in shapes.covered(drawn, grid.width, grid.height):
                self._quotas.spend(Quota.COVERED, len(row) + len(drawn.outline))
                cells += row
        elif marks is not Footprint.SQUARE:
            return ()
        cells = cells or [shapes.cell_at(self._centre)]
        if not all(grid.contains(*cell) for cell in cells):
            return self._off_board()
        return tuple(grid.place(self._level, *cell) for cell in cells)

    def _edges(self, marks: Footprint) -> tuple[tuple[Place, Place], ...]:
        grid = self._grid
        legs = shapes.legs(self._drawn) if marks is Footprint.EDGES else []
        if any(start[0] != end[0] and start[1] != end[1] for start, end in legs):
            self._log.error("slanting_wall", self._where, what=self._drawn.object_class)
            return ()
        if legs and self._drawn.shape in shapes.ROUND_SHAPES:
            self._log.warn("round_wall", self._where, what=self._drawn.object_class, shape=self._drawn.shape)
        sides = []
        for leg in legs:
            along = shapes.sides_along(*leg, grid.width, grid.height)
            self._quotas.spend(Quota.COVERED, len(along))
            sides += along
        if not legs:
            if shapes.is_between_sides(self._centre):
                self._log.warn("between_edges", self._where, what=self._drawn.object_class)
            sides = [side for side in [shapes.nearest_side(self._centre)] if all(grid.contains(*cell) for cell in side)]
        if not sides:
            self._log.warn("no_edge", self._where, what=self._drawn.object_class)
        return tuple((grid.place(self._level, *a), grid.place(self._level, *b)) for a, b in sides)

    def _corner(self) -> tuple[Corner, ...]:
        column, row = shapes.nearest_corner(self._centre)
        if not (0 <= column <= self._grid.width and 0 <= row <= self._grid.height):
            return self._off_board()
        corner = Corner(self._level, row, column)
        if shapes.is_between_corners(self._centre):
            self._log.warn("between_corners", self._where, corner=self._grid.corner_name(corner))
        return (corner,)

    def _off_board(self) -> tuple[()]:
        self._log.error("off_board", self._where, what=self._drawn.object_class)
        return ()
