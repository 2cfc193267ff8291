"""What stands in a unit's way at the start of a move."""

from typing import NamedTuple

from game.board.links import Link, LinkKind
from game.board.places import NOWHERE, Place, just, members, set_of
from game.board.terrain import Gait
from game.content.sides import Side
from game.rules.components.units import BeganSubmerged, Locomotion, Position
from game.rules.lookup import is_infantry, side_of
from game.rules.points import MOVER
from game.rules.systems.figures import move_points
from game.rules.systems.movement.mover import ANY_WAY, Mover
from game.rules.systems.movement.solo import ways_down
from game.rules.systems.zones import deployment_squares, zones_of
from game.rules.world import Entity, World, derived_from_entity

CREEP_POINTS = 2


class _Traits(NamedTuple):
    side: Side
    gait: Gait
    start: Place | None
    points: int
    on_foot: bool
    may_surface: bool


def mover_for(world: World, unit: Entity, *, creeping: bool = False, points_given_up: int = 0) -> Mover:
    side, gait, start, points, on_foot, may_surface = _traits(world, unit)
    ground, occupancy = world.ground, world.occupancy
    enemies = occupancy.of[side.enemy]
    occupied = enemies | occupancy.of[side] & ~ground.submerged
    if start is not None:
        occupied &= ~just(start)
    if creeping or points_given_up:
        points = min(points, CREEP_POINTS) if creeping else max(0, points - points_given_up)
    barred = enemies | occupancy.vehicles if on_foot else occupied
    guards = enemies & occupancy.steady_infantry if on_foot else NOWHERE
    mover = Mover(ground, gait, start, points, ANY_WAY, barred, occupied, guards, ground.ends_move, may_surface)
    if world.plugins:
        mover = MOVER.amend(world, mover, unit)
    if start is None:
        return _from_reserve(world, unit, mover)
    if side in world.setting.solo and (forced := tuple(way for _, way in ways_down(world, unit, mover, ()))):
        return mover._replace(openings=forced)
    return mover


@derived_from_entity
def _traits(world: World, unit: Entity) -> _Traits:
    position = world.find(unit, Position)
    return _Traits(
        side_of(world, unit),
        world.get(unit, Locomotion).gait,
        position.place if position else None,
        move_points(world, unit),
        is_infantry(world, unit),
        world.has(unit, BeganSubmerged),
    )


def _from_reserve(world: World, unit: Entity, mover: Mover) -> Mover:
    """R5."""
    zones = [zone.name for zone in zones_of(world, side_of(world, unit))]
    mouths = set_of(mouth.square for mouth in world.board.mouths if mouth.entry in zones)
    ways_in = deployment_squares(world, unit) & world.grid.rim | mouths & world.ground.footing[mover.gait]
    steps = (Link(LinkKind.ENTER, to, mover.going.toll(to, to)) for to in members(ways_in & ~mover.barred))
    return mover._replace(openings=tuple((step,) for step in steps if step.cost <= mover.points))
