"""Guns that can fire at buildings, and bring them down."""

from collections.abc import Iterator

from game.board.places import Place, PlaceSet, has
from game.rules.action_list import ActionGroup
from game.rules.actions import Action, Verb
from game.rules.components.battle import Phase
from game.rules.components.units import Stat, VehicleFault
from game.rules.events.event import Event, Roll, UnitRef
from game.rules.feature import Feature, Order
from game.rules.hooks import DAMAGE_CHANGED, action_handler, modifiers_to
from game.rules.plans import Plan, Preview
from game.rules.queries import has_ability, id_of, kind_of, named_place, place_of, square_of, unit_ref
from game.rules.refusals import IllegalAction, Refusal, illegal
from game.rules.registry import PUBLIC, ability, event
from game.rules.snapshots import Entity
from game.rules.systems.acting import actor, each_unit, spend
from game.rules.systems.combat.buildings import collapse, known_occupants, set_strength, strength_at
from game.rules.systems.combat.fire import in_range, is_at_a_unit
from game.rules.systems.combat.lamps import is_at_a_corner
from game.rules.systems.concealment import reveal
from game.rules.systems.damage import attempt, roll_shot, second_try
from game.rules.systems.sight import squares_in_sight
from game.rules.systems.stats import has_fault
from game.rules.world import World

FEATURE = Feature("demolition", Order.ABILITY)
DAMAGES_ON = 4


@ability("demolition")
class Demolition:
    """It may fire at buildings (F7)."""


@event("fired_at_building", visible=PUBLIC)
class FiredAtBuilding(Event):
    """A unit fired at a building."""

    unit: UnitRef
    origin: str
    square: str
    roll: Roll


@event("building_damaged", visible=PUBLIC)
class BuildingDamaged(Event):
    """A building lost strength, and still stands."""

    square: str
    strength: int


def is_at_a_square(world: World, action: Action) -> bool:
    return not (is_at_a_unit(world, action) or is_at_a_corner(world, action))


def list_building_shots(world: World, unit: Entity) -> Iterator[ActionGroup]:
    if world.has(unit, Demolition):
        yield ActionGroup(Action(Verb.FIRE, id_of(world, unit)), _targets(world, unit), world.grid)


@action_handler(
    FEATURE, Verb.FIRE, (Phase.ACTIVATION,), each_unit(list_building_shots), claims=is_at_a_square, requires=Demolition
)
def _plan_building_shot(world: World, action: Action) -> Plan:
    unit = actor(world, action)
    square = named_place(world, action.target)
    name = world.grid.name(square)
    if square not in world.ground.building_at:
        raise illegal("F7", "no_building", square=name)
    if not world.has(unit, Demolition):
        raise illegal("F7", "cannot_demolish", unit=unit_ref(world, unit))
    if not has(_targets(world, unit), square):
        raise IllegalAction(_why_not(world, unit, square))
    modifiers = modifiers_to(world, unit, Stat.DEMOLITION)
    check = attempt(name, DAMAGES_ON, modifiers, reroll=second_try(world, unit) is not None)

    def carry_out() -> None:
        reveal(world, unit)
        result = roll_shot(world, unit, check)
        world.emit(FiredAtBuilding(unit_ref(world, unit), square_of(world, unit), name, result))
        spend(world, unit)
        if result.outcome == "hit":
            _weaken(world, square)

    def preview() -> Preview:
        falls = strength_at(world, square) == 1
        return Preview(check=check, buried=known_occupants(world, square) if falls else ())

    return Plan(carry_out, preview)


def _weaken(world: World, square: Place) -> None:
    if left := strength_at(world, square) - 1:
        set_strength(world, square, left)
        world.emit(BuildingDamaged(world.grid.name(square), left))
    else:
        collapse(world, square)


def _targets(world: World, unit: Entity) -> PlaceSet:
    ground, grid, origin = world.ground, world.grid, place_of(world, unit)
    squares = ground.indoors & in_range(world, unit)
    if origin in ground.building_at:
        squares &= ~ground.house_at(origin).squares
    seen = squares_in_sight(world, origin, ground.around(squares, 1))
    return squares & world.board.stacked(grid.neighbours(seen))


def _why_not(world: World, unit: Entity, square: Place) -> Refusal:
    grid, origin = world.grid, place_of(world, unit)
    if not has(world.ground.sight.scope(origin), square):
        return Refusal("F7", "other_level")
    if origin in world.ground.building_at and has(world.ground.house_at(square).squares, origin):
        return Refusal("F7", "inside_it")
    if not has(in_range(world, unit), square):
        return Refusal("F7", "out_of_range", distance=grid.distance(origin, square), range=kind_of(world, unit).range)
    return Refusal("F7", "building_unseen", square=grid.name(square))


@FEATURE.on(DAMAGE_CHANGED)
def _follow_the_gun(world: World, unit: Entity) -> None:
    """Take the ability away with the main gun, and give it back with a repair."""
    if has_fault(world, unit, VehicleFault.GUN_LOST):
        world.drop(unit, Demolition)
    elif has_ability(kind_of(world, unit), Demolition):
        world.set(unit, Demolition())
