"""The detonator, which blows up the primary objective's building unless it is disarmed first (V4)."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from game.board.places import Place
from game.rules.actions import Action, declare_verb
from game.rules.components.battle import Phase
from game.rules.events.event import Event, UnitRef
from game.rules.feature import Feature, Order
from game.rules.hooks import BEFORE_SET_UP, VIEW_DATA, action_handler
from game.rules.plans import Plan, Preview
from game.rules.queries import id_of, place_of, square_of, unit_ref
from game.rules.refusals import illegal
from game.rules.registry import PUBLIC, component, event
from game.rules.snapshots import Entity
from game.rules.systems.acting import actor, free_to_act, spend
from game.rules.systems.combat.buildings import collapse, known_occupants
from game.rules.world import World

FEATURE = Feature("detonator", Order.SCENARIO)
DISARM = declare_verb("disarm", "unit")
DETONATE = declare_verb("detonate", "unit")


@component("detonator", visible=PUBLIC)
class Detonator:
    """The detonator, until it is used."""

    square: Place


@event("detonator_used", visible=PUBLIC)
class DetonatorUsed(Event):
    """A unit fired or disarmed the detonator."""

    unit: UnitRef
    square: str
    detonated: bool

    def _variant(self) -> str:
        return "detonated" if self.detonated else "disarmed"


@FEATURE.on(BEFORE_SET_UP)
def _place_it(world: World) -> None:
    if world.board.detonator is not None:
        world.spawn(Detonator(world.board.detonator))


@FEATURE.on(VIEW_DATA)
def _show_it(world: World, data: dict[str, Any]) -> dict[str, Any]:
    square = detonator_square(world)
    return data | {"detonator": None if square is None else world.grid.name(square)}


def detonator_square(world: World) -> Place | None:
    return next((detonator.square for _, detonator in world.query(Detonator)), None)


def list_detonator_uses(world: World, unit: Entity) -> Iterator[Action]:
    if place_of(world, unit) == world.board.detonator and detonator_square(world) is not None:
        yield Action(DISARM, id_of(world, unit))
        if mined_square(world) is not None:
            yield Action(DETONATE, id_of(world, unit))


def _list_uses(verb: str, world: World) -> list[Action]:
    if Detonator not in world.component_types:
        return []
    return [use for unit in free_to_act(world) for use in list_detonator_uses(world, unit) if use.verb == verb]


@action_handler(FEATURE, DETONATE, (Phase.ACTIVATION, Phase.SUPPLY), partial(_list_uses, DETONATE))
@action_handler(FEATURE, DISARM, (Phase.ACTIVATION, Phase.SUPPLY), partial(_list_uses, DISARM))
def _plan_use(world: World, action: Action) -> Plan:
    unit = actor(world, action)
    if detonator_square(world) is None:
        raise illegal("V4", "no_detonator")
    if place_of(world, unit) != detonator_square(world):
        raise illegal("V4", "not_on_detonator", unit=unit_ref(world, unit))
    mined = mined_square(world) if action.verb == DETONATE else None
    if action.verb == DETONATE and mined is None:
        raise illegal("V4", "nothing_to_blow_up")

    def carry_out() -> None:
        world.drop_all(Detonator)
        world.emit(DetonatorUsed(unit_ref(world, unit), square_of(world, unit), mined is not None))
        spend(world, unit)
        if mined is not None:
            collapse(world, mined)

    return Plan(carry_out, lambda: Preview(buried=() if mined is None else known_occupants(world, mined)))


def mined_square(world: World) -> Place | None:
    squares = world.board.primary.squares if world.board.primary else ()
    return next((square for square in squares if square in world.ground.building_at), None)
