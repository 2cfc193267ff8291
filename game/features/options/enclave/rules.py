"""A defender with nowhere to retreat may, once, hole up anywhere in its building, and deny its objectives."""

from game.board.board import Objective
from game.board.places import PlaceSet, set_of
from game.content.sides import Side
from game.rules.components.units import Locomotion, Position
from game.rules.events.event import FeatureEvent
from game.rules.feature import OptionalRule
from game.rules.hooks import CONTROLLER, STEP_WATCHERS, UNIT_SHIFTED, WAYS_BACK, StepHook
from game.rules.optional_rules import BUILDINGS
from game.rules.plans import Caveat
from game.rules.previews import warns_of_assaults
from game.rules.queries import may_survive_a_hit, place_of, square_of, unit_ref, units_in
from game.rules.registry import PUBLIC, component, status
from game.rules.snapshots import Entity
from game.rules.world import World

RULE = OptionalRule("enclave", source="lunge", number=270, matters_with=BUILDINGS)


@component("refuge", visible=PUBLIC)
class Refuge:
    """A unit has holed up, which it may do only once. Both sides know of it even if the unit conceals itself."""

    building: int | None
    """An index into `Board.buildings`, or None once it has left."""


@status("enclave")
class HoledUp:
    """It is in the building that it holed up in."""


@RULE.on(WAYS_BACK)
def _hole_up(world: World, ways: PlaceSet, defender: Entity) -> PlaceSet:
    if ways or world.has(defender, Refuge) or (building := _building_of(world, defender)) is None:
        return ways
    footing = world.ground.footing[world.get(defender, Locomotion).gait] & world.ground.indoors
    refuges = set_of(world.board.buildings[building].squares) & footing & ~world.occupancy.taken
    if refuges:
        world.set(defender, Refuge(building))
        world.set(defender, HoledUp())
        world.emit(
            FeatureEvent(RULE.name, "holes_up", unit=unit_ref(world, defender), square=square_of(world, defender))
        )
    return refuges


@RULE.on(CONTROLLER)
def _deny(world: World, controller: Side | None, objective: Objective) -> Side | None:
    for index in {world.ground.building_at.get(square) for square in objective.squares}:
        inside = () if index is None else units_in(world, set_of(world.board.buildings[index].squares))
        if any(_refuge_of(world, unit) == _building_of(world, unit) is not None for unit in inside):
            return None
    return controller


@RULE.on(STEP_WATCHERS)
def _watch_the_enclave(world: World, unit: Entity) -> StepHook | None:
    return (lambda world, move: _leave(world, move.unit)) if _refuge_of(world, unit) is not None else None


@RULE.on(UNIT_SHIFTED)
def _leave(world: World, unit: Entity) -> None:
    if world.has(unit, Position) and _refuge_of(world, unit) not in (None, _building_of(world, unit)):
        world.set(unit, Refuge(None))
        world.drop(unit, HoledUp)


@warns_of_assaults(RULE)
def _warn(world: World, _attacker: Entity, defender: Entity) -> list[Caveat]:
    could = (
        _building_of(world, defender) is not None
        and not world.has(defender, Refuge)
        and may_survive_a_hit(world, defender)
    )
    return [Caveat(RULE.name, "may")] if could else []


def _building_of(world: World, unit: Entity) -> int | None:
    return world.ground.building_at.get(place_of(world, unit))


def _refuge_of(world: World, unit: Entity) -> int | None:
    return (world.find(unit, Refuge) or Refuge(None)).building
