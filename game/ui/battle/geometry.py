"""Points on the board, in squares from a level's north-west corner."""

import math
from typing import NamedTuple

from game.board.grid import Aim, Corner, Grid
from game.board.places import Place


class Point(NamedTuple):
    """A position on one level. The middle of square a1 is at 0.5, 0.5."""

    level: int
    x: float
    y: float

    def shifted(self, across: float, down: float) -> "Point":
        return Point(self.level, self.x + across, self.y + down)

    def towards(self, other: "Point", part: float) -> "Point":
        return self.shifted((other.x - self.x) * part, (other.y - self.y) * part)

    def distance(self, other: "Point") -> float:
        return math.hypot(other.x - self.x, other.y - self.y)

    def bearing(self, other: "Point") -> float:
        """Return the direction of another point, in degrees clockwise from east."""
        return math.degrees(math.atan2(other.y - self.y, other.x - self.x))


def middle(grid: Grid, place: Place) -> Point:
    column, row = grid.cell(place)
    return Point(grid.level(place), column + 0.5, row + 0.5)


def corner_point(corner: Corner) -> Point:
    return Point(corner.level, corner.column, corner.row)


def point_named(grid: Grid, name: str) -> Point:
    """Return the middle of a named square, or a named corner."""
    found = grid.read(name)
    return corner_point(grid.corner(found)) if isinstance(found, Aim) else middle(grid, grid.place_named(name))


def square_at(grid: Grid, point: Point) -> Place | None:
    column, row = math.floor(point.x), math.floor(point.y)
    return grid.place(point.level, column, row) if grid.contains(column, row) else None
