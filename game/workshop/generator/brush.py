"""Draws in the west of a level, and the same again in the east."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from random import Random
from typing import TypeVar

from game.board.terrain import Terrain
from game.painting.cells import Block, Cell, Point, widened
from game.text import say
from game.workshop.draft import DraftObject, Level
from game.workshop.tiled_xml import Value

_T = TypeVar("_T", Cell, Block)
_OPPOSITES = {"e": "w", "w": "e", "west": "east"}
_OPENINGS = ("door", "window")


class FailedAttempt(Exception):
    """This attempt at a map has failed, and another must be made."""


@dataclass
class Brush:
    """Draws symmetrically. Given several looks of one terrain, each half picks its own, so only the rules repeat."""

    level: Level
    size: tuple[int, int]
    rng: Random
    turned: bool = False
    """Whether the east is the west turned half round, instead of its mirror image."""
    kept_clear: set[Cell] = field(default_factory=set)
    _drawn: set[tuple[str, frozenset[Point]]] = field(default_factory=set)

    @property
    def width(self) -> int:
        return self.size[0]

    @property
    def height(self) -> int:
        return self.size[1]

    @cached_property
    def board(self) -> set[Cell]:
        return Block(0, 0, *self.size).cells

    @cached_property
    def west(self) -> set[Cell]:
        """The west half of the board, with the middle column if there is one."""
        return Block(0, 0, (self.width + 1) // 2, self.height).cells

    def twin(self, cell: Cell) -> Cell:
        return self.width - 1 - cell[0], self.height - 1 - cell[1] if self.turned else cell[1]

    def with_twins(self, cells: Iterable[Cell]) -> set[Cell]:
        return {each for cell in cells for each in (cell, self.twin(cell))}

    def centred(self, width: int, top: int, height: int) -> Block:
        """Return a block on the middle line, one column wider if it needs that to lie evenly."""
        width += (self.width - width) % 2
        return Block((self.width - width) // 2, top, width, height)

    def shuffled(self, things: Iterable[_T]) -> list[_T]:
        found = sorted(things)
        self.rng.shuffle(found)
        return found

    def paint(self, cells: Iterable[Cell], *looks: str) -> None:
        here = {cell for cell in cells if 0 <= cell[0] < self.width and 0 <= cell[1] < self.height}
        there = set(map(self.twin, here))
        for half in [here | there] if here & there else [here, there]:
            look = self.rng.choice(looks)
            for cell in half:
                self.level.paint(cell, look)

    def vacant(self, cells: Iterable[Cell]) -> list[Cell]:
        """Return, shuffled, those of the cells that are open and free in both halves."""
        terrain = self.level.terrain
        return self.shuffled(
            cell
            for cell in cells
            if all(terrain(each) is Terrain.OPEN and each not in self.kept_clear for each in (cell, self.twin(cell)))
        )

    def scatter(self, cells: Iterable[Cell], number: int, *looks: str, apart: int = 1) -> list[Cell]:
        chosen = spread_out(self.vacant(cells), apart)[:number]
        for cell in chosen:
            self.paint([cell], *looks)
        return chosen

    def litter(self, cells: Iterable[Cell], share: float, *looks: str) -> None:
        """Scatter decor at random. The rules ignore it, so the halves need not agree."""
        for cell in sorted(self.with_twins(cells)):
            if self.level.terrain(cell) is Terrain.OPEN and self.rng.random() < share:
                self.level.paint(cell, self.rng.choice(looks))

    def keep_clear(self, cells: Iterable[Cell]) -> None:
        self.kept_clear |= self.with_twins(cells)

    def require_zones_hidden(self, zone: Block) -> None:
        """Raise `FailedAttempt` if the zones see each other straight along a row, which is the commonest way."""
        houses = [(thing.start[1], thing.end[1]) for thing in self.level.things if thing.object_class == "building"]
        for row in range(zone.top, zone.top + zone.height):
            is_open = all(
                self.level.terrain((x, row)) is not Terrain.SOLID for x in range(zone.left, self.width // 2 + 1)
            )
            if is_open and not any(min(rows) <= row < max(rows) for rows in houses):
                raise FailedAttempt

    def add(self, object_class: str, start: Point, end: Point, name: str = "", /, **values: Value) -> None:
        """Add an object and its twin. Nothing is drawn twice in one place, and an edge takes one door or window."""
        far = [(self.width - x, self.height - y if self.turned else y) for x, y in (start, end)]
        answers = {key: _OPPOSITES.get(v, v) if isinstance(v, str) else v for key, v in values.items()}
        twin = DraftObject(object_class, far[0], far[1], _OPPOSITES.get(name, name), answers)
        for thing in (DraftObject(object_class, start, end, name, values), twin):
            corners = frozenset((x, y) for x, _ in thing[1:3] for _, y in thing[1:3])
            place = (_OPENINGS[0] if object_class in _OPENINGS else object_class, corners)
            if place not in self._drawn:
                self._drawn.add(place)
                self.level.things.append(thing)

    def cover(self, object_class: str, block: Block, name: str = "", /, **values: Value) -> None:
        self.add(object_class, block[:2], (block.left + block.width, block.top + block.height), name, **values)

    def objective(self, row: int, kind: str, *, primary: bool = False) -> None:
        """Add an objective in the middle of a row, under one of that kind's names that is still free."""
        names = say(f"workshop.generate.names.{kind}").split(", ")
        self.rng.shuffle(names)
        taken = {thing.name for thing in self.level.things}
        offered = (name if number == 1 else f"{name} {number}" for number in count(1) for name in names)
        block = self.centred(1, row, 1)
        self.cover("objective", block, next(name for name in offered if name not in taken), primary=primary)
        self.keep_clear(block.cells)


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
