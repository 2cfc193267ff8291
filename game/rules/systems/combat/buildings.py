"""The collapse of a building (F7), with all its storeys (E6)."""

from dataclasses import replace

from game.board.houses import House
from game.board.places import Place, PlaceSet, has, members
from game.rules.components.board import Structure
from game.rules.components.units import Locomotion, Position
from game.rules.events.combat import BuildingCollapsed
from game.rules.events.movement import Fell
from game.rules.hooks import BUILDING_COLLAPSED
from game.rules.queries import id_of, is_unknown, names_of, place_of, square_of, unit_ref, units_in
from game.rules.snapshots import Entity
from game.rules.systems.concealment import reveal
from game.rules.systems.damage import destroy, hit, suppress
from game.rules.systems.movement.walking import shift
from game.rules.world import World


def collapse(world: World, square: Place) -> None:
    """Bring down the house that stands on that square."""
    inside = _inside(world, square)
    set_strength(world, square, 0)
    world.emit(BuildingCollapsed(world.grid.name(square), names_of(world, inside)))
    reveal(world, *units_in(world, inside))
    buried = _known_units_in(world, inside)
    for unit in reversed(buried):  # The lowest land first.
        if has(world.ground.air, place_of(world, unit)):
            _fall(world, unit, inside)
    for unit in buried:
        if world.has(unit, Position):
            bury(world, unit)
    BUILDING_COLLAPSED.notify(world, inside)


def bury(world: World, unit: Entity) -> None:
    """Do to a unit what a collapse does."""
    hit(world, unit)
    suppress(world, unit, 1)


def known_occupants(world: World, square: Place) -> tuple[str, ...]:
    """Return the ids of the known units in the house on that square."""
    return tuple(id_of(world, unit) for unit in _known_units_in(world, _inside(world, square)))


def structures_of(world: World, house: House) -> list[tuple[Entity, Structure]]:
    """Return the structure of each of a house's storeys."""
    return [entry for entry in world.query(Structure) if entry[1].building in house.storeys]


def strength_at(world: World, square: Place) -> int:
    return structures_of(world, world.ground.house_at(square))[0][1].strength


def set_strength(world: World, square: Place, strength: int) -> None:
    """Set the strength of the house on that square, which all its storeys share."""
    for entity, structure in structures_of(world, world.ground.house_at(square)):
        world.set(entity, replace(structure, strength=strength) if strength else Structure(structure.building, 0))


def _fall(world: World, unit: Entity, rubble: PlaceSet) -> None:
    """Drop a unit on the nearest empty square of the street, in the rubble if it can be."""
    grid, below = world.grid, world.board.on_the_street(place_of(world, unit))
    footing = world.ground.footing[world.get(unit, Locomotion).gait] & ~world.ground.opaque
    empty = footing & grid.whole_level(grid.level(below)) & ~world.occupancy.taken
    if not empty:
        destroy(world, unit)
        return
    landing = min(members(empty), key=lambda square: (grid.distance(below, square), not has(rubble, square)))
    world.emit(Fell(unit_ref(world, unit), square_of(world, unit), grid.name(landing)))
    shift(world, unit, landing)


def _known_units_in(world: World, places: PlaceSet) -> list[Entity]:
    """Return the units there, less any that this world, being a view, was not told of."""
    return [unit for unit in units_in(world, places) if not is_unknown(world, unit)]


def _inside(world: World, square: Place) -> PlaceSet:
    return world.ground.house_at(square).squares & ~world.ground.opaque
