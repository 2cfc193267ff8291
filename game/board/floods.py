"""Flooding the graph outwards from a place. Floods are remembered, since few things near a unit change at a time."""

from typing import NamedTuple

from game.board.links import Link, Links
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


class Flood:
    """Everywhere that a gait's everyday links lead within some points, in rings of equal cost."""

    __slots__ = ("_gait", "_hindrances", "_links", "_origin", "_paths", "places", "rings")

    def __init__(self, links: Links, gait: Gait, origin: Place, points: int, hindrances: Hindrances) -> None:
        self._links, self._gait, self._origin, self._hindrances = links, gait, origin, hindrances
        self._paths: dict[Place, tuple[Link, ...]] = {origin: ()}
        self.places = frontier = just(origin)
        self.rings = [frontier]
        for _ in range(points):
            ring = union([links.exits(gait, place, hindrances.guards) for place in members(frontier)])
            ring &= ~(self.places | hindrances.barred)
            if not ring:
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
            self._paths[place] = (*self.path_to(before), self._links.roaming_link(self._gait, before, place))
        return self._paths[place]

    def _place_before(self, place: Place) -> Place:
        """Of those that lead here, the one that makes the path look most direct."""
        links, depth = self._links, self.cost_to(place) - 1
        ring = self.rings[depth] & ~self._hindrances.halts if depth else self.rings[0]
        candidates = [
            before
            for before in members(ring & links.adjacent[place])
            if has(links.exits(self._gait, before, self._hindrances.guards), place)
        ]

        def crookedness(before: Place) -> int:
            (a, b), (c, d) = links.grid.offset(self._origin, before), links.grid.offset(before, place)
            return a * a + b * b + c * c + d * d

        return min(candidates, key=crookedness) if len(candidates) > 1 else candidates[0]


class Floods:
    def __init__(self, links: Links) -> None:
        self._known = Memo[tuple[Gait, Place, int, PlaceSet, PlaceSet, PlaceSet], Flood](
            lambda key: Flood(links, *key[:3], Hindrances(*key[3:])), _MOST_FLOODS
        )
        self._nearby = Memo[tuple[Place, int], PlaceSet](lambda key: links.grid.column_within(*key), _MOST_FLOODS)

    def of(self, gait: Gait, origin: Place, points: int, barred: PlaceSet, guards: PlaceSet, halts: PlaceSet) -> Flood:
        """Only the units that the unhindered flood would meet go into the key, so distant moves do not spoil it."""
        free = self._known[gait, origin, points, NOWHERE, NOWHERE, halts]
        # A guard hinders only a step from its own zone, so it stands no further off than the flood could go.
        barred, guards = barred & free.places, guards and guards & self._nearby[origin, points]
        return self._known[gait, origin, points, barred, guards, halts] if barred or guards else free
