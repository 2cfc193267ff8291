"""Where a unit can get to, remembered by all that it depends on.

In supply every unit's moves are listed again after each one, and most of them are as they were.
"""

from functools import lru_cache
from typing import NamedTuple

from game.board.ground import Ground
from game.board.places import NOWHERE, Place, PlaceSet, just
from game.board.terrain import Gait
from game.rules.components.units import Position
from game.rules.hooks import MOVER
from game.rules.mover import ANY_WAY, Mover
from game.rules.snapshots import Entity
from game.rules.systems.movement.reach import Reach
from game.rules.systems.movement.traffic import CREEP_POINTS, Traffic, mover_for, traits_of
from game.rules.world import World

Range = tuple[PlaceSet, PlaceSet]
"""The places that it could stop in if they were empty: by walking, and by creeping."""

_Walker = tuple[Ground, Gait, Place, int, bool]
"""The ground, and a unit's gait, its place, its points and whether it may surface."""


class _Unhindered(NamedTuple):
    """A range on an empty board, and the only places where other units could change it."""

    range: Range
    passed: PlaceSet
    guarded_from: PlaceSet
    detour_ends: PlaceSet


def range_of(world: World, unit: Entity, traffic: Traffic) -> Range:
    side, gait, points, on_foot, may_surface = traits_of(world, unit)
    position = world.components[unit].get(Position)
    if position is None or MOVER.by_features[world.features] or side in world.config.solo:
        # More than traffic may hinder these: the ways in, a feature, a hatch at hand.
        walk = Reach(mover_for(world, unit))
        return _range(walk, walk if walk.mover.openings is ANY_WAY else Reach(mover_for(world, unit, creeping=True)))
    walker = world.ground.standing, gait, position.place, points, may_surface
    free, passed, guarded_from, detour_ends = _unhindered(walker)
    barred = (traffic.barred_on_foot if on_foot else traffic.no_room) & passed
    guards = traffic.guards & guarded_from if on_foot else NOWHERE
    occupied = traffic.no_room & detour_ends
    return _hindered(walker, barred, occupied, guards) if barred or guards or occupied else free


@lru_cache(maxsize=20_000)
def _unhindered(walker: _Walker) -> _Unhindered:
    ground, _, start, points, _ = walker
    reach = _reach(walker, NOWHERE, NOWHERE, NOWHERE)
    passed = reach.places & ~just(start)
    guarded_from = ground.grid.neighbours(reach.within(points - 1))
    detour_ends = passed & ground.links.detour_ends if reach.places & ground.links.forks else NOWHERE
    return _Unhindered(_range(reach, reach), passed, guarded_from, detour_ends)


@lru_cache(maxsize=256)
def _hindered(walker: _Walker, barred: PlaceSet, occupied: PlaceSet, guards: PlaceSet) -> Range:
    reach = _reach(walker, barred, occupied, guards)
    return _range(reach, reach)


def _reach(walker: _Walker, barred: PlaceSet, occupied: PlaceSet, guards: PlaceSet) -> Reach:
    ground, gait, start, points, may_surface = walker
    return Reach(Mover(ground, gait, start, points, ANY_WAY, barred, occupied, guards, ground.ends_move, may_surface))


def _range(walk: Reach, creep: Reach) -> Range:
    mover = walk.mover
    footing = mover.ground.footing[mover.gait]
    elsewhere = footing if mover.start is None else footing & ~(1 << mover.start)
    return walk.places & elsewhere, creep.within(CREEP_POINTS) & footing
