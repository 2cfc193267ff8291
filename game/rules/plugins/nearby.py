"""Questions about units that several plug-ins ask."""

from game.board.places import Place, PlaceSet, just
from game.board.terrain import Gait
from game.content.kinds import UnitClass
from game.content.sides import Side
from game.rules.components.units import Locomotion, Position, Rolling, Strength
from game.rules.lookup import kind_of, units_in
from game.rules.systems.acting import units_to_act
from game.rules.world import Entity, World


def is_heavy(world: World, unit: Entity) -> bool:
    return kind_of(world, unit).unit_class is UnitClass.HEAVY


def is_sapper(world: World, unit: Entity) -> bool:
    return world.find(unit, Locomotion) == Locomotion(Gait.BURROWING)


def may_survive_a_hit(world: World, unit: Entity) -> bool:
    """As far as a view knows."""
    return world.find(unit, Strength) != Strength(1)


def beside(world: World, place: Place) -> PlaceSet:
    """The eight squares round it, whatever walls stand there."""
    return world.grid.within(place, 1) & ~just(place)


def neighbours(world: World, side: Side, place: Place) -> list[Entity]:
    """That side's units next to the place."""
    return units_in(world, beside(world, place) & world.occupancy.of[side])


def free_to_act(world: World) -> list[Entity]:
    """The units on the board that may begin an action now."""
    return [unit for unit in units_to_act(world) if world.has(unit, Position) and not world.has(unit, Rolling)]
