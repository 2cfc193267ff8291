"""Flooding the graph outwards from a place. Floods are remembered, since few things near a unit change at a time."""

from game.board.links import USUAL_COSTS, Link, Links, MovementCosts
from game.board.memo import Memo
from game.board.places import NOWHERE, Place, PlaceSet, has, just, members, union
from game.board.terrain import Gait

_MOST_FREE_FLOODS = 20_000
_MOST_HINDERED_FLOODS = 500

_Key = tuple[Gait, Place, int, PlaceSet, PlaceSet, PlaceSet, MovementCosts]


class Flood:
    """Everywhere that a gait's everyday links lead within some points, in rings of equal cost.

    It may not enter `barred`, is bound by the zones of units that stand in `guards` (M3), and ends at `halts`.
    """

    __slots__ = ("_costs", "_gait", "_guards", "_halts", "_links", "_origin", "places", "rings")

    def __init__(self, links: Links, key: _Key) -> None:
        self._links = links
        self._gait, self._origin, points, barred, self._guards, self._halts, self._costs = key
        spread = self._spread if self._costs is USUAL_COSTS else self._spread_with_tolls
        self.rings = tuple(spread(points, ~(barred | 1 << self._origin)))
        self.places = sum(self.rings)  # They do not overlap.

    def cost_to(self, place: Place) -> int:
        here, depth = 1 << place, 0
        while not self.rings[depth] & here:
            depth += 1
        return depth

    def path_to(self, place: Place) -> tuple[Link, ...]:
        """Return a cheapest way to a place, and always the same one."""
        path: tuple[Link, ...] = ()
        cost = self.cost_to(place)
        while cost:
            before = self._place_before(place, cost) if cost > 1 else self._origin
            link = self._links.roaming_link(self._gait, before, place, self._costs)
            path, place, cost = (link, *path), before, cost - link.cost
        return path

    def _spread(self, points: int, free: PlaceSet) -> list[PlaceSet]:
        frontier, onward = 1 << self._origin, ~self._halts
        rings = [frontier]
        while len(rings) <= points and (ring := self._links.beyond(self._gait, frontier, self._guards) & free):
            rings.append(ring)
            free, frontier = free ^ ring, ring & onward
        return rings

    def _spread_with_tolls(self, points: int, free: PlaceSet) -> list[PlaceSet]:
        """Return the rings, found link by link since each has its own cost. A ring may be empty."""
        rings, frontier = [just(self._origin)] + [NOWHERE] * points, just(self._origin)
        for spent in range(points):
            for place in members(frontier):
                for to in members(self._exits(place) & free):
                    if (cost := spent + self._link(place, to).cost) <= points:
                        rings[cost] |= just(to)
            rings[spent + 1] &= free
            free, frontier = free ^ rings[spent + 1], rings[spent + 1] & ~self._halts
        return rings

    def _exits(self, place: Place) -> PlaceSet:
        return self._links.exits(self._gait, place, self._guards, self._costs)

    def _link(self, origin: Place, to: Place) -> Link:
        return self._links.roaming_link(self._gait, origin, to, self._costs)

    def _place_before(self, place: Place, cost: int) -> Place:
        """Return the place before this one on a cheapest way, choosing the path that looks most direct."""
        if self._costs is USUAL_COSTS and not self._guards:
            ways = members(self.rings[cost - 1] & self._links.entrances[self._gait][place] & ~self._halts)
        else:
            earlier = self.rings[0] | union(self.rings[:cost]) & ~self._halts
            ways = [
                before
                for before in members(earlier & self._links.adjacent[place])
                if has(self._exits(before), place) and self.cost_to(before) + self._link(before, place).cost == cost
            ]
        return ways[0] if len(ways) == 1 else self._links.grid.most_direct(self._origin, ways, place)


class Floods:
    """A cache of the floods over one graph."""

    def __init__(self, links: Links) -> None:
        self._links = links
        self._free = Memo(self._flood_freely, _MOST_FREE_FLOODS)
        self._hindered = Memo[_Key, Flood](lambda key: Flood(links, key), _MOST_HINDERED_FLOODS)

    def of(
        self,
        gait: Gait,
        origin: Place,
        points: int,
        barred: PlaceSet,
        guards: PlaceSet,
        halts: PlaceSet,
        costs: MovementCosts = USUAL_COSTS,
    ) -> Flood:
        """Return a flood. Only the units that it could meet go into the key, so distant moves do not spoil it."""
        free, margin = self._free[gait, origin, points, NOWHERE, NOWHERE, halts, costs]
        barred, guards = barred & free.places, guards & margin
        return self._hindered[gait, origin, points, barred, guards, halts, costs] if barred or guards else free

    def _flood_freely(self, key: _Key) -> tuple[Flood, PlaceSet]:
        """Return an unhindered flood, and the squares from which a guard could hinder it."""
        flood, points = Flood(self._links, key), key[2]
        return flood, self._links.grid.neighbours(union(flood.rings[:points]))
