"""Flooding the graph outwards from a place. Floods are remembered, since few things near a unit change at a time."""

from typing import NamedTuple

from game.board.links import USUAL_GOING, Going, Link, Links
from game.board.memo import Memo
from game.board.places import NOWHERE, Place, PlaceSet, has, just, members, union
from game.board.terrain import Gait

_MOST_FLOODS = 20_000


class Hindrances(NamedTuple):
    barred: PlaceSet = NOWHERE
    """Places that may not be entered."""
    guards: PlaceSet = NOWHERE
    """Where units stand whose zones of control apply (M3)."""
    halts: PlaceSet = NOWHERE
    """Squares that end a move."""
    going: Going = USUAL_GOING


class Flood:
    """Everywhere that a gait's everyday links lead within some points, in rings of equal cost."""

    __slots__ = ("_gait", "_hindrances", "_links", "_origin", "_paths", "places", "rings")

    def __init__(self, links: Links, gait: Gait, origin: Place, points: int, hindrances: Hindrances) -> None:
        self._links, self._gait, self._origin, self._hindrances = links, gait, origin, hindrances
        self._paths: dict[Place, tuple[Link, ...]] = {origin: ()}
        self.places = frontier = just(origin)
        self.rings = [frontier]
        reached = [NOWHERE] * (points + 1)
        for spent in range(points):
            self._spread(frontier, spent, reached)
            ring = reached[spent + 1] & ~(self.places | hindrances.barred)
            if not (ring or any(reached[spent + 2 :])):
                break
            self.rings.append(ring)
            self.places |= ring
            frontier = ring & ~hindrances.halts

    def cost_to(self, place: Place) -> int:
        depth = 0
        while not has(self.rings[depth], place):
            depth += 1
        return depth

    def path_to(self, place: Place) -> tuple[Link, ...]:
        """A cheapest way there, and always the same one."""
        if place not in self._paths:
            before = self._place_before(place)
            self._paths[place] = (*self.path_to(before), self._link(before, place))
        return self._paths[place]

    def _spread(self, frontier: PlaceSet, spent: int, reached: list[PlaceSet]) -> None:
        """Add to `reached`, by cost, where one more link leads."""
        if self._hindrances.going is USUAL_GOING:
            reached[spent + 1] |= union([self._exits(place) for place in members(frontier)])
            return
        for place in members(frontier):
            for to in members(self._exits(place) & ~self.places):
                if (cost := spent + self._link(place, to).cost) < len(reached):
                    reached[cost] |= just(to)

    def _exits(self, place: Place) -> PlaceSet:
        return self._links.exits(self._gait, place, self._hindrances.guards, self._hindrances.going)

    def _link(self, origin: Place, to: Place) -> Link:
        return self._links.roaming_link(self._gait, origin, to, self._hindrances.going)

    def _place_before(self, place: Place) -> Place:
        """Of those on a cheapest way here, the one that makes the path look most direct."""
        grid, cost = self._links.grid, self.cost_to(place)
        earlier = self.rings[0] | union(self.rings[:cost]) & ~self._hindrances.halts
        candidates = [
            before for before in members(earlier & self._links.adjacent[place]) if has(self._exits(before), place)
        ]
        if self._hindrances.going is not USUAL_GOING:
            candidates = [each for each in candidates if self.cost_to(each) + self._link(each, place).cost == cost]

        def crookedness(before: Place) -> int:
            (a, b), (c, d) = grid.offset(self._origin, before), grid.offset(before, place)
            return a * a + b * b + c * c + d * d

        return min(candidates, key=crookedness) if len(candidates) > 1 else candidates[0]


class Floods:
    def __init__(self, links: Links) -> None:
        self._known = Memo[tuple[Gait, Place, int, PlaceSet, PlaceSet, PlaceSet, Going], Flood](
            lambda key: Flood(links, *key[:3], Hindrances(*key[3:])), _MOST_FLOODS
        )
        self._nearby = Memo[tuple[Place, int], PlaceSet](lambda key: links.grid.column_within(*key), _MOST_FLOODS)

    def of(
        self,
        gait: Gait,
        origin: Place,
        points: int,
        barred: PlaceSet,
        guards: PlaceSet,
        halts: PlaceSet,
        going: Going = USUAL_GOING,
    ) -> Flood:
        """Only the units that the unhindered flood would meet go into the key, so distant moves do not spoil it."""
        free = self._known[gait, origin, points, NOWHERE, NOWHERE, halts, going]
        # A guard hinders only a step from its own zone, so it stands no further off than the flood could go.
        barred, guards = barred & free.places, guards and guards & self._nearby[origin, points]
        return self._known[gait, origin, points, barred, guards, halts, going] if barred or guards else free
