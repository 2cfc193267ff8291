"""Each side's deployment zones (R4, R7)."""

from game.board.board import Zone
from game.board.places import PlaceSet, set_of, union
from game.content.kinds import UnitClass
from game.content.sides import Side
from game.rules.components.battle import Zones
from game.rules.components.units import Locomotion
from game.rules.lookup import kind_of, side_of
from game.rules.world import HEADQUARTERS, Entity, World


def zones_of(world: World, side: Side) -> list[Zone]:
    held = world.get(HEADQUARTERS[side], Zones)
    return [zone for zone in world.board.zones if zone.name == held.main or zone.name in held.won]


def deployment_squares(world: World, unit: Entity) -> PlaceSet:
    """The squares of its side's zones that suit it, empty or not."""
    ground = world.ground
    on_foot = kind_of(world, unit).unit_class is UnitClass.INFANTRY
    squares = union(
        set_of(zone.squares) if on_foot or zone.vehicles else set_of(zone.squares) & ~ground.sewers
        for zone in zones_of(world, side_of(world, unit))
    )
    return squares & ground.footing[world.get(unit, Locomotion).gait]
