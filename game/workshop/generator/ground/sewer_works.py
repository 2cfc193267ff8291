"""Fits out the dug sewers. Each short cut goes where it saves many steps."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from game.board.grid import AROUND, STRAIGHT, Direction
from game.board.links import FLUSH_RANGE
from game.board.terrain import Terrain
from game.painting.cells import Block, Cell, beside, centre, groups, widened
from game.tiled.compiler.sewers import LONGEST_PASSAGE
from game.workshop.generator.ground.brush import Brush, FailedAttempt, distance, rim_of, spread_out

_T = TypeVar("_T")
_SQUARES_A_WORK = 200
_MOST_ROUNDS = 16
"""Each round searches the whole level, so more would make the largest maps very slow."""
_FAR = 14
"""A longer way round is counted as this long."""
_WORTH_IT = 2
"""The fewest steps that a short cut must save."""
_MOUTHS_APART = 3
"""Any nearer, and they would join (C1)."""


class _Mouth(NamedTuple):
    cell: Cell
    front: Direction

    @property
    def outside(self) -> Cell:
        return beside(self.cell, self.front.offset)


def add_sewer_works(brush: Brush, progress: Callable[[float], object]) -> None:
    """Add the sewers' pools and short cuts. `progress` is told the share that is done."""
    works = _Works(brush)
    rounds = min(_MOST_ROUNDS, 1 + brush.width * brush.height // _SQUARES_A_WORK)
    steps = (works.conduit, works.squeeze, works.pool, works.pool, works.overflow, works.passage)
    for done, step in enumerate(steps):
        # Every map has one of each, and a large one as many more as there is room for.
        made = 0
        for number in range(rounds):
            progress((done + number / rounds) / len(steps))
            made += step()
        if not made:
            raise FailedAttempt
    works.dress()


class _Works:
    def __init__(self, brush: Brush) -> None:
        self._brush, self._level = brush, brush.level
        self._mouths: list[Cell] = []
        self._spared: set[Cell] = set()
        """Earth that must stay as it is."""
        self._accesses: set[Cell] = set()
        self._dry = self._having(Terrain.OPEN, Terrain.COVER, Terrain.NARROW)
        self._walks: dict[Cell, dict[Cell, int]] = {}
        if len(self._walk_from(min(self._dry), len(self._dry))) < len(self._dry):
            raise FailedAttempt

    def conduit(self) -> bool:
        mouths = {mouth.cell: mouth for mouth in self._possible_mouths()}
        pairs = [
            (a, mouths[end], length + 2)
            for a in mouths.values()
            for way, length in (*((way, 2) for way in AROUND), *((way, 1) for way in STRAIGHT))
            if (end := beside(a.cell, (way[0] * length, way[1] * length))) in mouths and end > a.cell
            if self._is_earth(beside(a.cell, way))
        ]
        best = self._best(pairs, lambda pair: self._steps(pair[0].outside, pair[1].outside) - pair[2])
        if best is None:
            return False
        near, far, _ = best
        self._open(near)
        self._open(far)
        self._spared.add(((near.cell[0] + far.cell[0]) // 2, (near.cell[1] + far.cell[1]) // 2))
        return True

    def pool(self) -> bool:
        """Cut a pool into a tunnel's side, so that it closes no way."""
        shape = self._brush.rng.choice(((2, 2), (2, 2), (3, 2), (2, 3), (1, 2), (2, 1)))
        taken = widened(self._having(Terrain.WATER)) | self._spared
        earth = self._having(Terrain.SOLID) - taken
        for block in (Block(*cell, *size) for size in (shape, (2, 1), (1, 2)) for cell in self._brush.shuffled(earth)):
            fits = block.cells <= earth and all(map(self._is_earth, block.cells))
            if fits and 3 <= len(rim_of(block) & self._dry) <= 6:
                self._brush.paint(block.cells, "brick_floor")
                self._brush.paint(block.cells, "water")
                return True
        return False

    def squeeze(self) -> bool:
        """Cut a narrow passage straight through the earth."""
        found = [
            (start, run, beside(run[-1], way))
            for start in sorted(self._dry)
            for way in ((1, 0), (0, 1))
            for run in ([beside(start, (way[0] * n, way[1] * n)) for n in range(1, end)] for end in (2, 3, 4))
            if beside(run[-1], way) in self._dry and all(self._is_hemmed_in(cell, way) for cell in run)
        ]
        best = self._best(found, lambda each: self._steps(each[0], each[2]) - len(each[1]) - 1)
        if best is None:
            return bool(self._having(Terrain.NARROW))
        self._brush.paint(best[1], "brick_floor")
        self._brush.paint(best[1], "narrow")
        self._dry |= self._having(Terrain.NARROW)
        self._walks.clear()
        return True

    def overflow(self) -> bool:
        water = self._having(Terrain.WATER)

        def saving(mouth: _Mouth) -> int:
            reach = Block(mouth.cell[0] - FLUSH_RANGE, mouth.cell[1] - FLUSH_RANGE, *[2 * FLUSH_RANGE + 1] * 2)
            shores = widened(reach.cells & water) & self._dry
            return max((self._steps(mouth.outside, shore) for shore in shores), default=0) - 3

        if (best := self._best(list(self._possible_mouths()), saving)) is None:
            return False
        self._open(best)
        self._level.mark("overflow", best.cell)
        return True

    def passage(self) -> bool:
        def shore(cell: Cell) -> Cell | None:
            return next((other for way in STRAIGHT if (other := beside(cell, way)) in self._dry), None)

        bodies = [sorted(body - self._accesses) for body in groups(self._having(Terrain.WATER))]
        pairs = [
            (a, b, shores)
            for number, body in enumerate(bodies)
            for a in body
            for other in bodies[:number]
            for b in other
            if 3 <= distance(a, b) <= LONGEST_PASSAGE and len(shores := list(filter(None, map(shore, (a, b))))) == 2
        ]
        if (best := self._best(pairs, lambda pair: self._steps(*pair[2]) - 4)) is None:
            return False
        self._level.add("aquatic_passage", centre(best[0]), centre(best[1]))
        self._accesses |= widened(best[:2])
        return True

    def dress(self) -> None:
        brush, dry = self._brush, self._dry
        nooks = [cell for cell in dry if sum(self._is_earth(beside(cell, way)) for way in STRAIGHT) >= 1]
        brush.scatter(nooks, len(dry) // 14, "crates", "barrels", "barrels", "valves", apart=3)
        brush.litter(self._dry, 0.14, "moss", "moss", "puddle", "puddle", "debris")
        corners = [(x + 1, y + 1) for x, y in brush.shuffled(dry) if Block(x, y, 2, 2).cells <= dry - brush.kept_clear]
        for corner in spread_out(corners, 5)[: 1 + len(dry) // 40]:
            brush.level.add("light", corner, corner)

    def _open(self, mouth: _Mouth) -> None:
        self._level.mark("conduit", mouth.cell, front=mouth.front.value)
        self._brush.keep_clear([mouth.outside])
        self._mouths.append(mouth.cell)
        self._spared |= {beside(mouth.cell, way) for way in ((0, 0), *STRAIGHT)}

    def _possible_mouths(self) -> Iterator[_Mouth]:
        """Find where a conduit's mouth could go: earth with one open side."""
        for cell in sorted(widened(self._dry) - self._dry):
            sides = [
                way for way in Direction if self._level.terrain(beside(cell, way.offset)) not in (Terrain.SOLID, None)
            ]
            fits = len(sides) == 1 and self._is_earth(cell) and beside(cell, sides[0].offset) in self._dry
            if fits and cell not in self._spared and all(distance(cell, at) >= _MOUTHS_APART for at in self._mouths):
                yield _Mouth(cell, sides[0])

    def _best(self, choices: list[_T], saving: Callable[[_T], int]) -> _T | None:
        """Pick one of the best candidates, among no more than can be weighed quickly."""
        rng = self._brush.rng
        weighed = [(saving(choice), choice) for choice in rng.sample(choices, min(len(choices), 120))]
        good = sorted((each for each in weighed if each[0] >= _WORTH_IT), key=lambda each: -each[0])
        return rng.choice(good[:3])[1] if good else None

    def _having(self, *terrains: Terrain) -> set[Cell]:
        return {cell for cell in self._level.floor if self._level.terrain(cell) in terrains}

    def _is_earth(self, cell: Cell) -> bool:
        return self._level.floor.get(cell) == "solid_earth" and cell in self._brush.board

    def _is_hemmed_in(self, cell: Cell, way: Cell) -> bool:
        flanks = (beside(cell, (way[1], way[0])), beside(cell, (-way[1], -way[0])))
        return cell not in self._spared and all(map(self._is_earth, (cell, *flanks)))

    def _steps(self, start: Cell, end: Cell) -> int:
        if start not in self._walks:
            self._walks[start] = self._walk_from(start, _FAR)
        return self._walks[start].get(end, _FAR)

    def _walk_from(self, start: Cell, furthest: int) -> dict[Cell, int]:
        steps, queue, dry = {start: 0}, [start], self._dry
        for x, y in queue:
            for across, down in AROUND if steps[x, y] < furthest else ():
                to = (x + across, y + down)
                if to in dry and to not in steps and ((x + across, y) in dry or (x, y + down) in dry):
                    steps[to] = steps[x, y] + 1
                    queue.append(to)
        return steps
