"""Exits: a unit that ends a move on one of its side's may leave the board, and is no loss."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from game.board.places import Place, PlaceSet, has, union
from game.content.sides import Side
from game.features.victory.scoring.rules import score
from game.rules.action_list import ActionGroup
from game.rules.actions import Action, Verb
from game.rules.components.battle import Phase
from game.rules.components.script import Withdrawn
from game.rules.components.units import (
    UNKNOWN,
    Aboard,
    Concealed,
    Position,
    Profile,
    Reserve,
    Rolling,
    Strength,
    Suppressed,
    VehicleFault,
)
from game.rules.events.event import Event, UnitRef
from game.rules.feature import CORE, Feature, Order
from game.rules.hooks import UNIT_WITHDRAWN, VIEW_DATA, action_handler
from game.rules.plans import Caveat, Plan
from game.rules.queries import (
    clock,
    id_of,
    is_hidden,
    named_place,
    own_place,
    passenger_of,
    side_of,
    square_of,
    unit_ref,
)
from game.rules.refusals import illegal
from game.rules.registry import PUBLIC, event
from game.rules.snapshots import Entity
from game.rules.systems.acting import actor, spend, units_to_act
from game.rules.systems.concealment import reveal
from game.rules.systems.movement.moves import plan_move
from game.rules.systems.movement.ranges import range_of
from game.rules.systems.movement.traffic import Traffic
from game.rules.systems.setup.carry_over import remember_leaver
from game.rules.systems.setup.spawning import forget_identity
from game.rules.systems.stats import has_fault
from game.rules.world import World
from game.scenario.script import Exit

FEATURE = Feature("exits", Order.SCENARIO, when=lambda part: part.terms.script and part.terms.script.exits)
_PHASES = (Phase.ACTIVATION, Phase.SUPPLY)


@event("exited", visible=PUBLIC)
class Exited(Event):
    """A unit leaves the board by an exit."""

    unit: UnitRef
    square: str


def exits_of(world: World, side: Side) -> list[Exit]:
    script = world.config.terms.script
    return [way_out for way_out in script.exits if way_out.side is side] if script else []


def exit_squares(world: World, side: Side) -> PlaceSet:
    return union(way_out.places for way_out in exits_of(world, side))


def points_for_leaving(world: World, side: Side, square: Place) -> int:
    return max((way_out.points for way_out in exits_of(world, side) if has(way_out.places, square)), default=0)


def exited_units(world: World) -> list[Entity]:
    return [unit for unit, withdrawn in world.query(Withdrawn) if withdrawn.by_exit]


def withdraw(world: World, unit: Entity, *, by_exit: bool) -> None:
    """Take a unit off the board for good. One that is hidden takes its secret with it, and a vehicle its passenger."""
    if (passenger := passenger_of(world, unit)) is not None:
        withdraw(world, passenger, by_exit=by_exit)
    remember_leaver(world, unit)
    if is_hidden(world, unit):
        forget_identity(world, unit)
        world.set(unit, Profile(UNKNOWN))
    world.set(unit, Withdrawn((world.find(unit, Strength) or Strength(0)).steps, by_exit))
    world.set(unit, Strength(0))
    for component in (Position, Reserve, Aboard, Concealed, Suppressed, Rolling):
        world.drop(unit, component)
    UNIT_WITHDRAWN.notify(world, unit)


@CORE.on(VIEW_DATA)
def _show_who_left(world: World, data: dict[str, Any]) -> dict[str, Any]:
    return data | {"exited": [id_of(world, unit) for unit in exited_units(world)]}


def _list_exits(world: World) -> Iterator[ActionGroup]:
    side = clock(world).side
    squares, traffic = exit_squares(world, side), Traffic(world, side)
    for unit in units_to_act(world) if squares else ():
        within_reach = range_of(world, unit, traffic)[0] & ~traffic.no_room
        within_reach |= own_place(world, unit) if _can_set_out(world, unit) else 0
        yield ActionGroup(Action(Verb.MOVE, id_of(world, unit), exit=True), within_reach & squares, world.grid)


def _can_set_out(world: World, unit: Entity) -> bool:
    rolling = world.find(unit, Rolling)
    return not has_fault(world, unit, VehicleFault.IMMOBILE) and (rolling is None or rolling.points > 0)


def _is_an_exit(_: World, action: Action) -> bool:
    return action.exit


# Listed before ordinary moves, so that a click on an exit proposes to leave.
@action_handler(FEATURE, Verb.MOVE, _PHASES, _list_exits, claims=_is_an_exit, order=Order.CORE - 2)
def _plan_exit(world: World, action: Action) -> Plan:
    unit, square = actor(world, action), named_place(world, action.target)
    side = side_of(world, unit)
    if not has(exit_squares(world, side), square):
        raise illegal(FEATURE.name, "not_an_exit" if exits_of(world, side) else "no_exits", square=action.target)
    if action.conceal:
        raise illegal(FEATURE.name, "cannot_creep_out")
    if not _can_set_out(world, unit):
        raise illegal("U3", "immobile", unit=unit_ref(world, unit))
    if has(own_place(world, unit), square) and not action.via:
        move = Plan(lambda: spend(world, unit))
    else:
        move = plan_move(world, action._replace(exit=False))
    points = points_for_leaving(world, side, square)

    def carry_out() -> None:
        move.carry_out()
        if has(own_place(world, unit), square):
            reveal(world, unit)
            leaving = [each for each in (unit, passenger_of(world, unit)) if each is not None]
            for each in leaving:
                world.emit(Exited(unit_ref(world, each), square_of(world, unit)))
            withdraw(world, unit, by_exit=True)
            score(world, side, points * len(leaving), FEATURE.name, "exits")

    caveat = Caveat(FEATURE.name, "scores" if points else "leaves", count=points)
    return Plan(carry_out, lambda: replace(move.preview(), caveats=(caveat,)))


@action_handler(CORE, Verb.MOVE, _PHASES, None, claims=_is_an_exit, order=Order.CORE - 1)
def _refuse_exit(_: World, __: Action) -> Plan:
    """On a map without exits, refuse the word, which an ordinary move would ignore."""
    raise illegal(FEATURE.name, "no_exits")
