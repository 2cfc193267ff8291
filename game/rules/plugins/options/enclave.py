"""A defender with nowhere to retreat may, once, hole up anywhere in its building, and deny its objectives."""

from game.board.board import Objective
from game.board.places import NOWHERE, PlaceSet, set_of, union
from game.content.sides import Side
from game.rules.components.units import Locomotion, Position
from game.rules.events.optional import Noted
from game.rules.lookup import square_of, who
from game.rules.plugins.records import is_marked, mark, marked_units, unmark
from game.rules.points import CONTROLLER, STEP_WATCHERS, UNIT_SHIFTED, WAYS_BACK, Plugin, StepHook
from game.rules.world import Entity, World

RULE = Plugin("enclave")
USED = "enclave_used"


@RULE.at(WAYS_BACK)
def _hole_up(world: World, ways: PlaceSet, defender: Entity) -> PlaceSet:
    if ways or is_marked(world, defender, USED):
        return ways
    refuges = _building_round(world, defender) & world.ground.footing[world.get(defender, Locomotion).gait]
    refuges &= ~world.occupancy.taken
    if refuges:
        mark(world, defender, USED)
        mark(world, defender, RULE.name)
        world.tell(Noted(RULE.name, "holes_up", unit=who(world, defender), square=square_of(world, defender)))
    return refuges


@RULE.at(CONTROLLER)
def _deny(world: World, controller: Side | None, objective: Objective) -> Side | None:
    denied = union(_building_round(world, unit) for unit in marked_units(world, RULE.name))
    return None if denied & set_of(objective.squares) else controller


@RULE.at(STEP_WATCHERS)
def _watch_the_enclave(world: World, unit: Entity) -> StepHook | None:
    return (lambda world, journey: _leave(world, journey.unit)) if is_marked(world, unit, RULE.name) else None


@RULE.at(UNIT_SHIFTED)
def _leave(world: World, unit: Entity) -> None:
    if not _building_round(world, unit):
        unmark(world, unit, RULE.name)


def _building_round(world: World, unit: Entity) -> PlaceSet:
    position = world.find(unit, Position)
    index = world.ground.building_at.get(position.place) if position else None
    return NOWHERE if index is None else set_of(world.board.buildings[index].squares) & world.ground.indoors
