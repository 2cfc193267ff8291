"""A defender with nowhere to retreat may, once, hole up anywhere in its building, and deny its objectives."""

from game.board.board import Objective
from game.board.places import PlaceSet, set_of
from game.content.sides import Side
from game.rules.components.units import Locomotion, Position
from game.rules.events.optional import Noted
from game.rules.lookup import id_of, place_of, side_of, square_of, units_in, who
from game.rules.plans import Caveat
from game.rules.plugins.nearby import may_survive_a_hit
from game.rules.plugins.records import add_to_tally, mark, tally, unmark
from game.rules.plugins.telling import warns_of_assaults
from game.rules.points import CONTROLLER, STEP_WATCHERS, UNIT_SHIFTED, WAYS_BACK, Plugin, StepHook
from game.rules.world import Entity, World

RULE = Plugin("enclave")
_LEFT = -1


@RULE.at(WAYS_BACK)
def _hole_up(world: World, ways: PlaceSet, defender: Entity) -> PlaceSet:
    if ways or _refuge(world, defender) or not (number := _building_number(world, defender)):
        return ways
    footing = world.ground.footing[world.get(defender, Locomotion).gait] & world.ground.indoors
    refuges = set_of(world.board.buildings[number - 1].squares) & footing & ~world.occupancy.taken
    if refuges:
        _set_refuge(world, defender, number)
        mark(world, defender, RULE.name)
        world.tell(Noted(RULE.name, "holes_up", unit=who(world, defender), square=square_of(world, defender)))
    return refuges


@RULE.at(CONTROLLER)
def _deny(world: World, controller: Side | None, objective: Objective) -> Side | None:
    for index in {world.ground.building_at.get(square) for square in objective.squares}:
        inside = () if index is None else units_in(world, set_of(world.board.buildings[index].squares))
        if any(_refuge(world, unit) == _building_number(world, unit) > 0 for unit in inside):
            return None
    return controller


@RULE.at(STEP_WATCHERS)
def _watch_the_enclave(world: World, unit: Entity) -> StepHook | None:
    return (lambda world, journey: _leave(world, journey.unit)) if _refuge(world, unit) > 0 else None


@RULE.at(UNIT_SHIFTED)
def _leave(world: World, unit: Entity) -> None:
    if world.has(unit, Position) and 0 < _refuge(world, unit) != _building_number(world, unit):
        _set_refuge(world, unit, _LEFT)
        unmark(world, unit, RULE.name)


@warns_of_assaults(RULE)
def _warn(world: World, _attacker: Entity, defender: Entity) -> list[Caveat]:
    could = _building_number(world, defender) and not _refuge(world, defender) and may_survive_a_hit(world, defender)
    return [Caveat(RULE.name, "may")] if could else []


def _building_number(world: World, unit: Entity) -> int:
    """From 1, or 0 out of doors."""
    return world.ground.building_at.get(place_of(world, unit), -1) + 1


def _refuge(world: World, unit: Entity) -> int:
    """The number of the building that it holed up in, `_LEFT`, or 0 if it never has.

    It is a tally, and not a mark, so that both sides still know of it if the unit conceals itself.
    """
    return tally(world, side_of(world, unit), f"refuge of {id_of(world, unit)}")


def _set_refuge(world: World, unit: Entity, number: int) -> None:
    add_to_tally(world, side_of(world, unit), f"refuge of {id_of(world, unit)}", number - _refuge(world, unit))
