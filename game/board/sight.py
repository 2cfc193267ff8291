"""Lines of sight over the ground (L1-L4, C3). Units and smoke are the rules' business."""

from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

from game.board.board import Barrier
from game.board.grid import Aim
from game.board.layout import Layout
from game.board.links import LinkKind, Links
from game.board.memo import Memo
from game.board.places import NOWHERE, Place, PlaceSet, has, just, members, set_of, size, union
from game.board.terrain import TERRAIN, Terrain

_MOST_RAYS = 300_000
_OPAQUE = frozenset(terrain for terrain, rules in TERRAIN.items() if rules.blocks_sight)


class Line(NamedTuple):
    between: PlaceSet = NOWHERE
    """The squares whose inside it crosses, the ends left out."""
    penalty: int = 0
    blocked_at: Place | None = None
    """The square that stops it, or that lies behind the wall that does."""


class Sight:
    def __init__(self, layout: Layout, links: Links) -> None:
        self._layout = layout
        self._links = links
        self._rays = Memo[tuple[Place, Place], Line](lambda ends: self._trace(*ends, openings=True), _MOST_RAYS)
        self._known: dict[Place, tuple[PlaceSet, PlaceSet]] = {}
        """For each origin, the squares not yet traced, and those found to be in sight."""
        self._obscuring = _obscuring(layout)
        self.blast = Memo(self._blast)
        """The squares that a blast covers (F4)."""

    def over(self, layout: Layout) -> "Sight":
        """The same lines, over a layout that differs only in what obscures them."""
        sight = copy(self)
        sight._obscuring = _obscuring(layout)
        return sight

    def line(self, origin: Place, to: Place) -> Line:
        between, _, blocked_at = ray = self._rays[origin, to]
        penalty = 0
        for squares in self._obscuring:
            penalty += size(between & squares)
        return Line(between, penalty, blocked_at) if penalty else ray

    def past(self, origin: Place, candidates: PlaceSet, obstacles: PlaceSet) -> PlaceSet:
        """Those of `candidates` to which the ground leaves a line that crosses none of `obstacles`."""
        seen = self.among(origin, candidates)
        if not (seen and obstacles & self._level_of(origin) & ~just(origin)):
            return seen
        return set_of([to for to in members(seen) if not self._rays[origin, to].between & obstacles])

    def among(self, origin: Place, candidates: PlaceSet) -> PlaceSet:
        """Those of `candidates` to which the ground leaves a line. Each is traced once and then remembered."""
        unasked, seen = self._known.get(origin) or (self._level_of(origin), NOWHERE)
        if new := candidates & unasked:
            seen |= set_of([to for to in members(new) if self._rays[origin, to].blocked_at is None])
            self._known[origin] = unasked & ~new, seen
        return candidates & seen

    def _level_of(self, place: Place) -> PlaceSet:
        grid = self._layout.grid
        return grid.whole_level(grid.level(place))

    def _blast(self, aim: Aim) -> PlaceSet:
        grid = self._layout.grid
        squares = members(grid.touching(grid.corner(aim)) & ~self._layout.opaque)
        return set_of(to for to in squares if self._trace(aim.square, to, openings=False).blocked_at is None)

    def _trace(self, origin: Place, to: Place, *, openings: bool) -> Line:
        layout, grid = self._layout, self._layout.grid
        ends = (origin, to)
        if grid.is_submerged(max(ends)) or grid.level(origin) != grid.level(to):
            return Line(blocked_at=to)
        if layout.terrain[origin] in _OPAQUE or layout.terrain[to] in _OPAQUE:
            along_conduit = self._links.of[LinkKind.CONDUIT][origin] | just(origin) & layout.squares_of[Terrain.CONDUIT]
            return Line() if has(along_conduit, to) else Line(blocked_at=to)

        def passes(a: Place, b: Place) -> bool:
            barrier = layout.barrier(a, b)
            if layout.terrain[b] in _OPAQUE or barrier is Barrier.WALL:
                return False
            return barrier is None or (openings and (a in ends or b in ends))

        between, here = NOWHERE, origin
        for there, sides in self._squares_on_the_way(origin, to):
            if not (
                any(passes(here, side) and passes(side, there) for side in sides) if sides else passes(here, there)
            ):
                return Line(between, blocked_at=there)
            if there != to:
                between |= just(there)
            here = there
        return Line(between)

    def _squares_on_the_way(self, origin: Place, to: Place) -> Iterator[tuple[Place, tuple[Place, ...]]]:
        """Each square that the line enters, with the two side squares where it comes in exactly through a corner."""
        grid = self._layout.grid
        across, down = grid.offset(origin, to)
        sideways, onward = (1 if across > 0 else -1), (grid.width if down > 0 else -grid.width)
        here, columns, rows = origin, 0, 0
        while here != to:
            # Which comes first, the next column's edge or the next row's? Cross-multiplied, to stay exact.
            lead = (2 * columns + 1) * abs(down) - (2 * rows + 1) * abs(across)
            sides = (here + sideways, here + onward) if lead == 0 else ()
            if lead <= 0:
                here, columns = here + sideways, columns + 1
            if lead >= 0:
                here, rows = here + onward, rows + 1
            yield here, sides


def _obscuring(layout: Layout) -> list[PlaceSet]:
    """The squares with a sight penalty of at least 1, then of at least 2, and so on."""
    worst = max(rules.sight_penalty for rules in TERRAIN.values())
    return [
        union(layout.squares_of[terrain] for terrain, rules in TERRAIN.items() if rules.sight_penalty > level)
        for level in range(worst)
    ]
