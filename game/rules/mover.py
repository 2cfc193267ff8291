"""What a moving unit may do next, given what stands in its way (M1-M5, H1, C2, O1-O2, W2-W3)."""

from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

from game.board.ground import Ground
from game.board.links import USUAL_COSTS, Link, LinkKind, MovementCosts, plain_link
from game.board.places import NOWHERE, Place, PlaceSet, has, members
from game.board.terrain import Gait

Route = tuple[Link, ...]

_COST = attrgetter("cost")

ANY_WAY: tuple[Route, ...] = ((),)
"""The openings of a unit that may set out as it likes."""


def cost_of(route: Route) -> int:
    return sum(map(_COST, route))


def tolls_of(route: Route) -> tuple[int, ...]:
    return tuple([link.toll for link in route])


def uses_overflow(route: Route) -> bool:
    return any(link.kind is LinkKind.FLUSH for link in route)


class Mover(NamedTuple):
    """A unit about to move: its start, its points, and all that stands in its way.

    Each obstacle is a field of its own, so that a refusal can find the culprit by lifting one at a time.
    """

    ground: Ground
    gait: Gait
    start: Place | None
    """None for a reserve."""
    points: int
    openings: tuple[Route, ...] = ANY_WAY
    """Every route begins with one of these: a reserve's way in, or a solo unit's way down."""
    barred: PlaceSet = NOWHERE
    """Places that it may not pass through."""
    occupied: PlaceSet = NOWHERE
    """Places that it may not stop in."""
    guards: PlaceSet = NOWHERE
    """Enemies whose zones of control bind it."""
    halts: PlaceSet = NOWHERE
    """Squares that end a move."""
    may_surface: bool = False
    costs: MovementCosts = USUAL_COSTS

    @property
    def stops(self) -> PlaceSet:
        return self.ground.footing[self.gait] & ~self.occupied

    def with_toll(self, squares: PlaceSet, toll: int) -> "Mover":
        return self._replace(costs=self.costs._replace(tolls=(*self.costs.tolls, (squares, toll))))

    def end_of(self, route: Route) -> Place:
        here = route[-1].to if route else self.start
        assert here is not None, "a reserve's every route has an opening"
        return here

    def trodden(self, route: Route) -> PlaceSet:
        places = NOWHERE if self.start is None else 1 << self.start
        for link in route:
            places |= 1 << link.to
        return places

    def exits(self, place: Place) -> PlaceSet:
        """Return where one everyday link leads from there."""
        return self.ground.links.exits(self.gait, place, self.guards, self.costs) & ~self.barred

    def goes_on(self, route: Route) -> bool:
        """Return whether everyday links may follow this route, points allowing."""
        if not route:
            return True
        kind, place, _ = route[-1]
        if kind is LinkKind.FLUSH:
            return self.gait is Gait.AMPHIBIOUS
        return kind not in (LinkKind.SURFACE, LinkKind.WASH_UP) and not has(self.halts, place)

    def special_links(self, route: Route) -> dict[LinkKind, PlaceSet]:
        """Return the links that depend on how it came, whoever stands at their far ends."""
        place, links = self.end_of(route), self.ground.links.of
        came_by = route[-1].kind if route else None
        if came_by is LinkKind.FLUSH and self.gait is not Gait.AMPHIBIOUS:
            return {LinkKind.WASH_UP: links[LinkKind.WASH_UP][place] & self.ground.footing[self.gait]}
        return {
            LinkKind.FLUSH: links[LinkKind.FLUSH][place],
            LinkKind.SWIM: NOWHERE if came_by is LinkKind.SWIM else links[LinkKind.SWIM][place],
            LinkKind.SURFACE: links[LinkKind.SURFACE][place] if self.may_surface else NOWHERE,
        }

    def detours(self, route: Route) -> list[Route]:
        """Return the route, one special link longer in each way that it can be."""
        free = ~(self.occupied | self.trodden(route))
        left = self.points - cost_of(route)
        return [
            (*route, link)
            for kind, places in self.special_links(route).items()
            if places
            for to in members(places & free)
            if (link := plain_link(kind, to)).cost <= left
        ]

    def link(self, origin: Place, to: Place) -> Link:
        return self.ground.links.roaming_link(self.gait, origin, to, self.costs)


@dataclass(slots=True)
class MoveInProgress:
    """A move in progress, which a handler may cut short or divert after any step."""

    unit: int
    mover: Mover
    ahead: list[Link]
    behind: list[Link] = field(default_factory=list)
    interrupted: bool = False
    hatches_rolled: set[Place] = field(default_factory=set)
    sent_down_to: Place | None = None
    """The hatchway that D1 or a roll is taking it to."""

    def divert(self, route: Route = ()) -> None:
        self.ahead = list(route)
        self.interrupted = True
