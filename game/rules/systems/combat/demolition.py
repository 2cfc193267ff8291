"""Knocking buildings down (F7)."""

from collections.abc import Iterator
from dataclasses import replace

from game.board.places import Place, PlaceSet, has, set_of
from game.rules.action_list import Spread
from game.rules.actions import Action, Verb
from game.rules.components.abilities import Demolition
from game.rules.components.features import Structure
from game.rules.components.units import Stat
from game.rules.events.combat import BuildingCollapsed, BuildingDamaged, FiredAtBuilding
from game.rules.hooks import BUILDING_COLLAPSED, modifiers_to
from game.rules.lookup import id_of, is_unknown, kind_of, named_place, names_of, place_of, square_of, units_in, who
from game.rules.plans import Plan, Preview
from game.rules.refusals import IllegalAction, Refusal, illegal
from game.rules.snapshots import Entity
from game.rules.systems.acting import actor, spend
from game.rules.systems.combat.fire import in_range
from game.rules.systems.combat.harm import hit, suppress
from game.rules.systems.combat.rolling import attempt, roll_shot, second_try
from game.rules.systems.concealment import reveal
from game.rules.systems.sight import squares_in_sight
from game.rules.world import World

DAMAGES_ON = 4


def list_building_shots(world: World, unit: Entity) -> Iterator[Spread]:
    if world.has(unit, Demolition):
        yield Spread(Action(Verb.FIRE, id_of(world, unit)), _targets(world, unit), world.grid)


def plan_building_shot(world: World, action: Action) -> Plan:
    unit = actor(world, action)
    square = named_place(world, action.target)
    name = world.grid.name(square)
    if square not in world.ground.building_at:
        raise illegal("F7", "no_building", square=name)
    if not world.has(unit, Demolition):
        raise illegal("F7", "cannot_demolish", unit=who(world, unit))
    if not has(_targets(world, unit), square):
        raise IllegalAction(_why_not(world, unit, square))
    modifiers = modifiers_to(world, unit, Stat.DEMOLITION)
    check = attempt(name, DAMAGES_ON, modifiers, reroll=second_try(world, unit) is not None)

    def carry_out() -> None:
        reveal(world, unit)
        result = roll_shot(world, unit, check)
        world.tell(FiredAtBuilding(who(world, unit), square_of(world, unit), name, result))
        spend(world, unit)
        if result.outcome == "hit":
            _weaken(world, square)

    def preview() -> Preview:
        falls = _structure_at(world, square)[1].strength == 1
        return Preview(check=check, buried=known_occupants(world, square) if falls else ())

    return Plan(carry_out, preview)


def collapse(world: World, square: Place) -> None:
    """Bring down the building that stands on that square."""
    entity, structure = _structure_at(world, square)
    inside = _inside(world, square)
    world.set(entity, Structure(structure.building, 0))
    world.tell(BuildingCollapsed(world.grid.name(square), names_of(world, inside)))
    buried = units_in(world, inside)
    reveal(world, *buried)
    for unit in buried:
        bury(world, unit)
    BUILDING_COLLAPSED.reached(world, inside)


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


def _weaken(world: World, square: Place) -> None:
    entity, structure = _structure_at(world, square)
    if structure.strength > 1:
        world.set(entity, replace(structure, strength=structure.strength - 1))
        world.tell(BuildingDamaged(world.grid.name(square), structure.strength - 1))
    else:
        collapse(world, square)


def _structure_at(world: World, square: Place) -> tuple[Entity, Structure]:
    return next(entry for entry in world.query(Structure) if entry[1].building == world.ground.building_at[square])


def _targets(world: World, unit: Entity) -> PlaceSet:
    ground, grid, origin = world.ground, world.grid, place_of(world, unit)
    squares = ground.indoors & in_range(world, unit)
    if origin in ground.building_at:
        squares &= ~set_of(world.board.buildings[ground.building_at[origin]].squares)
    seen = squares_in_sight(world, origin, grid.around(squares, 1))
    return squares & grid.neighbours(seen)


def _why_not(world: World, unit: Entity, square: Place) -> Refusal:
    grid, origin = world.grid, place_of(world, unit)
    if grid.level(origin) != grid.level(square):
        return Refusal("F7", "other_level")
    if world.ground.building_at.get(origin) == world.ground.building_at[square]:
        return Refusal("F7", "inside_it")
    if not has(in_range(world, unit), square):
        return Refusal("F7", "out_of_range", distance=grid.distance(origin, square), range=kind_of(world, unit).range)
    return Refusal("F7", "building_unseen", square=grid.name(square))
