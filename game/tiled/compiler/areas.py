"""Flood fills for a board that may be very large.

`board.regions` keeps a set as one bit for every square, which suits a game in play but makes a sweep of the whole
board grow with the square of its area.
"""

from collections.abc import Callable, Iterable

from game.board.grid import Grid, Offset
from game.board.places import Place


def flood(starts: Iterable[Place], neighbours: Callable[[Place], Iterable[Place]]) -> set[Place]:
    reached = set(starts)
    frontier = list(reached)
    while frontier:
        for place in neighbours(frontier.pop()):
            if place not in reached:
                reached.add(place)
                frontier.append(place)
    return reached


def beside(grid: Grid, square: Place, offsets: Iterable[Offset]) -> list[Place]:
    return [found for offset in offsets if (found := grid.shifted(square, offset)) is not None]
