"""The one search that gives a unit's destinations and its routes."""

from collections.abc import Iterator

from game.board.links import LinkKind
from game.board.places import NOWHERE, Place, PlaceSet, has, just, members, union
from game.rules.systems.movement.mover import Mover, Route, cost_of, uses_overflow


class Flood:
    """Everywhere that everyday links lead from the end of an opening route, in rings of equal cost."""

    __slots__ = ("mover", "opening", "places", "rings", "spent")

    def __init__(self, mover: Mover, opening: Route) -> None:
        self.mover = mover
        self.opening = opening
        self.spent = cost_of(opening)
        self.places = frontier = just(mover.end_of(opening))
        self.rings = [frontier]
        if not mover.goes_on(opening):
            return
        unseen = ~mover.trodden(opening)
        for _ in range(mover.points - self.spent):
            ring = union(map(mover.exits, members(frontier))) & unseen
            if not ring:
                break
            self.rings.append(ring)
            self.places |= ring
            unseen &= ~ring
            frontier = ring & ~mover.halts

    def cost_to(self, place: Place) -> int:
        return self.spent + next(depth for depth, ring in enumerate(self.rings) if has(ring, place))

    def route_to(self, place: Place) -> Route:
        mover = self.mover
        backwards = []
        for depth in reversed(range(self.cost_to(place) - self.spent)):
            ring = self.rings[depth] & ~mover.halts if depth else self.rings[0]
            before = self._straightest(ring & mover.ground.links.adjacent[place], place)
            backwards.append(mover.link(before, place))
            place = before
        return (*self.opening, *reversed(backwards))

    def _straightest(self, candidates: PlaceSet, place: Place) -> Place:
        """Of the places that lead here, the one that makes the route look most direct."""
        grid, origin = self.mover.ground.grid, self.mover.end_of(self.opening)

        def crookedness(before: Place) -> int:
            return sum(part * part for part in (*grid.offset(origin, before), *grid.offset(before, place)))

        return min((before for before in members(candidates) if has(self.mover.exits(before), place)), key=crookedness)


class Reach:
    def __init__(self, mover: Mover) -> None:
        self.mover = mover
        self.floods = [flood for opening in mover.openings for flood in _floods(mover, opening)]
        self.places = union(flood.places for flood in self.floods)
        """Everywhere that it can get to, whether or not it may stop there."""

    @property
    def destinations(self) -> PlaceSet:
        start = NOWHERE if self.mover.start is None else just(self.mover.start)
        return self.places & self.mover.stops & ~start

    def cost_to(self, place: Place) -> int:
        return min(flood.cost_to(place) for flood in self.floods if has(flood.places, place))

    def route_to(self, place: Place) -> Route:
        """The cheapest, with an overflow only where nothing else gets there."""
        floods = (flood for flood in self.floods if has(flood.places, place))
        return min(floods, key=lambda flood: (uses_overflow(flood.opening), flood.cost_to(place))).route_to(place)


def _floods(mover: Mover, opening: Route) -> Iterator[Flood]:
    flood = Flood(mover, opening)
    yield flood
    forks = flood.places & (mover.ground.links.overflows | mover.ground.submerged)
    if opening and opening[-1].kind is LinkKind.FLUSH:
        forks |= flood.rings[0]
    for fork in members(forks):
        for route in mover.detours(flood.route_to(fork)):
            yield from _floods(mover, route)
