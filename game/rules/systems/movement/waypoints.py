"""The cheapest legal route that passes given places in order: a move's `via`."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.board.links import LinkKind
from game.board.memo import Memo
from game.board.places import Place, has, members
from game.rules.mover import ANY_WAY, Mover, Route, cost_of
from game.rules.systems.movement.reach import Reach


def route_through(mover: Mover, waypoints: Sequence[Place]) -> Route | None:
    """Return the cheapest route through the waypoints that ends at the last, or None."""
    if len(waypoints) > mover.points + 1 or len(set(waypoints)) < len(waypoints):
        return None
    search = _Search(mover, waypoints)
    routes = (search.finish(opening, budget) for budget in range(mover.points + 1) for opening in mover.openings)
    return next(filter(None, routes), None)


class _Search:
    """A depth-first search for a route. No place may be entered twice, so the legs cannot be solved apart."""

    def __init__(self, mover: Mover, waypoints: Sequence[Place]) -> None:
        self._mover = mover
        self._waypoints = list(waypoints)
        self._reach_from = Memo[Place, Reach](lambda place: Reach(mover._replace(start=place, openings=ANY_WAY)))

    def finish(self, route: Route, budget: int) -> Route | None:
        passed = [link.to for link in route if link.to in self._waypoints]
        ahead = self._waypoints[len(passed) :]
        if passed != self._waypoints[: len(passed)] or cost_of(route) + self._at_least(route, ahead) > budget:
            return None
        if not ahead:
            return route if route[-1].to == self._waypoints[-1] else None
        return next(filter(None, (self.finish(longer, budget) for longer in self._extensions(route))), None)

    def _extensions(self, route: Route) -> Iterator[Route]:
        mover = self._mover
        if mover.goes_on(route):
            here = mover.end_of(route)
            yield from ((*route, mover.link(here, to)) for to in members(mover.exits(here) & ~mover.trodden(route)))
        yield from mover.detours(route)

    def _at_least(self, route: Route, ahead: list[Place]) -> int:
        """Return what the rest would cost if each leg could take its own cheapest way."""
        cost = 0
        for origin, to in pairwise([self._mover.end_of(route), *ahead]):
            if self._mover.ground.links.of[LinkKind.WASH_UP][origin]:
                continue  # Being washed up from here would be free.
            reach = self._reach_from[origin]
            cost += reach.cost_to(to) if has(reach.places, to) else self._mover.points + 1
        return cost
