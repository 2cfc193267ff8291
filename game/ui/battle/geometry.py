"""Points on the board, in squares from a level's north-west corner."""

import math
from typing import NamedTuple

from game.board.grid import Aim, Corner, Grid
from game.board.places import Place


class Point(NamedTuple):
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
        """In degrees clockwise from east."""
        return math.degrees(math.atan2(other.y - self.y, other.x - self.x))


def middle(grid: Grid, place: Place) -> Point:
    column, row = grid.cell(place)
    return Point(grid.level(place), column + 0.5, row + 0.5)


def crossing(corner: Corner) -> Point:
    return Point(corner.level, corner.column, corner.row)


def point_named(grid: Grid, name: str) -> Point:
    """The middle of a square, or a corner."""
    found = grid.read(name)
    return crossing(grid.corner(found)) if isinstance(found, Aim) else middle(grid, grid.place_named(name))


def square_at(grid: Grid, point: Point) -> Place | None:
    column, row = math.floor(point.x), math.floor(point.y)
    return grid.place(point.level, column, row) if grid.contains(column, row) else None
