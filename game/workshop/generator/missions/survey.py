"""Measures a site on the links that units really use: walking distances, cover and ways in."""

from functools import cached_property
from math import inf

from game.board.ground import ground_of
from game.board.memo import Memo
from game.board.places import NOWHERE, Place, PlaceSet, just, members, regions, set_of, size, union
from game.board.terrain import TERRAIN, Gait, Terrain
from game.painting.cells import Block
from game.workshop.generator.ground import Site

_HORIZON = 26
"""In steps. Nothing further off plays a part in a battle."""
_DETOUR = 2
"""A route this many steps longer than the shortest is still one that troops would take."""
_GUN_RANGE = 3
_YARD = 30
"""Open ground of no more squares than this is a yard, and leads nowhere."""


class Walks:
    """How many steps a rifle squad needs from some squares to any other. Rubble, which ends a move, counts double."""

    def __init__(self, rings: list[PlaceSet]) -> None:
        self._within = rings

    def within(self, steps: int) -> PlaceSet:
        return self._within[min(steps, len(self._within) - 1)] if steps >= 0 else NOWHERE

    def to(self, goal: PlaceSet) -> float:
        return next((steps for steps, reached in enumerate(self._within) if reached & goal), inf)


class Survey:
    """The measures of one site."""

    def __init__(self, site: Site) -> None:
        self.site, self.board, self.grid = site, site.board, site.board.grid
        self.ground = ground = ground_of(site.board)
        self.street_level, self.sewer_level = site.board.streets
        self.standing = ground.footing[Gait.FOOT] & ~ground.squares_of[Terrain.CONDUIT]
        self.street = self.standing & self.grid.whole_level(self.street_level)
        self.sewer = self.standing & self.grid.whole_level(self.sewer_level)
        self.hatches = set_of(end for hatch in site.board.hatches for end in (hatch.top, hatch.bottom))
        self.cover = union(ground.squares_of[terrain] for terrain, rules in TERRAIN.items() if rules.defence)
        self.walks: Memo[PlaceSet, Walks] = Memo(self._walk)
        self.standing_in: Memo[Block, PlaceSet] = Memo(self._standing_in)
        """Where units can stand within a block, in the street and in the sewers."""

    def steps(self, start: PlaceSet, goal: PlaceSet) -> float:
        return self.walks[start].to(goal)

    def nearest(self, start: Place, among: PlaceSet, number: int) -> PlaceSet:
        """Return at least that many of some squares, the nearest to a place, or else nothing."""
        rings = (self.walks[just(start)].within(steps) & among for steps in range(number))
        return next((ring for ring in rings if size(ring) >= number), NOWHERE)

    def routes(self, start: PlaceSet, goal: PlaceSet) -> PlaceSet:
        """Return the squares of every route that is not much longer than the shortest."""
        longest = int(min(self.steps(start, goal), _HORIZON)) + _DETOUR
        out, back = self.walks[start], self.walks[goal]
        return union(out.within(steps) & back.within(longest - steps) for steps in range(longest + 1))

    def cover_on_the_way(self, start: PlaceSet, goal: PlaceSet) -> float:
        """Return the share of the routes to a goal that is in cover or underground."""
        routes = self.routes(start, goal)
        return size(routes & (self.cover | self.sewer)) / max(1, size(routes))

    def steps_by_sewer(self, start: PlaceSet, goal: PlaceSet) -> float:
        """Return the length of the way to a goal by the hatch that is nearest to it."""
        hatch = min(self.board.hatches, key=lambda hatch: self.steps(goal, just(hatch.top)))
        return self.steps(start & self.sewer, just(hatch.bottom)) + 1 + self.steps(goal, just(hatch.top))

    def steps_to_a_hatch(self, start: PlaceSet) -> float:
        return self.steps(start, self.hatches)

    def can_drive(self, start: PlaceSet, goal: PlaceSet) -> bool:
        """Return whether tanks can get from the better part of a zone's open street to near a goal."""
        open_street = start & self.street & self.ground.footing[Gait.TRACKED]
        near = self.ground.around(goal, _GUN_RANGE)
        served = union(roads for roads in self._roads if roads & near and size(roads) > _YARD)
        return 2 * size(open_street & served) > size(open_street)

    @cached_property
    def _roads(self) -> list[PlaceSet]:
        drivable = self.street & self.ground.footing[Gait.TRACKED]
        return list(regions(drivable, self.ground.links.roaming[Gait.TRACKED].__getitem__))

    def exposure(self, zone: PlaceSet, enemy: PlaceSet) -> float:
        """Return the share of a zone that is in sight of some square of the enemy's."""
        return size(union(self.ground.sight.among(square, zone) for square in members(enemy))) / size(zone)

    def _standing_in(self, block: Block) -> PlaceSet:
        cells = [cell for cell in block.cells if self.grid.contains(*cell)]
        return set_of(self.grid.place(level, *cell) for level in self.board.streets for cell in cells) & self.standing

    def _walk(self, start: PlaceSet) -> Walks:
        onward, slow = self.ground.links.roaming[Gait.FOOT], self.ground.ends_move
        rings, frontier, held_up = [start], start, NOWHERE
        while len(rings) <= _HORIZON and frontier | held_up:
            new = union(onward[place] for place in members(frontier)) & ~rings[-1]
            rings.append(rings[-1] | new)
            frontier, held_up = new & ~slow | held_up, new & slow
        return Walks(rings)
