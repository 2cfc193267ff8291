"""The one search that gives a unit's destinations and its routes."""

from functools import lru_cache

from game.board.links import LinkKind
from game.board.places import Place, PlaceSet, has, just, members, union
from game.rules.systems.movement.mover import ANY_WAY, Mover, Route, cost_of, uses_overflow


class Branch:
    """An opening route, and everywhere that everyday links lead from its end."""

    __slots__ = ("flood", "mover", "opening", "spent")

    def __init__(self, mover: Mover, opening: Route) -> None:
        self.mover, self.opening = mover, opening
        origin, points, barred, self.spent = mover.end_of(opening), mover.points, mover.barred, 0
        if opening:
            self.spent = cost_of(opening)
            points = points - self.spent if mover.goes_on(opening) else 0
            barred |= mover.trodden(opening) & ~just(origin)
        self.flood = mover.ground.floods.of(mover.gait, origin, points, barred, mover.guards, mover.halts, mover.going)

    def cost_to(self, place: Place) -> int:
        return self.spent + self.flood.cost_to(place)

    def route_to(self, place: Place) -> Route:
        return self.opening + self.flood.path_to(place)


class Reach:
    __slots__ = ("_branches", "mover", "places")

    def __init__(self, mover: Mover) -> None:
        self.mover = mover
        self._branches: tuple[Branch, ...] | None = None
        ground, gait, start, points, openings, barred, occupied, guards, halts, _, going = mover
        self.places: PlaceSet
        """Everywhere that it can get to, whether or not it may stop there."""
        if start is not None and openings is ANY_WAY:
            self.places = ground.floods.of(gait, start, points, barred, guards, halts, going).places
            if not self.places & ground.links.forks:
                return  # The usual case: one flood says it all.
        self._branches, self.places = _search(mover._replace(occupied=occupied & ground.links.detour_ends))

    @property
    def branches(self) -> tuple[Branch, ...]:
        return (Branch(self.mover, ()),) if self._branches is None else self._branches

    @property
    def destinations(self) -> PlaceSet:
        mover = self.mover
        stops = self.places & mover.stops
        return stops if mover.start is None else stops & ~just(mover.start)

    def cost_to(self, place: Place) -> int:
        return min(branch.cost_to(place) for branch in self._leading_to(place))

    def route_to(self, place: Place) -> Route:
        """The cheapest, with an overflow only where nothing else gets there."""
        branches = self._leading_to(place)
        if len(branches) > 1:
            branches.sort(key=lambda branch: (uses_overflow(branch.opening), branch.cost_to(place)))
        return branches[0].route_to(place)

    def _leading_to(self, place: Place) -> list[Branch]:
        return [branch for branch in self.branches if has(branch.flood.places, place)]


@lru_cache(maxsize=256)
def _search(mover: Mover) -> tuple[tuple[Branch, ...], PlaceSet]:
    """Friends hinder only detours, so one search usually lasts a unit all through a supply phase."""
    branches = tuple([branch for opening in mover.openings for branch in _explore(mover, opening)])
    return branches, union([branch.flood.places for branch in branches])


def _explore(mover: Mover, opening: Route) -> list[Branch]:
    branches = [Branch(mover, opening)]
    forks = branches[0].flood.places & mover.ground.links.forks
    if opening and opening[-1].kind is LinkKind.FLUSH:
        forks |= just(opening[-1].to)
    for fork in members(forks):
        for route in mover.detours(branches[0].route_to(fork)):
            branches += _explore(mover, route)
    return branches
