"""Paints one level of a draft, with some chance in where things go."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import dist
from random import Random
from typing import NamedTuple, TypeVar

from game.board.terrain import Terrain
from game.painting.cells import Block, Cell, centre, widened
from game.workshop.draft import Level

_T = TypeVar("_T", Cell, Block)


class FailedAttempt(Exception):
    """This attempt at a map has failed, and another must be made."""


class FocalPoint(NamedTuple):
    """A square that could be fought over. Its kind decides what it may be called."""

    kind: str
    cell: Cell


@dataclass
class Brush:
    """Paints within `room`, and remembers which squares must stay open."""

    level: Level
    room: Block
    rng: Random
    kept_clear: set[Cell] = field(default_factory=set)
    spots: list[FocalPoint] = field(default_factory=list)

    @property
    def width(self) -> int:
        return self.room.width

    @property
    def height(self) -> int:
        return self.room.height

    @cached_property
    def board(self) -> set[Cell]:
        return self.room.cells

    def shuffled(self, things: Iterable[_T]) -> list[_T]:
        found = sorted(things)
        self.rng.shuffle(found)
        return found

    def paint(self, cells: Iterable[Cell], *looks: str) -> None:
        """Paint all the cells with one of the looks."""
        look = self.rng.choice(looks)
        for cell in self.board.intersection(cells):
            self.level.paint(cell, look)

    def is_vacant(self, cell: Cell) -> bool:
        return self.level.terrain(cell) is Terrain.OPEN and cell not in self.kept_clear

    def vacant(self, cells: Iterable[Cell]) -> list[Cell]:
        """Return, shuffled, those of the cells that are open and need not stay so."""
        return self.shuffled(filter(self.is_vacant, cells))

    def scatter(self, cells: Iterable[Cell], number: int, *looks: str, apart: int = 1) -> None:
        for cell in spread_out(self.vacant(cells), apart)[:number]:
            self.paint([cell], *looks)

    def place(self, cells: set[Cell], size: tuple[int, int], *looks: str) -> Block | None:
        """Put one large thing somewhere among the cells, if there is room for it."""
        for cell in self.vacant(cells):
            block = Block(*cell, *size)
            if block.cells <= cells and all(map(self.is_vacant, block.cells)):
                self.paint(block.cells, *looks)
                return block
        return None

    def litter(self, cells: Iterable[Cell], share: float, *looks: str) -> None:
        """Scatter decor, which the rules ignore."""
        for cell in sorted(cells):
            if self.level.terrain(cell) is Terrain.OPEN and self.rng.random() < share:
                self.level.paint(cell, self.rng.choice(looks))

    def keep_clear(self, cells: Iterable[Cell]) -> None:
        self.kept_clear.update(cells)

    def add_spot(self, kind: str, block: Block) -> Cell | None:
        """Keep the vacant square nearest a block's middle as a place that a mission may name."""

        def remoteness(cell: Cell) -> tuple[float, float]:
            return dist(centre(cell), block.centre), dist(centre(cell), self.room.centre)

        cell = min(self.vacant(block.cells), key=remoteness, default=None)
        if cell:
            self.spots.append(FocalPoint(kind, cell))
            self.keep_clear([cell])
        return cell


def distance(a: Cell, b: Cell) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def spread_out(cells: Sequence[Cell], apart: int) -> list[Cell]:
    """Return the cells in order, without any that is nearer than `apart` to one already taken."""
    taken: list[Cell] = []
    barred: set[Cell] = set()
    for x, y in cells:
        if (x, y) not in barred:
            taken.append((x, y))
            barred |= Block(x - apart + 1, y - apart + 1, 2 * apart - 1, 2 * apart - 1).cells
    return taken


def rim_of(block: Block) -> set[Cell]:
    """Return the squares just outside a block."""
    return widened(block.cells) - block.cells


def inner(block: Block) -> Block:
    """Return a block without its outermost squares."""
    return Block(block.left + 1, block.top + 1, block.width - 2, block.height - 2)


def block_of(columns: range, rows: range) -> Block:
    return Block(columns.start, rows.start, len(columns), len(rows))


def cut(rng: Random, span: range, least: int, most: int, gaps: Sequence[int] = (1,)) -> list[range]:
    """Cut a span into pieces with gaps between. The last may run a little over `most`."""
    pieces = []
    while len(span) > most:
        gap = rng.choice(gaps)
        longest = min(most, len(span) - gap - least)
        if longest < least:
            break
        length = rng.randint(least, longest)
        pieces.append(span[:length])
        span = span[length + gap :]
    return [*pieces, span] if span else pieces


def plots(
    rng: Random, area: Block, widths: tuple[int, int], heights: tuple[int, int], gaps: Sequence[int] = (1,)
) -> list[Block]:
    """Cut an area into plots with lanes between. Each column is cut by itself, so few lanes run straight across."""
    return [
        block_of(columns, rows)
        for columns in cut(rng, range(area.left, area.left + area.width), *widths, gaps)
        for rows in cut(rng, range(area.top, area.top + area.height), *heights)
        if len(rows) > 1 and len(columns) > 1
    ]
