"""Distance fields, and whatever else depends on the ground alone and so is kept from one game to the next."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import inf
from typing import NamedTuple

from game.board.board import Board
from game.board.grid import Aim, Quarter
from game.board.ground import BoardDamage, ground_of
from game.board.links import USUAL_COSTS, LinkKind, MovementCosts
from game.board.memo import Memo
from game.board.places import NOWHERE, Place, PlaceSet, has, just, members, set_of, union
from game.board.terrain import NIMBLE, Gait, Terrain
from game.rules.components.board import Breach, Repainted, Structure
from game.rules.mover import Mover
from game.rules.systems.combat.grenades import within_a_throw
from game.rules.systems.movement.reach import Reach
from game.rules.world import World, derived

DistanceField = Mapping[Place, float]
"""How many steps each place is from somewhere, delays included. A place with no way there is left out."""

# What a link is reckoned to cost beyond its own point.
_RUBBLE_DELAY = 1.0
_SURFACING_DELAY = 1.5
_WASH_UP_DELAY = 1.5

_WORTH_A_DETOUR = 3
"""The steps that a unit will add to keep off one dangerous square."""
_THICKEST_WALL = 2
_CLOSE_SUPPORT = 4
_COVERING_RANGE = 4
"""From so near, the squares just beyond the goal are still at short range."""
_FAIR_PENALTY = 1
_FIELDS_KEPT = 256
_TRAVELS_KEPT = 32


class TravelProfile(NamedTuple):
    """All that decides a unit's route: the key of a distance field."""

    gait: Gait
    short_cuts: bool = True
    """Whether it takes conduits, overflows, passages and digging."""
    costs: MovementCosts = USUAL_COSTS
    leaps: tuple[tuple[Place, Place, float], ...] = ()
    """Further ways from one place to another, and how many steps each counts for."""

    def closing(self, squares: PlaceSet) -> "TravelProfile":
        """Return the same profile with those squares impassable."""
        return self._replace(costs=self.costs._replace(closed=self.costs.closed | squares))

    def avoiding(self, squares: PlaceSet) -> "TravelProfile":
        """Return the same profile keeping off those squares, unless the way round is long."""
        tolls = (*self.costs.tolls, (squares, _WORTH_A_DETOUR))
        return self._replace(costs=self.costs._replace(tolls=tolls)) if squares else self


class TerrainAnalysis:
    """Lazily filled tables for one board, with certain buildings fallen and walls breached."""

    def __init__(self, board: Board, damage: BoardDamage) -> None:
        # Wrecks change little, and leaving them out lets one analysis last for the whole battle.
        self.ground = ground = ground_of(board, damage)
        self.around = Memo[tuple[Place, int], PlaceSet](lambda key: ground.grid.within(*key))
        self.on_the_plan = Memo[tuple[Place, int], PlaceSet](lambda key: ground.within(*key))
        """As `around`, but on the storeys above and below too."""
        self.distance = Memo[tuple[Place, Place], int](lambda ends: ground.grid.distance(*ends))
        self.reach = Memo[tuple[Gait, Place, int], PlaceSet](
            lambda key: Reach(Mover(ground, *key, halts=ground.ends_move, may_surface=True)).places
        )
        """`reach[gait, place, points]`: where a unit could get in one move if nobody stood in its way."""
        self.throws = Memo(self._throws)
        """Each area that a grenade thrown from there could cover."""
        self.firing_positions = Memo(self._firing_positions)
        """`firing_positions[gait, squares]`: where a unit could stand and have a fair shot at one of those squares."""
        self.short_cuts = ground.squares_of[Terrain.CONDUIT] | ground.squares_of[Terrain.SOLID] | ground.submerged
        self.by_a_hatch = union(ground.links.adjacent[hatch.top] for hatch in board.hatches)
        self._ways_in = Memo(self._reversed_ways, _TRAVELS_KEPT)
        self.field = lru_cache(maxsize=_FIELDS_KEPT)(self._field)
        """`field(travel, squares)`: the distance from everywhere to the nearest of those squares."""
        self.fewest_steps = lru_cache(maxsize=_FIELDS_KEPT)(self._fewest_steps)

    def way(self, travel: TravelProfile, start: Place, squares: PlaceSet) -> list[Place]:
        """Return a shortest way to the nearest of those squares, both ends included, or nothing if there is none."""
        field, grid = self.field(travel, squares), self.ground.grid
        ends, aim = {place for _, place in self._arrivals(travel.gait, squares)}, min(members(squares))
        way = [start] if start in field else []
        while way and (here := way[-1]) not in ends:
            onward = [(cost, to) for cost, places in self._ways_out(travel, here) for to in members(places)]
            onward += [(cost, to) for origin, to, cost in travel.leaps if origin == here]
            nearer = (
                (cost + travel.costs.toll(here, to) + field[to], sum(map(abs, grid.offset(to, aim))), to)
                for cost, to in onward
                if field.get(to, inf) < field[here]
            )
            way.append(min(nearer)[-1])
        return way

    def _throws(self, origin: Place) -> frozenset[PlaceSet]:
        squares = members(within_a_throw(self.ground, origin))
        return frozenset(self.ground.sight.blast[Aim(square, quarter)] for square in squares for quarter in Quarter)

    def _firing_positions(self, key: tuple[Gait, PlaceSet]) -> PlaceSet:
        (gait, squares), sight = key, self.ground.sight
        return set_of(
            place
            for square in members(squares)
            for place in members(sight.among(square, self.around[square, _COVERING_RANGE] & self.ground.footing[gait]))
            if sight.line(place, square).penalty <= _FAIR_PENALTY
        )

    def _fewest_steps(self, travel: TravelProfile, starts: PlaceSet, squares: PlaceSet) -> float:
        field = self.field(travel, squares)
        return min((field.get(start, inf) for start in members(starts)), default=inf)

    def _field(self, travel: TravelProfile, squares: PlaceSet) -> DistanceField:
        ways_in, steps = self._ways_in[travel], dict[Place, float]()
        queue = sorted(self._arrivals(travel.gait, squares))
        while queue:
            so_far, place = heapq.heappop(queue)
            if place not in steps:
                steps[place] = so_far
                for cost, before in ways_in.get(place, ()):
                    if before not in steps:
                        heapq.heappush(queue, (so_far + cost, before))
        return steps

    def _arrivals(self, gait: Gait, squares: PlaceSet) -> Iterator[tuple[float, Place]]:
        """Yield where a unit has arrived, and the steps still to go. One that cannot go indoors need only be near."""
        footing = self.ground.footing[gait]
        for square in members(self.ground.grounded(squares)):
            if has(footing, square):
                yield 0, square
            elif gait not in NIMBLE:
                near = members(self.on_the_plan[square, _CLOSE_SUPPORT] & footing)
                yield from ((self.distance[square, place], place) for place in near)
            else:
                yield from ((1, place) for place in members(self.ground.links.zone[square] & footing))

    def _reversed_ways(self, travel: TravelProfile) -> dict[Place, list[tuple[float, Place]]]:
        ground = self.ground
        allowed = ground.footing[travel.gait] & ~(NOWHERE if travel.short_cuts else self.short_cuts)
        allowed &= ~travel.costs.closed
        ways_in = defaultdict(list)
        for place, to, cost in travel.leaps:
            ways_in[to].append((cost, place))
        for place in members(allowed):
            for cost, places in self._ways_out(travel, place):
                for to in members(places & allowed):
                    delay = _RUBBLE_DELAY * has(ground.ends_move, to) + travel.costs.toll(place, to)
                    ways_in[to].append((cost + delay, place))
        return ways_in

    def _ways_out(self, travel: TravelProfile, place: Place) -> Iterator[tuple[float, PlaceSet]]:
        links, gait = self.ground.links, travel.gait
        if gait is Gait.BURROWING and not travel.short_cuts:
            gait = Gait.FOOT
        ahead = links.roaming[gait][place]
        yield 1, ahead
        if gait is Gait.BURROWING:
            for depth in range(1, _THICKEST_WALL + 1):
                earth = members(ahead & self.ground.squares_of[Terrain.SOLID])
                ahead = union(links.roaming[gait][square] for square in earth)
                yield 1 + depth, ahead & ~just(place)
        flushed_to = links.of[LinkKind.FLUSH][place]
        if gait is Gait.AMPHIBIOUS:
            yield 1, flushed_to | links.of[LinkKind.SWIM][place]
            yield 1 + _SURFACING_DELAY, links.of[LinkKind.SURFACE][place]
        elif flushed_to:
            yield 1 + _WASH_UP_DELAY, union(links.of[LinkKind.WASH_UP][water] for water in members(flushed_to))


@derived(Repainted, Structure, Breach)
def terrain_analysis(world: World) -> TerrainAnalysis:
    """Return the shared analysis of the world's board."""
    fallen = frozenset(structure.building for _, structure in world.query(Structure) if not structure.strength)
    return _shared_analysis(world.board, BoardDamage(collapsed=fallen, breaches=world.ground.breaches))


_shared_analysis = lru_cache(maxsize=8)(TerrainAnalysis)
