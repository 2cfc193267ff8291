"""The collapse of a building (F7)."""

from game.board.places import Place, PlaceSet, set_of
from game.rules.components.board import Structure
from game.rules.events.combat import BuildingCollapsed
from game.rules.hooks import BUILDING_COLLAPSED
from game.rules.queries import id_of, is_unknown, names_of, units_in
from game.rules.snapshots import Entity
from game.rules.systems.concealment import reveal
from game.rules.systems.damage import hit, suppress
from game.rules.world import World


def collapse(world: World, square: Place) -> None:
    """Bring down the building that stands on that square."""
    entity, structure = structure_at(world, square)
    inside = _inside(world, square)
    world.set(entity, Structure(structure.building, 0))
    world.emit(BuildingCollapsed(world.grid.name(square), names_of(world, inside)))
    reveal(world, *units_in(world, inside))
    for unit in units_in(world, inside):
        bury(world, unit)
    BUILDING_COLLAPSED.notify(world, inside)


def bury(world: World, unit: Entity) -> None:
    """Do to a unit what a collapse does."""
    hit(world, unit)
    suppress(world, unit, 1)


def known_occupants(world: World, square: Place) -> tuple[str, ...]:
    """Return the ids of the known units in the building on that square."""
    return tuple(id_of(world, unit) for unit in units_in(world, _inside(world, square)) if not is_unknown(world, unit))


def _inside(world: World, square: Place) -> PlaceSet:
    building_at = world.ground.building_at
    return set_of(place for place, building in building_at.items() if building == building_at[square])


def structure_at(world: World, square: Place) -> tuple[Entity, Structure]:
    return next(entry for entry in world.query(Structure) if entry[1].building == world.ground.building_at[square])
