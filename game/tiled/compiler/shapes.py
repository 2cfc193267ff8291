"""Works out which squares, edges and corners a shape stands for, whatever the terrain."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, copysign, cos, floor, sin, tau

from game.tiled.drawing import DrawnObject, Point, Shape

Cell = tuple[int, int]
"""A column and a row. As a corner, that square's north-west one."""

Side = tuple[Cell, Cell]
"""An edge, by the squares on either side of it in reading order."""

ROUND_SHAPES = (Shape.ELLIPSE, Shape.CAPSULE)

_ROUND_POINTS = 48
_PRECISION = 6
"""Decimal places kept, so that a rotation's rounding error cannot decide a square."""


def centre(drawn: DrawnObject) -> Point:
    xs, ys = zip(*drawn.outline, strict=True)
    return round((min(xs) + max(xs)) / 2, _PRECISION), round((min(ys) + max(ys)) / 2, _PRECISION)


def cell_at(point: Point) -> Cell:
    return floor(round(point[0], _PRECISION)), floor(round(point[1], _PRECISION))


def nearest_corner(point: Point) -> Cell:
    return cell_at((point[0] + 0.5, point[1] + 0.5))


def is_between_corners(point: Point) -> bool:
    return any(value % 1 == 0.5 for value in point)


def nearest_side(point: Point) -> Side:
    (column, row), (line_x, line_y) = cell_at(point), nearest_corner(point)
    if abs(point[0] - line_x) <= abs(point[1] - line_y):
        return (line_x - 1, row), (line_x, row)
    return (column, line_y - 1), (column, line_y)


def is_between_sides(point: Point) -> bool:
    line_x, line_y = nearest_corner(point)
    return round(abs(point[0] - line_x) - abs(point[1] - line_y), _PRECISION) == 0


def legs(drawn: DrawnObject) -> list[tuple[Cell, Cell]]:
    """Return an outline's segments, from corner to corner. All shapes but a polyline are closed."""
    corners = [nearest_corner(point) for point in drawn.outline]
    if drawn.shape is not Shape.POLYLINE:
        corners.append(corners[0])
    return [(start, end) for start, end in pairwise(corners) if start != end]


def sides_along(start: Cell, end: Cell, width: int, height: int) -> list[Side]:
    """Return the edges along a straight segment that have a square of the board on both sides."""
    (left, top), (right, bottom) = sorted((start, end))
    if left == right:
        rows = range(max(top, 0), min(bottom, height)) if 0 < left < width else ()
        return [((left - 1, row), (left, row)) for row in rows]
    columns = range(max(left, 0), min(right, width)) if 0 < top < height else ()
    return [((column, top - 1), (column, top)) for column in columns]


def covered(drawn: DrawnObject, width: int, height: int) -> Iterator[list[Cell]]:
    """Yield, row by row, the squares of the board whose centres lie inside a shape."""
    outline = _rounded(drawn) if drawn.shape in ROUND_SHAPES else drawn.outline
    points = [(round(x, _PRECISION), round(y, _PRECISION)) for x, y in outline]
    crossings: dict[int, list[float]] = {}
    for (x1, y1), (x2, y2) in pairwise([*points, points[0]]):
        for row in _centres_between(min(y1, y2), max(y1, y2), height):
            crossings.setdefault(row, []).append(x1 + (row + 0.5 - y1) * (x2 - x1) / (y2 - y1))
    for row, xs in sorted(crossings.items()):
        xs.sort()
        spans = zip(xs[::2], xs[1::2], strict=False)
        yield [(column, row) for left, right in spans for column in _centres_between(left, right, width)]


def _centres_between(low: float, high: float, length: int) -> range:
    return range(max(ceil(low - 0.5), 0), min(ceil(high - 0.5), length))


def _rounded(drawn: DrawnObject) -> tuple[Point, ...]:
    """Return an ellipse or a capsule as a polygon: its box, with a quarter of an ellipse for each corner."""
    (x, y), (down_x, down_y), _, (across_x, across_y) = drawn.outline
    wide, high = drawn.rounding if drawn.shape is Shape.CAPSULE else (1, 1)
    quarter = _ROUND_POINTS // 4
    shares = [
        (
            (1 + wide * cos(angle) + copysign(1 - wide, cos(middle))) / 2,
            (1 + high * sin(angle) + copysign(1 - high, sin(middle))) / 2,
        )
        for corner in range(4)
        for middle in [tau * (corner + 0.5) / 4]
        for angle in (tau * (corner * quarter + step) / _ROUND_POINTS for step in range(quarter + 1))
    ]
    return tuple(
        (x + (across_x - x) * across + (down_x - x) * down, y + (across_y - y) * across + (down_y - y) * down)
        for across, down in shares
    )
