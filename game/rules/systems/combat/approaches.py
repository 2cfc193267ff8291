"""Where a unit can assault from, and how it gets there (A1, H2, M5, W4)."""

from collections.abc import Iterator
from typing import NamedTuple

from game.board.links import LinkKind
from game.board.places import Place, PlaceSet, members, union
from game.rules.mover import Mover, Route, uses_overflow
from game.rules.systems.movement.reach import Branch, Reach


class Approach(NamedTuple):
    """A way to reach a square from which a target can be assaulted."""

    origin: Place
    target: Place
    branch: Branch

    @property
    def route(self) -> Route:
        return self.branch.route_to(self.origin)

    @property
    def effort(self) -> tuple[bool, int, int]:
        """A sort key: no overflow first, then the cheapest, then head-on rather than at a slant."""
        across, down = self.branch.mover.ground.grid.offset(self.origin, self.target)
        return uses_overflow(self.branch.opening), self.branch.cost_to(self.origin), abs(across) + abs(down)


def approaches(mover: Mover, targets: PlaceSet) -> list[Approach]:
    """Return the easiest approach to each target from each square, easiest first."""
    reach, ground = Reach(mover), mover.ground
    near = ground.grid.around(targets, 1)
    if targets & (far_ends := ground.links.hatch_ends | ground.links.detour_ends):
        near |= far_ends
    if not (origins := reach.places & mover.stops & near):
        return []
    easiest: dict[tuple[Place, Place], Approach] = {}
    found = (approach for branch in reach.branches for approach in _from_branch(mover, branch, origins, targets))
    for approach in sorted(found, key=lambda approach: approach.effort):
        easiest.setdefault((approach.origin, approach.target), approach)
    return list(easiest.values())


def _from_branch(mover: Mover, branch: Branch, origins: PlaceSet, targets: PlaceSet) -> Iterator[Approach]:
    if not mover.goes_on(branch.opening) or branch.spent >= mover.points:
        return
    ground, rings = mover.ground, branch.rings
    with_a_point_left = rings[0] | union(rings[: mover.points - branch.spent]) & ~mover.halts
    for origin in members(with_a_point_left & origins):
        in_reach = ground.links.roaming[mover.gait][origin]
        if ground.grid.is_submerged(origin):
            special = mover.special_links(branch.route_to(origin))
            in_reach = special[LinkKind.SWIM] | special[LinkKind.SURFACE]
        yield from (Approach(origin, target, branch) for target in members(in_reach & targets))
