"""Which squares, edges and corners a shape stands for. Nothing here knows the board's terrain."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, cos, floor, sin, tau

from game.tiled.drawing import DrawnObject, Point, Shape

Cell = tuple[int, int]
"""A column and a row. As a corner, that square's north-west one."""

Side = tuple[Cell, Cell]
"""An edge, by the squares on either side of it in reading order."""

_ELLIPSE_POINTS = 48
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
    """The stretches of its outline, from corner to corner. All shapes but a polyline are closed."""
    corners = [nearest_corner(point) for point in drawn.outline]
    if drawn.shape is not Shape.POLYLINE:
        corners.append(corners[0])
    return [(start, end) for start, end in pairwise(corners) if start != end]


def sides_along(start: Cell, end: Cell, width: int, height: int) -> list[Side]:
    """The edges along a straight leg, as far as they have a square of the board on both sides."""
    (left, top), (right, bottom) = sorted((start, end))
    if left == right:
        rows = range(max(top, 0), min(bottom, height)) if 0 < left < width else ()
        return [((left - 1, row), (left, row)) for row in rows]
    columns = range(max(left, 0), min(right, width)) if 0 < top < height else ()
    return [((column, top - 1), (column, top)) for column in columns]


def covered(drawn: DrawnObject, width: int, height: int) -> Iterator[list[Cell]]:
    """Row by row, the squares of the board whose centres lie inside it."""
    outline = _ellipse(drawn.outline) if drawn.shape is Shape.ELLIPSE else drawn.outline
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


def _ellipse(box: tuple[Point, ...]) -> tuple[Point, ...]:
    (x, y), (down_x, down_y), _, (across_x, across_y) = box
    angles = (tau * step / _ELLIPSE_POINTS for step in range(_ELLIPSE_POINTS))
    shares = (((1 + cos(angle)) / 2, (1 + sin(angle)) / 2) for angle in angles)
    return tuple(
        (x + (across_x - x) * across + (down_x - x) * down, y + (across_y - y) * across + (down_y - y) * down)
        for across, down in shares
    )
