"""Building a unit's `Mover`: what other units, and the ways in, put in its way."""

from typing import NamedTuple

from game.board.links import Link, LinkKind
from game.board.places import NOWHERE, just, members, set_of
from game.board.terrain import Gait
from game.content.sides import Side
from game.rules.components.units import Ambush, BeganSubmerged, Locomotion, Position, Suppressed
from game.rules.hooks import MOVER
from game.rules.mover import ANY_WAY, Mover
from game.rules.queries import is_infantry, side_of, unit_ref
from game.rules.refusals import Refusal
from game.rules.snapshots import Entity
from game.rules.systems.movement.solo import ways_down
from game.rules.systems.stats import move_points
from game.rules.systems.zones import deployment_squares, zones_of
from game.rules.world import World, derived_from_unit

CREEP_POINTS = 2


class Traits(NamedTuple):
    """The facts about a unit that decide how it moves."""

    side: Side
    gait: Gait
    points: int
    on_foot: bool
    may_surface: bool


class Traffic:
    """What other units put in the way of one side's."""

    __slots__ = ("barred_on_foot", "guards", "no_room")

    def __init__(self, world: World, side: Side) -> None:
        occupancy = world.occupancy
        enemies = occupancy.of[side.enemy]
        self.no_room = enemies | occupancy.of[side] & ~world.ground.submerged
        """Where they cannot stop, and a vehicle cannot pass (M2, W1)."""
        self.barred_on_foot = enemies | occupancy.vehicles
        self.guards = enemies & occupancy.steady_infantry


def mover_for(world: World, unit: Entity, *, creeping: bool = False, points_given_up: int = 0) -> Mover:
    """Return the mover for a unit as things stand."""
    side, gait, points, on_foot, may_surface = traits_of(world, unit)
    ground, traffic, position = world.ground, Traffic(world, side), world.components[unit].get(Position)
    start = position.place if position else None
    occupied = traffic.no_room if start is None else traffic.no_room & ~just(start)
    if creeping or points_given_up:
        points = min(points, CREEP_POINTS) if creeping else max(0, points - points_given_up)
    barred, guards = (traffic.barred_on_foot, traffic.guards) if on_foot else (occupied, NOWHERE)
    mover = Mover(ground, gait, start, points, ANY_WAY, barred, occupied, guards, ground.ends_move, may_surface)
    for amend in MOVER.by_features[world.features]:
        mover = amend(world, mover, unit)
    if start is None:
        return _from_reserve(world, unit, mover)
    if side in world.config.solo and (forced := tuple(way for _, way in ways_down(world, unit, mover, ()))):
        return mover._replace(openings=forced)
    return mover


def why_no_creep(world: World, unit: Entity) -> Refusal | None:
    components = world.components[unit]
    if Ambush not in components:
        return Refusal("S2", "cannot_creep", unit=unit_ref(world, unit))
    if Suppressed in components:
        return Refusal("S2", "too_shaken_to_creep", unit=unit_ref(world, unit))
    position = components.get(Position)
    return Refusal("W5", "under_water") if position and world.grid.is_submerged(position.place) else None


@derived_from_unit
def traits_of(world: World, unit: Entity) -> Traits:
    return Traits(
        side_of(world, unit),
        world.get(unit, Locomotion).gait,
        move_points(world, unit),
        is_infantry(world, unit),
        world.has(unit, BeganSubmerged),
    )


def _from_reserve(world: World, unit: Entity, mover: Mover) -> Mover:
    """Return the mover with each way onto the board as an opening (R5)."""
    zones = [zone.name for zone in zones_of(world, side_of(world, unit))]
    mouths = set_of(mouth.square for mouth in world.board.mouths if mouth.entry in zones)
    ways_in = deployment_squares(world, unit) & world.grid.rim | mouths & world.ground.footing[mover.gait]
    steps = (Link(LinkKind.ENTER, to, 1 + mover.costs.toll(to, to)) for to in members(ways_in & ~mover.barred))
    return mover._replace(openings=tuple((step,) for step in steps if step.cost <= mover.points))
