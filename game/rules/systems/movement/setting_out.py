"""What stands in a unit's way at the start of a move."""

from game.board.links import Link, LinkKind
from game.board.places import EVERYWHERE, NOWHERE, just, members, set_of
from game.content.kinds import UnitClass
from game.rules.components.units import BeganSubmerged, Locomotion, Position
from game.rules.lookup import kind_of, side_of
from game.rules.systems.figures import move_points
from game.rules.systems.movement.mover import Mover
from game.rules.systems.movement.solo import ways_down
from game.rules.systems.zones import deployment_squares, zones_of
from game.rules.world import Entity, World

CREEP_POINTS = 2


def mover_for(world: World, unit: Entity, *, creeping: bool = False) -> Mover:
    ground, occupancy, side = world.ground, world.occupancy, side_of(world, unit)
    position = world.find(unit, Position)
    others = ~just(position.place) if position else EVERYWHERE
    enemies = occupancy.of[side.enemy]
    occupied = (enemies | occupancy.of[side] & ~ground.submerged) & others
    on_foot = kind_of(world, unit).unit_class is UnitClass.INFANTRY
    points = move_points(world, unit)
    mover = Mover(
        ground,
        world.get(unit, Locomotion).gait,
        position.place if position else None,
        min(points, CREEP_POINTS) if creeping else points,
        barred=enemies | occupancy.vehicles if on_foot else occupied,
        occupied=occupied,
        guards=enemies & occupancy.steady_infantry if on_foot else NOWHERE,
        halts=ground.ends_move,
        may_surface=world.has(unit, BeganSubmerged),
    )
    if position is None:
        return _from_reserve(world, unit, mover)
    forced = tuple(way for _, way in ways_down(world, unit, mover, ()))
    return mover._replace(openings=forced) if forced else mover


def _from_reserve(world: World, unit: Entity, mover: Mover) -> Mover:
    """R5."""
    zones = [zone.name for zone in zones_of(world, side_of(world, unit))]
    mouths = set_of(mouth.square for mouth in world.board.mouths if mouth.entry in zones)
    ways_in = deployment_squares(world, unit) & world.grid.rim | mouths & world.ground.footing[mover.gait]
    squares = members(ways_in & ~mover.barred if mover.points else NOWHERE)
    return mover._replace(openings=tuple((Link(LinkKind.ENTER, square),) for square in squares))
