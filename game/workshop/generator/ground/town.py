"""The street level and its storeys, while they are being built."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from game.board.grid import STRAIGHT, column_letters
from game.board.terrain import TERRAIN, Gait
from game.painting.cells import Block, Cell, beside
from game.painting.walls import ends_of
from game.text import say
from game.workshop.draft import Level
from game.workshop.generator.ground.brush import Brush, FailedAttempt

_WINDOW_SHARE, _WINDOW_SHARE_UPSTAIRS = 0.4, 0.6
_TWO_ROOMS = 4
"""A house at least this long has two rooms."""
_WALL_A_DOOR = 8
"""Every house has two doors, and one more for each such length of wall."""
_MOST_STOREYS = 2

Edge = tuple[Cell, Cell]
"""By the square inside, and the one outside."""


class _Walls(NamedTuple):
    """Walls that still need their doors and windows."""

    block: Block
    storey: int


class Town:
    """Builds houses and halls. Their openings come last, once it is known what stands outside them."""

    def __init__(self, size: tuple[int, int], rng: Random) -> None:
        self.rng, self.area = rng, Block(0, 0, *size)
        self.street = Brush(Level(say("generator.levels.0")), self.area, rng)
        self._floors = [self.street]
        self._walls: list[_Walls] = []
        self._staircases = 0
        self.built: set[Cell] = set()
        """The squares of every plot. What is left is street."""
        self.drained = self.area
        """The part that has sewers under it."""

    @property
    def floors(self) -> list[Brush]:
        """The street and its storeys, the top one first."""
        return self._floors[::-1]

    def house(
        self,
        block: Block,
        kind: str,
        *,
        storeys: int = 0,
        floors: Sequence[str] = ("floorboards", "floorboards", "tiled_floor"),
        furniture: Sequence[str] = (),
        ruined_share: float = 0.65,
    ) -> None:
        """Build a house, with that many storeys above its ground floor."""
        is_ruined, storeys = self.rng.random() < ruined_share, min(storeys, _MOST_STOREYS)
        brushes = [self._floor(storey) for storey in range(storeys + 1)]
        for storey, brush in enumerate(brushes):
            brush.level.cover("building", block, ruined=is_ruined)
            for room in self._rooms(brush, block) if storey == 0 else [block]:
                brush.paint(room.cells, *floors)
            self._walls.append(_Walls(block, storey))
        self.street.add_spot(kind, block)
        if storeys:
            stairs = self.street.vacant(block.cells)[0]
            self._staircases += 1
            for brush in brushes:
                brush.level.mark("stairs", stairs, column_letters(self._staircases - 1).upper())
                brush.keep_clear([stairs])
        for brush in brushes:
            if furniture:
                brush.scatter(block.cells, len(block.cells) // 7, *furniture, apart=2)
            brush.litter(block.cells, 0.16, "debris", "debris", "papers", "scorch", "embers")

    def hall(self, block: Block) -> None:
        """Wall in a block without roofing it, so that what stands inside is all the cover that it gives."""
        left, top, width, height = block
        right, bottom = left + width, top + height
        for x in {left, right} - {0, self.area.width}:
            self.street.level.add("wall", (x, top), (x, bottom))
        for y in {top, bottom} - {0, self.area.height}:
            self.street.level.add("wall", (left, y), (right, y))
        self._walls.append(_Walls(block, 0))

    def cut_openings(self) -> None:
        """Give every wall its doors and windows."""
        for block, storey in self._walls:
            level, sides = self._floors[storey].level, [edges for edges in self._sides(block) if edges]
            doors = [] if storey else self._doors(sides)
            for edge in doors:
                level.add("door", *ends_of(*edge))
                self.street.keep_clear(edge)
            for edge in (edge for edges in sides for edge in edges if edge not in doors):
                if self.rng.random() < (_WINDOW_SHARE_UPSTAIRS if storey else _WINDOW_SHARE):
                    level.add("window", *ends_of(*edge))

    def _floor(self, storey: int) -> Brush:
        if storey == len(self._floors):
            level = Level(say(f"generator.levels.{storey}"), values={"height": storey})
            self._floors.append(Brush(level, self.area, self.rng))
        return self._floors[storey]

    def _rooms(self, brush: Brush, block: Block) -> list[Block]:
        left, top, width, height = block
        if max(width, height) < _TWO_ROOMS or min(width, height) < 3:
            return [block]
        if height >= width:
            depth, door = self.rng.randint(2, height - 2), left + self.rng.randrange(width)
            brush.level.add("wall", (left, top + depth), (left + width, top + depth))
            brush.level.add("door", (door, top + depth), (door + 1, top + depth))
            return [Block(left, top, width, depth), Block(left, top + depth, width, height - depth)]
        depth, door = self.rng.randint(2, width - 2), top + self.rng.randrange(height)
        brush.level.add("wall", (left + depth, top), (left + depth, top + height))
        brush.level.add("door", (left + depth, door), (left + depth, door + 1))
        return [Block(left, top, depth, height), Block(left + depth, top, width - depth, height)]

    def _sides(self, block: Block) -> Iterator[list[Edge]]:
        """Yield, for each side of a block, the edges that have ground to stand on at both hands."""
        cells = block.cells
        for way in STRAIGHT:
            edges = ((cell, beside(cell, way)) for cell in self.street.shuffled(cells))
            yield [edge for edge in edges if edge[1] not in cells and all(map(self._has_footing, edge))]

    def _doors(self, sides: list[list[Edge]]) -> list[Edge]:
        if not sides:
            raise FailedAttempt
        chosen = self.rng.sample(sides, min(len(sides), 2 + sum(map(len, sides)) // _WALL_A_DOOR))
        return [edges[0] for edges in chosen]

    def _has_footing(self, cell: Cell) -> bool:
        terrain = self.street.level.terrain(cell)
        return terrain is not None and Gait.FOOT in TERRAIN[terrain].admits
