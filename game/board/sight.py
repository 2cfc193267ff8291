"""Lines of sight over the ground (L1-L4, C3). Units and smoke are the rules' business."""

from copy import copy
from functools import lru_cache, partial
from typing import NamedTuple

from game.board.board import Barrier
from game.board.grid import Aim
from game.board.layout import Layout
from game.board.links import LinkKind, Links
from game.board.memo import Memo
from game.board.places import NOWHERE, Place, PlaceSet, has, just, members, set_of, size, union
from game.board.terrain import TERRAIN, Terrain

_MOST_RAYS = 300_000
_PLACE_BITS = 32
_OPAQUE = frozenset(terrain for terrain, rules in TERRAIN.items() if rules.blocks_sight)


class SightLine(NamedTuple):
    """A line of sight between two squares."""

    between: PlaceSet = NOWHERE
    """The squares whose inside it crosses, the ends left out."""
    penalty: int = 0
    blocked_at: Place | None = None
    """The square that stops it, or that lies behind the wall that does."""


_Ray = tuple[PlaceSet, Place | None]
"""The `between` and `blocked_at` of a line."""


class Sight:
    """The lines of sight over one layout, each traced once."""

    def __init__(self, layout: Layout, links: Links) -> None:
        self._layout = layout
        self._links = links
        self._crossed: dict[int, PlaceSet] = {}
        """For open lines, by their ends, the squares between. Bare numbers give the garbage collector no work."""
        self._known: dict[Place, tuple[PlaceSet, PlaceSet]] = {}
        """For each origin, the squares not yet traced, and those found to be in sight."""
        self._plainly_into = Memo(partial(self._seen_across, (None,)))
        self._by_an_opening_into = Memo(partial(self._seen_across, (Barrier.DOOR, Barrier.WINDOW)))
        self._obscuring = _obscuring(layout)
        self.blast = Memo(self._blast)
        """The squares that a blast covers (F4)."""

    def over(self, layout: Layout) -> "Sight":
        """Return the same lines, over a layout that differs only in what obscures them."""
        sight = copy(self)
        sight._obscuring = _obscuring(layout)
        return sight

    def line(self, origin: Place, to: Place) -> SightLine:
        between, blocked_at = self._ray(origin, to)
        penalty = 0
        for squares in self._obscuring:
            penalty += size(between & squares)
        return SightLine(between, penalty, blocked_at)

    def past(self, origin: Place, candidates: PlaceSet, obstacles: PlaceSet) -> PlaceSet:
        """Return those of `candidates` to which the ground leaves a line that crosses none of `obstacles`."""
        seen = self.among(origin, candidates)
        if not (seen and obstacles & self._level_of(origin) & ~just(origin)):
            return seen
        return set_of([to for to in members(seen) if not self._ray(origin, to)[0] & obstacles])

    def among(self, origin: Place, candidates: PlaceSet) -> PlaceSet:
        """Return those of `candidates` to which the ground leaves a line."""
        unasked, seen = self._known.get(origin) or (self._level_of(origin), NOWHERE)
        if new := candidates & unasked:
            seen |= set_of([to for to in members(new) if self._ray(origin, to)[1] is None])
            self._known[origin] = unasked & ~new, seen
        return candidates & seen

    def _ray(self, origin: Place, to: Place) -> _Ray:
        """Return what a line crosses, and what blocks it. An open one is the same from either end (L1)."""
        ends = origin << _PLACE_BITS | to if origin < to else to << _PLACE_BITS | origin
        if ends in self._crossed:
            return self._crossed[ends], None
        ray = between, blocked_at = self._trace(origin, to, openings=True)
        if blocked_at is None:
            if len(self._crossed) == _MOST_RAYS:
                self._crossed.clear()
            self._crossed[ends] = between
        return ray

    def _level_of(self, place: Place) -> PlaceSet:
        grid = self._layout.grid
        return grid.whole_level(grid.level(place))

    def _blast(self, aim: Aim) -> PlaceSet:
        grid = self._layout.grid
        squares = members(grid.touching(grid.corner(aim)) & ~self._layout.opaque)
        return set_of(to for to in squares if self._trace(aim.square, to, openings=False)[1] is None)

    def _trace(self, origin: Place, to: Place, *, openings: bool) -> _Ray:
        layout, grid, ends = self._layout, self._layout.grid, (origin, to)
        if origin // grid.area != to // grid.area or to >= grid.squares:
            return NOWHERE, to
        if layout.terrain[origin] in _OPAQUE or layout.terrain[to] in _OPAQUE:
            along_conduit = self._links.of[LinkKind.CONDUIT][origin] | just(origin) & layout.squares_of[Terrain.CONDUIT]
            return NOWHERE, None if has(along_conduit, to) else to
        plain, framed = self._plainly_into, self._by_an_opening_into

        def passes(a: Place, b: Place) -> bool:
            return b in plain[a] or (openings and (a in ends or b in ends) and b in framed[a])

        between, here = NOWHERE, origin
        for stride, sides in _course(*grid.offset(origin, to), grid.width):
            there = here + stride
            if sides:
                left, right = here + sides[0], here + sides[1]
                through = (passes(here, left) and passes(left, there)) or (passes(here, right) and passes(right, there))
            else:
                through = there in plain[here] or passes(here, there)
            if not through:
                return between, there
            if there != to:
                between |= 1 << there
            here = there
        return between, None

    def _seen_across(self, barriers: tuple[Barrier | None, ...], square: Place) -> tuple[Place, ...]:
        layout = self._layout
        sides = (side for side in layout.sides(square) if layout.terrain[side] not in _OPAQUE)
        return tuple(side for side in sides if layout.barrier(square, side) in barriers)


@lru_cache(maxsize=10_000)
def _course(across: int, down: int, width: int) -> tuple[tuple[int, tuple[int, ...]], ...]:
    """Return a line's strides from square to square, with those to its side squares where it cuts a corner."""
    sideways, onward = (1 if across > 0 else -1), (width if down > 0 else -width)
    strides: list[tuple[int, tuple[int, ...]]] = []
    columns = rows = 0
    while columns < abs(across) or rows < abs(down):
        # Which comes first, the next column's edge or the next row's? Cross-multiplied, to stay exact.
        lead = (2 * columns + 1) * abs(down) - (2 * rows + 1) * abs(across)
        strides.append((sideways * (lead <= 0) + onward * (lead >= 0), (sideways, onward) if lead == 0 else ()))
        columns, rows = columns + (lead <= 0), rows + (lead >= 0)
    return tuple(strides)


def _obscuring(layout: Layout) -> list[PlaceSet]:
    """Return the squares with a sight penalty of at least 1, then of at least 2, and so on."""
    worst = max(rules.sight_penalty for rules in TERRAIN.values())
    return [
        union(layout.squares_of[terrain] for terrain, rules in TERRAIN.items() if rules.sight_penalty > level)
        for level in range(worst)
    ]
