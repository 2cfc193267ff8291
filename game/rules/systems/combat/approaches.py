"""Where a unit can assault from, and how it gets there (A1, H2, M5, W4)."""

from collections.abc import Iterator
from typing import NamedTuple

from game.board.links import LinkKind
from game.board.places import Place, PlaceSet, members, union
from game.rules.systems.movement.mover import Mover, Route, uses_overflow
from game.rules.systems.movement.reach import Flood, Reach


class Approach(NamedTuple):
    origin: Place
    target: Place
    flood: Flood

    @property
    def route(self) -> Route:
        return self.flood.route_to(self.origin)

    @property
    def effort(self) -> tuple[bool, int, int]:
        """Least first: no overflow, then the cheapest, then head-on rather than at a slant."""
        across, down = self.flood.mover.ground.grid.offset(self.origin, self.target)
        return uses_overflow(self.flood.opening), self.flood.cost_to(self.origin), abs(across) + abs(down)


def approaches(mover: Mover, targets: PlaceSet) -> list[Approach]:
    """The easiest for each target and each square that it can be assaulted from, easiest first."""
    easiest: dict[tuple[Place, Place], Approach] = {}
    found = (approach for flood in Reach(mover).floods for approach in _from_flood(mover, flood, targets))
    for approach in sorted(found, key=lambda approach: approach.effort):
        easiest.setdefault((approach.origin, approach.target), approach)
    return list(easiest.values())


def _from_flood(mover: Mover, flood: Flood, targets: PlaceSet) -> Iterator[Approach]:
    if not mover.goes_on(flood.opening) or flood.spent >= mover.points:
        return
    ground = mover.ground
    with_a_point_left = flood.rings[0] | union(flood.rings[: mover.points - flood.spent]) & ~mover.halts
    near = union(ground.links.adjacent[target] for target in members(targets)) | ground.submerged
    for origin in members(with_a_point_left & mover.stops & near):
        in_reach = ground.links.roaming[mover.gait][origin]
        if ground.grid.is_submerged(origin):
            special = mover.special_links(flood.route_to(origin))
            in_reach = special[LinkKind.SWIM] | special[LinkKind.SURFACE]
        yield from (Approach(origin, target, flood) for target in members(in_reach & targets))
