"""Lines of sight over the ground (L1-L4, C3, E3). Units and smoke are the rules' business."""

from copy import copy
from typing import NamedTuple

from game.board.grid import Aim
from game.board.layout import Layout
from game.board.links import LinkKind, Links
from game.board.memo import Memo
from game.board.places import NOWHERE, Place, PlaceSet, has, just, members, set_of, size, union
from game.board.skyline import Skyline
from game.board.terrain import TERRAIN, Terrain
from game.board.tracing import LevelTracer, Ray

_MOST_RAYS = 300_000
_PLACE_BITS = 32


class SightLine(NamedTuple):
    """A line of sight between two squares."""

    between: PlaceSet = NOWHERE
    """The squares whose inside it crosses, the ends left out. A sloping line passes over them, and has none."""
    penalty: int = 0
    blocked_at: Place | None = None
    """The square that stops it, or that lies behind the wall that does."""
    foot: PlaceSet = NOWHERE
    """For a sloping line, the square next to its lower end, which can obscure it but not block it (E3)."""


class Sight:
    """The lines of sight over one layout, each traced once."""

    def __init__(self, layout: Layout, links: Links) -> None:
        self._layout = layout
        self._links = links
        self._crossed: dict[int, PlaceSet] = {}
        """For open lines, by their ends, the squares between. Bare numbers give the garbage collector no work."""
        self._known: dict[Place, tuple[PlaceSet, PlaceSet]] = {}
        """For each origin, the squares not yet traced, and those found to be in sight."""
        self._tracer = LevelTracer(layout)
        self.skyline = Skyline(layout, self._tracer) if layout.board.heights or layout.board.contours else None
        """None on a flat board."""
        self._in_view = Memo(self._levels_in_view)
        self._obscuring = _obscuring(layout)
        self.blast = Memo(self._blast)
        """The squares that a blast covers (F4)."""
        self.shell_burst = Memo(self._shell_burst)
        """The squares that a shell covers, on every storey (E5)."""

    def over(self, layout: Layout) -> "Sight":
        """Return the same lines, over a layout that differs only in what obscures them."""
        sight = copy(self)
        sight._obscuring = _obscuring(layout)
        return sight

    def line(self, origin: Place, to: Place) -> SightLine:
        between, blocked_at = self._ray(origin, to)
        foot = self.skyline.foot(origin, to) if self.skyline and blocked_at is None else NOWHERE
        penalty, crossed = 0, between | foot
        for squares in self._obscuring:
            penalty += size(crossed & squares)
        return SightLine(between, penalty, blocked_at, foot)

    def scope(self, place: Place) -> PlaceSet:
        """Return every square that a line from there might reach: those of its street and storeys, less the air."""
        return self._in_view[self._layout.grid.level(place)]

    def past(self, origin: Place, candidates: PlaceSet, obstacles: PlaceSet) -> PlaceSet:
        """Return those of `candidates` to which the ground leaves a line that crosses none of `obstacles`."""
        seen = self.among(origin, candidates)
        if not (seen and obstacles & self.scope(origin) & ~just(origin)):
            return seen
        return set_of([to for to in members(seen) if not self._ray(origin, to)[0] & obstacles])

    def among(self, origin: Place, candidates: PlaceSet) -> PlaceSet:
        """Return those of `candidates` to which the ground leaves a line."""
        unasked, seen = self._known.get(origin) or (self.scope(origin), NOWHERE)
        if new := candidates & unasked:
            seen |= set_of([to for to in members(new) if self._ray(origin, to)[1] is None])
            self._known[origin] = unasked & ~new, seen
        return candidates & seen

    def _ray(self, origin: Place, to: Place) -> Ray:
        """Return what a line crosses, and what blocks it. An open one is the same from either end (L1)."""
        ends = origin << _PLACE_BITS | to if origin < to else to << _PLACE_BITS | origin
        if ends in self._crossed:
            return self._crossed[ends], None
        ray = between, blocked_at = self._trace(origin, to)
        if blocked_at is None:
            if len(self._crossed) == _MOST_RAYS:
                self._crossed.clear()
            self._crossed[ends] = between
        return ray

    def _levels_in_view(self, level: int) -> PlaceSet:
        return self._layout.board.stacked(self._layout.grid.whole_level(level)) & ~self._layout.air

    def _blast(self, aim: Aim) -> PlaceSet:
        layout, grid = self._layout, self._layout.grid
        squares = members(grid.touching(grid.corner(aim)) & ~(layout.opaque | layout.air))
        return set_of(to for to in squares if self._tracer.trace(aim.square, to, ())[1] is None)

    def _shell_burst(self, aim: Aim) -> PlaceSet:
        storeys = self._layout.board.stacked(just(aim.square)) & ~self._layout.opaque
        return union(self.blast[Aim(square, aim.quarter)] for square in members(storeys))

    def _trace(self, origin: Place, to: Place) -> Ray:
        layout, grid = self._layout, self._layout.grid
        if max(origin, to) >= grid.squares or to // grid.area not in layout.board.stacks[origin // grid.area]:
            return NOWHERE, to
        if layout.opaque & (1 << origin | 1 << to):
            return NOWHERE, None if self._along_conduit(origin, to) else to
        return self.skyline.trace(origin, to) if self.skyline else self._tracer.trace(origin, to, (origin, to))

    def _along_conduit(self, origin: Place, to: Place) -> bool:
        """Return whether a place is in sight of one in or at a conduit (C3)."""
        own = just(origin) & self._layout.squares_of[Terrain.CONDUIT]
        return has(self._links.of[LinkKind.CONDUIT][origin] | own, to)


def _obscuring(layout: Layout) -> list[PlaceSet]:
    """Return the squares with a sight penalty of at least 1, then of at least 2, and so on."""
    worst = max(rules.sight_penalty for rules in TERRAIN.values())
    return [
        union(layout.squares_of[terrain] for terrain, rules in TERRAIN.items() if rules.sight_penalty > level)
        for level in range(worst)
    ]
