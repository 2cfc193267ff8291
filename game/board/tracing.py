"""The squares that a straight line crosses, and the walls that stop it on one level (L1-L3)."""

from collections.abc import Callable
from functools import lru_cache, partial

from game.board.board import Barrier
from game.board.grid import Grid
from game.board.layout import Layout
from game.board.memo import Memo
from game.board.places import NOWHERE, Place, PlaceSet
from game.board.terrain import TERRAIN

_OPAQUE = frozenset(terrain for terrain, rules in TERRAIN.items() if rules.blocks_sight)

Ray = tuple[PlaceSet, Place | None]
"""The squares that a line crosses between its ends, and the square that stops it, if any."""

Stride = tuple[int, tuple[int, ...]]
"""What a line adds to a square's number to reach the next, and where it cuts a corner, the two beside that."""


def course(grid: Grid, origin: Place, to: Place) -> tuple[Stride, ...]:
    """Return a line's strides from square to square on the plan."""
    return _course(*grid.offset(origin, to), grid.width)


def gets_through(here: Place, stride: Stride, passes: Callable[[Place, Place], bool]) -> bool:
    """Return whether a line can take a stride. At a corner, either way round will do (L3)."""
    there, sides = here + stride[0], stride[1]
    if not sides:
        return passes(here, there)
    left, right = here + sides[0], here + sides[1]
    return (passes(here, left) and passes(left, there)) or (passes(here, right) and passes(right, there))


class LevelTracer:
    """Follows lines along one level, up to the first wall, solid square or conduit."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._plainly_into = Memo(partial(self._seen_across, (None,)))
        self._by_an_opening_into = Memo(partial(self._seen_across, (Barrier.DOOR, Barrier.WINDOW)))

    def trace(self, origin: Place, to: Place, at_openings: tuple[Place, ...]) -> Ray:
        """Follow a line that passes only those doors and windows that are on the squares `at_openings` (L2)."""
        plain, passes = self._plainly_into, self.passage(at_openings)
        between, here = NOWHERE, origin
        for stride in course(self._layout.grid, origin, to):
            there = here + stride[0]
            if not (there in plain[here] or gets_through(here, stride, passes)):
                return between, there
            if there != to:
                between |= 1 << there
            here = there
        return between, None

    def passage(self, at_openings: tuple[Place, ...]) -> Callable[[Place, Place], bool]:
        """Return the test of whether a line passes from a square to a straight neighbour."""
        plain, framed = self._plainly_into, self._by_an_opening_into

        def passes(a: Place, b: Place) -> bool:
            return b in plain[a] or ((a in at_openings or b in at_openings) and b in framed[a])

        return passes

    def _seen_across(self, barriers: tuple[Barrier | None, ...], square: Place) -> tuple[Place, ...]:
        layout = self._layout
        sides = (side for side in layout.sides(square) if layout.terrain[side] not in _OPAQUE)
        return tuple(side for side in sides if layout.barrier(square, side) in barriers)


@lru_cache(maxsize=10_000)
def _course(across: int, down: int, width: int) -> tuple[Stride, ...]:
    sideways, onward = (1 if across > 0 else -1), (width if down > 0 else -width)
    strides: list[Stride] = []
    columns = rows = 0
    while columns < abs(across) or rows < abs(down):
        # Which comes first, the next column's edge or the next row's? Cross-multiplied, to stay exact.
        lead = (2 * columns + 1) * abs(down) - (2 * rows + 1) * abs(across)
        strides.append((sideways * (lead <= 0) + onward * (lead >= 0), (sideways, onward) if lead == 0 else ()))
        columns, rows = columns + (lead <= 0), rows + (lead >= 0)
    return tuple(strides)
