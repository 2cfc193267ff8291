"""Each side's deployment zones (R4, R7)."""

from collections.abc import Mapping

from game.board.board import Zone
from game.board.places import EVERYWHERE, PlaceSet, set_of, union
from game.content.sides import Side
from game.rules.components.battle import Zones
from game.rules.components.units import Locomotion
from game.rules.hooks import DEPLOYMENT_SQUARES, FOOTING
from game.rules.queries import is_infantry, side_of
from game.rules.snapshots import Entity
from game.rules.world import HEADQUARTERS, World, derived


def zones_of(world: World, side: Side) -> list[Zone]:
    held = world.get(HEADQUARTERS[side], Zones)
    return [zone for zone in world.board.zones if zone.name == held.main or zone.name in held.won]


def deployment_squares(world: World, unit: Entity) -> PlaceSet:
    """Return the squares of its side's zones that suit a unit, empty or not."""
    on_foot = is_infantry(world, unit)
    squares = _zone_squares(world)[side_of(world, unit), on_foot] & footing_of(world, unit)
    return DEPLOYMENT_SQUARES.apply(world, squares, unit)


def footing_of(world: World, unit: Entity) -> PlaceSet:
    return FOOTING.apply(world, world.ground.footing[world.components[unit][Locomotion].gait], unit)


@derived(Zones)
def _zone_squares(world: World) -> Mapping[tuple[Side, bool], PlaceSet]:
    """Return the squares of each side's zones, for infantry and for vehicles."""
    return {
        (side, on_foot): union(
            set_of(zone.squares) & (EVERYWHERE if on_foot or zone.vehicles else ~world.ground.sewers)
            for zone in zones_of(world, side)
        )
        for side in Side
        for on_foot in (True, False)
    }
