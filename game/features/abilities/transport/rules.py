"""Transport (M6): a half-track carries one infantry unit, or tows a bulky one."""

from collections.abc import Iterator
from typing import Any

from game.board.links import LinkKind
from game.board.places import NOWHERE, Place, PlaceSet, has, just, members
from game.board.terrain import Gait
from game.rules.action_list import ActionGroup
from game.rules.actions import Action, declare_verb
from game.rules.checks import total
from game.rules.components.battle import Phase
from game.rules.components.units import Aboard, Decoy, Position, Spent
from game.rules.events.event import Event, UnitRef
from game.rules.feature import CORE, Feature, Order
from game.rules.hooks import UNIT_DESTROYED, VIEW_DATA, action_handler
from game.rules.mover import ANY_WAY, Mover, cost_of, tolls_of
from game.rules.plans import Plan, Preview
from game.rules.queries import (
    carrier_of,
    clock,
    id_of,
    is_infantry,
    kind_of,
    named_place,
    passenger_of,
    place_of,
    side_of,
    unit_on_board,
    unit_ref,
)
from game.rules.refusals import IllegalAction, Refusal, illegal
from game.rules.registry import PUBLIC, ability, event
from game.rules.snapshots import Entity
from game.rules.systems.acting import active_unit, actor, each_unit, has_supply_move, spend
from game.rules.systems.combat.approaches import Approach, approaches
from game.rules.systems.concealment import reveal
from game.rules.systems.damage import hit, suppress
from game.rules.systems.movement.solo import rolls_on_route
from game.rules.systems.movement.traffic import mover_for
from game.rules.systems.movement.walking import embark, legs_of, shift, walk
from game.rules.systems.stats import cover_at
from game.rules.world import World

FEATURE = Feature("transport", Order.ABILITY)
BOARD = declare_verb("board", "unit", "target")
UNLOAD = declare_verb("unload", "unit", "target")
_PHASES = (Phase.ACTIVATION, Phase.SUPPLY)


@ability("transport")
class Transport:
    """It may carry or tow one infantry unit (M6)."""


@event("boarded", visible=PUBLIC)
class Boarded(Event):
    """A unit got on a vehicle, or was hitched to it."""

    unit: UnitRef
    vehicle: UnitRef
    towed: bool = False

    def _variant(self) -> str:
        return "towed" if self.towed else "carried"


@event("unloaded", visible=PUBLIC)
class Unloaded(Event):
    """A passenger left its vehicle, by choice or because that was destroyed."""

    unit: UnitRef
    vehicle: UnitRef
    square: str
    wrecked: bool = False

    def _variant(self) -> str:
        return "wrecked" if self.wrecked else "by_choice"


def is_towed(world: World, unit: Entity) -> bool:
    return kind_of(world, unit).gait is Gait.BULKY


# Boarding


def way_aboard(world: World, unit: Entity, vehicle: Entity) -> Approach | Refusal:
    """Return how a unit would get to a vehicle with a point left to board it, or why it cannot board."""
    if not is_infantry(world, unit) or world.has(unit, Decoy):
        return Refusal("M6", "only_infantry_rides", unit=unit_ref(world, unit))
    if side_of(world, vehicle) is not side_of(world, unit) or not world.has(vehicle, Transport):
        return Refusal("M6", "no_transport", unit=unit_ref(world, vehicle))
    if passenger_of(world, vehicle) is not None:
        return Refusal("M6", "transport_full", unit=unit_ref(world, vehicle))
    mover, place = mover_for(world, unit), place_of(world, vehicle)
    beside = world.ground.links.of[LinkKind.STEP][place]
    ways = (way for way in approaches(mover, just(place)) if has(beside, way.origin))
    return next(ways, None) or Refusal("M6", "transport_too_far", unit=unit_ref(world, vehicle))


def list_boarding(world: World, unit: Entity) -> Iterator[Action]:
    for vehicle in sorted(world.holders(Transport)):
        if world.has(vehicle, Position) and isinstance(way_aboard(world, unit, vehicle), Approach):
            yield Action(BOARD, id_of(world, unit), id_of(world, vehicle))


def _list_all_boarding(world: World) -> list[Action | ActionGroup]:
    return list(each_unit(list_boarding)(world)) if world.holders(Transport) else []


@action_handler(FEATURE, BOARD, _PHASES, _list_all_boarding)
def _plan_boarding(world: World, action: Action) -> Plan:
    unit, vehicle = actor(world, action), unit_on_board(world, action.target)
    way = way_aboard(world, unit, vehicle)
    if isinstance(way, Refusal):
        raise IllegalAction(way)
    mover, route = way.branch.mover, way.route

    def carry_out() -> None:
        reveal(world, unit)
        spend(world, unit)
        if walk(world, unit, mover_for(world, unit), route):
            world.emit(Boarded(unit_ref(world, unit), unit_ref(world, vehicle), is_towed(world, unit)))
            embark(world, unit, vehicle)

    def preview() -> Preview:
        rolls = rolls_on_route(world, unit, mover, route)
        return Preview(route=legs_of(world, route), cost=cost_of(route) + 1, tolls=tolls_of(route), hatch_rolls=rolls)

    return Plan(carry_out, preview)


# Getting off


def _stepping_off(world: World, unit: Entity, place: Place) -> Mover:
    return mover_for(world, unit)._replace(start=place, points=1, openings=ANY_WAY, guards=NOWHERE)


def squares_beside(world: World, unit: Entity, place: Place) -> PlaceSet:
    """Return the empty squares that a passenger could step to from a vehicle on that place."""
    mover = _stepping_off(world, unit, place)
    return mover.exits(place) & mover.stops & world.ground.links.of[LinkKind.STEP][place]


def _disembark(world: World, passenger: Entity, place: Place) -> None:
    """Put a passenger on its vehicle's square, from which it has to be moved at once."""
    world.drop(passenger, Aboard)
    world.set(passenger, Position(place))


def _carrier(world: World, passenger: Entity) -> Entity:
    vehicle = carrier_of(world, passenger)
    if vehicle is None:
        raise illegal("M6", "not_aboard", unit=unit_ref(world, passenger))
    return vehicle


def passengers_to_act(world: World) -> list[Entity]:
    """Return the passengers that may get off now: the active one or, in supply, those that have yet to move."""
    active, side = active_unit(world), clock(world).side
    riding = (unit for unit in sorted(world.holders(Aboard)) if side_of(world, unit) is side)
    if active is not None:
        return [unit for unit in riding if unit == active and not world.has(unit, Spent)]
    return [unit for unit in riding if has_supply_move(world, unit)]


def _list_unloading(world: World) -> Iterator[ActionGroup]:
    for unit in passengers_to_act(world):
        squares = squares_beside(world, unit, place_of(world, _carrier(world, unit)))
        yield ActionGroup(Action(UNLOAD, id_of(world, unit)), squares, world.grid)


@action_handler(FEATURE, UNLOAD, _PHASES, _list_unloading, requires=Aboard)
def _plan_unloading(world: World, action: Action) -> Plan:
    unit = actor(world, action, may_be_aboard=True)
    vehicle, square = _carrier(world, unit), named_place(world, action.target)
    place = place_of(world, vehicle)
    if not has(squares_beside(world, unit, place), square):
        raise illegal("M6", "cannot_unload_there", square=world.grid.name(square))
    mover = _stepping_off(world, unit, place)
    route = (mover.link(place, square),)

    def carry_out() -> None:
        _disembark(world, unit, place)
        world.emit(Unloaded(unit_ref(world, unit), unit_ref(world, vehicle), world.grid.name(square)))
        if not walk(world, unit, mover, route):
            spend(world, unit)

    return Plan(carry_out, lambda: Preview(route=legs_of(world, route)))


@FEATURE.on(UNIT_DESTROYED)
def _bail_out(world: World, vehicle: Entity, place: Place) -> None:
    """Put the passenger out in the best cover beside the wreck, or with no room there, on the wreck itself."""
    if (unit := passenger_of(world, vehicle)) is None:
        return
    squares = members(squares_beside(world, unit, place))
    square = max(squares, key=lambda each: total(cover_at(world, each)), default=place)
    _disembark(world, unit, place)
    world.emit(Unloaded(unit_ref(world, unit), unit_ref(world, vehicle), world.grid.name(square), wrecked=True))
    shift(world, unit, square)
    if world.has(unit, Position):
        hit(world, unit)
    suppress(world, unit, 1)


@CORE.on(VIEW_DATA)
def _list_passengers(world: World, data: dict[str, Any]) -> dict[str, Any]:
    return data | {"aboard": {id_of(world, unit): aboard.vehicle for unit, aboard in world.query(Aboard)}}
