"""The one graph of the board. Movement, zones of control, assaults and retreats all read it."""

from collections import defaultdict
from collections.abc import Iterator
from enum import StrEnum
from functools import cache, partial
from typing import NamedTuple

from game.board.board import Barrier
from game.board.grid import AROUND, STRAIGHT
from game.board.layout import Layout
from game.board.memo import Memo
from game.board.places import NOWHERE, Place, PlaceSet, has, just, members, set_of, union
from game.board.strides import Strides
from game.board.terrain import Gait, Terrain

FLUSH_RANGE = 2


class LinkKind(StrEnum):
    """The ways of getting from one place to another."""

    STEP = "step"
    CONDUIT = "conduit"
    HATCH = "hatch"
    STAIRS = "stairs"
    DIG = "dig"
    DIVE = "dive"
    SWIM = "swim"
    SURFACE = "surface"
    FLUSH = "flush"
    WASH_UP = "wash_up"
    ENTER = "enter"
    """A reserve's first step, from off the board."""


class Link(NamedTuple):
    """One step of a route: how, where to, and for how many points."""

    kind: LinkKind
    to: Place
    cost: int = 1

    @property
    def toll(self) -> int:
        """Points beyond the usual."""
        return max(0, self.cost - 1)


class MovementCosts(NamedTuple):
    """How the ground differs from the usual for one unit."""

    tolls: tuple[tuple[PlaceSet, int], ...] = ()
    """Further points for a step into these squares."""
    crossings: frozenset[tuple[Place, Place]] = frozenset()
    """Steps that cost one point more."""
    bridged: PlaceSet = NOWHERE
    """Squares that it may cross, though it could not stand there."""
    closed: PlaceSet = NOWHERE

    def toll(self, origin: Place, to: Place) -> int:
        return sum([toll for squares, toll in self.tolls if has(squares, to)]) + ((origin, to) in self.crossings)


USUAL_COSTS = MovementCosts()


@cache
def plain_link(kind: LinkKind, to: Place) -> Link:
    """Return a link with no toll. Being washed up is free (O2)."""
    return Link(kind, to, 0 if kind is LinkKind.WASH_UP else 1)


CLIMBS = (LinkKind.HATCH, LinkKind.STAIRS)
"""The links between levels. Stairs work as a hatch does (E2)."""

_ON_FOOT = (LinkKind.STEP, LinkKind.CONDUIT, *CLIMBS)

ROAMING: dict[Gait, tuple[LinkKind, ...]] = {
    Gait.FOOT: _ON_FOOT,
    Gait.AMPHIBIOUS: (*_ON_FOOT, LinkKind.DIVE),
    Gait.BURROWING: (*_ON_FOOT, LinkKind.DIG),
    Gait.BULKY: (LinkKind.STEP,),
    Gait.WHEELED: (LinkKind.STEP,),
    Gait.TRACKED: (LinkKind.STEP,),
}
"""The links that a gait may take at any point. Swimming, surfacing and overflows depend on the move so far."""


class Links:
    """The graph of a layout. `of[kind][place]` is where links of that kind lead from a place."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.grid = layout.grid
        self._fixed: dict[tuple[LinkKind, Place], PlaceSet] = defaultdict(int)
        for kind, origin, to in self._fixed_links():
            self._fixed[kind, origin] |= just(to)
        self.of: dict[LinkKind, Memo[Place, PlaceSet]] = {
            kind: Memo(partial(self._fixed_from, kind)) for kind in LinkKind
        }
        self.of[LinkKind.STEP] = Memo(self._steps)
        self.of[LinkKind.DIG] = Memo(self._digs)
        self.of[LinkKind.WASH_UP] = Memo(self._shores)
        self.overflows = set_of(mouth.square for mouth in layout.board.mouths if mouth.overflow)
        self.hatch_ends = set_of(origin for kind, origin in self._fixed if kind in CLIMBS)
        """Both ends of every hatch and flight of stairs."""
        self.forks = self.overflows | layout.submerged
        """Where a route may leave the everyday links."""
        flushed_to = union(self.of[LinkKind.FLUSH][mouth] for mouth in members(self.overflows))
        accesses = set_of(map(self.grid.square, members(layout.submerged)))
        self.detour_ends = self.grid.around(flushed_to, 1) | accesses | layout.submerged
        """Where the other links lead."""
        self.roaming = {gait: Memo(partial(self._roaming, gait)) for gait in Gait}
        """`roaming[gait][place]`: where that gait's everyday links lead, over terrain that it may cross."""
        self.entrances = {gait: Memo(partial(self._entrances, gait)) for gait in Gait}
        """The same links the other way about: from where they lead to a place."""
        self._strides = {gait: Strides(self.roaming[gait]) for gait in Gait}
        self._between = Memo[tuple[Gait, Place, Place], Link](lambda key: self._link_between(*key))
        self.one_step = Memo[Place, PlaceSet](
            lambda place: self.of[LinkKind.STEP][place] | self.of[LinkKind.CONDUIT][place]
        )
        """The squares one step away (M1, C2), whatever their terrain."""
        self.adjacent = Memo(self._adjacent)
        """Every place from which an everyday link might lead there."""
        self.zone = Memo(self._zone)
        """The zone of control of infantry standing there (M3, M4)."""

    def exits(self, gait: Gait, place: Place, guards: PlaceSet, costs: MovementCosts = USUAL_COSTS) -> PlaceSet:
        """Return where one everyday link leads, less steps within the zone of a unit in `guards` (M3)."""
        exits = self.roaming[gait][place]
        if costs is not USUAL_COSTS:
            exits = (exits | self.of[LinkKind.STEP][place] & costs.bridged) & ~costs.closed
        # A zone is mutual: whoever has this square in its zone stands in this square's.
        if guarding := guards and guards & self.zone[place]:
            for guard in members(guarding):
                exits &= ~self.zone[guard]
        return exits

    def beyond(self, gait: Gait, places: PlaceSet, guards: PlaceSet) -> PlaceSet:
        """Return the `exits` of all these places together, at the usual costs."""
        reached = NOWHERE
        for place in members(places & self.grid.around(guards, 1)) if guards else ():
            reached |= self.exits(gait, place, guards)
            places ^= just(place)
        return reached | self._strides[gait].beyond(places)

    def roaming_link(self, gait: Gait, origin: Place, to: Place, costs: MovementCosts = USUAL_COSTS) -> Link:
        link = self._between[gait, origin, to]
        if costs is not USUAL_COSTS and link.kind is LinkKind.STEP and (toll := costs.toll(origin, to)):
            return link._replace(cost=1 + toll)
        return link

    def _link_between(self, gait: Gait, origin: Place, to: Place) -> Link:
        for kind in ROAMING[gait]:
            if has(self.of[kind][origin], to):
                return plain_link(kind, to)
        raise LookupError(f"No link leads from {self.grid.name(origin)} to {self.grid.name(to)}.")

    def _fixed_links(self) -> Iterator[tuple[LinkKind, Place, Place]]:
        layout, grid, board = self._layout, self.grid, self._layout.board
        two_way = [(LinkKind.HATCH, hatch.top, hatch.bottom) for hatch in board.hatches]
        two_way += [(LinkKind.STAIRS, stairs.top, stairs.bottom) for stairs in board.stairs]
        two_way += [(LinkKind.CONDUIT, mouth.square, mouth.front) for mouth in board.mouths]
        two_way += [(LinkKind.CONDUIT, a, b) for conduit in layout.conduits for a, b in conduit.joints]
        two_way += [(LinkKind.SWIM, grid.under(passage.a), grid.under(passage.b)) for passage in board.passages]
        for kind, a, b in two_way:
            if not layout.air & (just(a) | just(b)):  # Stairs fall with their house.
                yield kind, a, b
                yield kind, b, a
        for position in members(layout.submerged):
            yield LinkKind.DIVE, grid.square(position), position
            yield LinkKind.SURFACE, position, grid.square(position)
        for mouth in board.mouths:
            if mouth.overflow:
                for water in members(grid.within(mouth.square, FLUSH_RANGE) & layout.squares_of[Terrain.WATER]):
                    yield LinkKind.FLUSH, mouth.square, water

    def _fixed_from(self, kind: LinkKind, place: Place) -> PlaceSet:
        return self._fixed.get((kind, place), NOWHERE)

    def _steps(self, square: Place) -> PlaceSet:
        """Return the squares one step away (M1). Solid and conduit squares have no steps, in or out."""
        layout, grid = self._layout, self.grid
        if grid.is_submerged(square) or has(layout.opaque, square):
            return NOWHERE
        found = NOWHERE
        for across, down in AROUND:
            to = grid.shifted(square, (across, down))
            if to is None or has(layout.opaque, to):
                continue
            if across and down:
                free = any(self._is_free_way(square, side, to) for side in (square + across, to - across))
            else:
                free = layout.barrier(square, to) in (None, Barrier.DOOR)
            found |= just(to) if free else NOWHERE
        return found

    def _is_free_way(self, origin: Place, side: Place, to: Place) -> bool:
        layout = self._layout
        return not (has(layout.opaque, side) or layout.barrier(origin, side) or layout.barrier(side, to))

    def _digs(self, square: Place) -> PlaceSet:
        """Return the squares that a burrower can dig to (M5)."""
        layout = self._layout
        conduits = layout.squares_of[Terrain.CONDUIT]
        if not has(layout.sewers & ~conduits, square):
            return NOWHERE
        return self.grid.within(square, 1) & ~(just(square) | conduits | layout.squares_of[Terrain.WATER])

    def _shores(self, square: Place) -> PlaceSet:
        """Return where a unit in this water can be washed up (O2)."""
        water = self._layout.squares_of[Terrain.WATER]
        return self.of[LinkKind.STEP][square] & ~water if has(water, square) else NOWHERE

    def _roaming(self, gait: Gait, place: Place) -> PlaceSet:
        reached = union(self.of[kind][place] for kind in ROAMING[gait]) & self._layout.footing[gait]
        return reached | self.of[LinkKind.DIG][place] if gait is Gait.BURROWING else reached

    def _entrances(self, gait: Gait, place: Place) -> PlaceSet:
        return set_of(origin for origin in members(self.adjacent[place]) if has(self.roaming[gait][origin], place))

    def _adjacent(self, place: Place) -> PlaceSet:
        return self.grid.within(place, 1) | self.of[LinkKind.HATCH][place] | self.of[LinkKind.STAIRS][place]

    def _zone(self, square: Place) -> PlaceSet:
        narrow = self._layout.squares_of[Terrain.NARROW]
        straight = set_of(to for offset in STRAIGHT if (to := self.grid.shifted(square, offset)) is not None)
        return self.one_step[square] & (straight if has(narrow, square) else straight | ~narrow)
