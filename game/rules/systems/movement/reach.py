"""The one search that gives a unit's destinations and its routes."""

from functools import lru_cache

from game.board.floods import Flood
from game.board.links import LinkKind
from game.board.places import Place, PlaceSet, just, members, union
from game.rules.mover import ANY_WAY, Mover, Route, cost_of, uses_overflow


class Branch:
    """An opening route, and everywhere that everyday links lead from its end."""

    __slots__ = ("_flood", "mover", "opening", "places", "rings", "spent")

    def __init__(self, mover: Mover, opening: Route) -> None:
        self.mover, self.opening, self.spent = mover, opening, cost_of(opening)
        origin = mover.end_of(opening)
        self._flood: Flood | None = None
        """None where the opening ends the move."""
        self.places = here = 1 << origin
        self.rings: tuple[PlaceSet, ...] = (here,)
        """The places by what they cost beyond the opening."""
        if self.spent < mover.points and mover.goes_on(opening):
            points, barred = mover.points - self.spent, mover.barred | mover.trodden(opening) & ~here
            flood = mover.ground.floods.of(mover.gait, origin, points, barred, mover.guards, mover.halts, mover.costs)
            self._flood, self.places, self.rings = flood, flood.places, flood.rings

    def cost_to(self, place: Place) -> int:
        return self.spent + self._flood.cost_to(place) if self._flood else self.spent

    def route_to(self, place: Place) -> Route:
        return self.opening + self._flood.path_to(place) if self._flood else self.opening


class Reach:
    """Everywhere that a mover can get to, with the cost and the route."""

    __slots__ = ("_branches", "_flood", "mover", "places")

    def __init__(self, mover: Mover) -> None:
        self.mover = mover
        self._flood: Flood | None = None
        self._branches: tuple[Branch, ...] = ()
        ground, gait, start, points, openings, barred, occupied, guards, halts, _, costs = mover
        self.places: PlaceSet
        """Everywhere that it can get to, whether or not it may stop there."""
        if start is not None and openings is ANY_WAY:
            flood = ground.floods.of(gait, start, points, barred, guards, halts, costs)
            if not flood.places & ground.links.forks:
                self._flood, self.places = flood, flood.places
                return  # The usual case: one flood says it all.
        self._branches, self.places = _search(mover._replace(occupied=occupied & ground.links.detour_ends))

    @property
    def branches(self) -> tuple[Branch, ...]:
        return (Branch(self.mover, ()),) if self._flood else self._branches

    @property
    def destinations(self) -> PlaceSet:
        mover = self.mover
        stops = self.places & mover.stops
        return stops if mover.start is None else stops & ~just(mover.start)

    def within(self, points: int) -> PlaceSet:
        """Return the places that cost no more than that."""
        if self._flood:
            return sum(self._flood.rings[: points + 1])
        return union([union(each.rings[: points + 1 - each.spent]) for each in self._branches if each.spent <= points])

    def cost_to(self, place: Place) -> int:
        return min(branch.cost_to(place) for branch in self._leading_to(place))

    def route_to(self, place: Place) -> Route:
        """Return the cheapest route, with an overflow only where nothing else gets there."""
        if self._flood:
            return self._flood.path_to(place)
        branches = self._leading_to(place)
        if len(branches) > 1:
            branches.sort(key=lambda branch: (uses_overflow(branch.opening), branch.cost_to(place)))
        return branches[0].route_to(place)

    def _leading_to(self, place: Place) -> list[Branch]:
        here = just(place)
        return [branch for branch in self.branches if branch.places & here]


@lru_cache(maxsize=256)
def _search(mover: Mover) -> tuple[tuple[Branch, ...], PlaceSet]:
    """Return a mover's branches and places. Friends hinder only detours, so one search lasts through a supply phase."""
    branches = tuple([branch for opening in mover.openings for branch in _explore(mover, opening)])
    return branches, union([branch.places for branch in branches])


def _explore(mover: Mover, opening: Route) -> list[Branch]:
    trunk = Branch(mover, opening)
    branches, forks = [trunk], trunk.places & mover.ground.links.forks
    if opening and opening[-1].kind is LinkKind.FLUSH:
        forks |= just(opening[-1].to)
    for fork in members(forks) if forks else ():
        for route in mover.detours(trunk.route_to(fork)):
            branches += _explore(mover, route)
    return branches
