"""Geometry of sets of squares. A cell is a column and a row of one level."""

import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from game.board.grid import AROUND, STRAIGHT, Offset

Cell = tuple[int, int]
Point = tuple[float, float]
"""In squares from the north-west corner of the board."""

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
"""Added together, these number the sixteen variants of a piece that joins its neighbours."""


class Block(NamedTuple):
    """A rectangle of squares."""

    left: int
    top: int
    width: int
    height: int

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    @property
    def cells(self) -> set[Cell]:
        return {(self.left + x, self.top + y) for x in range(self.width) for y in range(self.height)}


def centre(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


def beside(cell: Cell, offset: Offset) -> Cell:
    return cell[0] + offset[0], cell[1] + offset[1]


def stable_hash(*about: object) -> int:
    """Return a number that looks random, and is always the same for the same things."""
    return zlib.crc32(repr(about).encode()) * 2654435761 >> 16 & 0xFFFF


def widened(cells: Iterable[Cell]) -> set[Cell]:
    """Return the cells with all their neighbours."""
    return {beside(cell, offset) for cell in cells for offset in ((0, 0), *AROUND)}


def bounds(cells: Collection[Cell]) -> Block:
    columns, rows = zip(*cells, strict=True)
    return Block(min(columns), min(rows), max(columns) - min(columns) + 1, max(rows) - min(rows) + 1)


def groups(cells: Iterable[Cell]) -> Iterator[set[Cell]]:
    """Yield each group of connected cells. Touching at a corner counts."""
    left = set(cells)
    for seed in sorted(left):
        group, frontier = set(), {seed} & left
        while frontier:
            group |= frontier
            left -= frontier
            frontier = widened(frontier) & left
        if group:
            yield group


def blocks(cells: Iterable[Cell], sizes: Sequence[tuple[int, int]]) -> Iterator[Block]:
    """Yield blocks that cover the cells, using the first of `sizes` that fits at each."""
    left = set(cells)
    for cell in sorted(left):
        fitting = (block for size in sizes if (block := Block(*cell, *size)).cells <= left)
        if found := next(fitting, None):
            left -= found.cells
            yield found


def strips(cells: Iterable[Cell], period: int) -> Iterator[Block]:
    """Yield the runs of cells along each row, cut wherever a texture of that period starts again."""
    left = set(cells)
    for x, y in sorted(left):
        if x % period == 0 or (x - 1, y) not in left:
            width = 1
            while (x + width) % period and (x + width, y) in left:
                width += 1
            yield Block(x, y, width, 1)


def arms(cell: Cell, cells: Collection[Cell]) -> int:
    """Return the sum of `NORTH`, `EAST`, `SOUTH` and `WEST` for the neighbours that are among `cells`."""
    return sum(1 << side for side, offset in enumerate(STRAIGHT) if beside(cell, offset) in cells)


def line_arms(cell: Cell, cells: Collection[Cell]) -> int:
    """Return `arms`, except that two lines running side by side are not joined like the rails of a ladder."""

    def run(start: Cell, across: int, down: int) -> int:
        return sum(beside(start, (across * step, down * step)) in cells for step in range(-3, 4))

    found = arms(cell, cells)
    for side, (across, down) in enumerate(STRAIGHT):
        other = beside(cell, (across, down))
        flanks = ((down, across), (-down, -across))
        abreast = any(beside(cell, flank) in cells and beside(other, flank) in cells for flank in flanks)
        along = run(cell, across, down) + run(other, across, down)
        if abreast and along < run(cell, down, across) + run(other, down, across):
            found &= ~(1 << side)
    return found
