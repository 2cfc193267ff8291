"""The one search that gives a unit's destinations and its routes."""

from itertools import pairwise

from game.board.links import LinkKind
from game.board.places import NOWHERE, Place, PlaceSet, has, just, members
from game.rules.systems.movement.mover import Mover, Route, cost_of, uses_overflow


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
        self.flood = mover.ground.floods.of(mover.gait, origin, points, barred, mover.guards, mover.halts)

    def cost_to(self, place: Place) -> int:
        return self.spent + self.flood.cost_to(place)

    def route_to(self, place: Place) -> Route:
        path = self.mover.end_of(self.opening), *self.flood.path_to(place)
        return (*self.opening, *[self.mover.link(here, there) for here, there in pairwise(path)])


class Reach:
    __slots__ = ("branches", "mover", "places")

    def __init__(self, mover: Mover) -> None:
        self.mover = mover
        self.branches: list[Branch] = []
        self.places = NOWHERE
        """Everywhere that it can get to, whether or not it may stop there."""
        for opening in mover.openings:
            self._explore(opening)

    @property
    def destinations(self) -> PlaceSet:
        start = NOWHERE if self.mover.start is None else just(self.mover.start)
        return self.places & self.mover.stops & ~start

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

    def _explore(self, opening: Route) -> None:
        branch, ground = Branch(self.mover, opening), self.mover.ground
        self.branches.append(branch)
        self.places |= branch.flood.places
        forks = branch.flood.places & ground.links.forks
        if opening and opening[-1].kind is LinkKind.FLUSH:
            forks |= just(opening[-1].to)
        if forks:
            for fork in members(forks):
                for route in self.mover.detours(branch.route_to(fork)):
                    self._explore(route)
