"""Placing tokens (T1)."""

from collections.abc import Mapping

from game.content.sides import Side
from game.rules.actions import Action, Verb, stock_action
from game.rules.army import MOST_TOKENS
from game.rules.components.battle import Clock, ExtraOrders
from game.rules.components.units import BLUFF, Stars, Strength, Token, TokenValue, Unit
from game.rules.events.flow import OrdersGiven, TokenPlaced
from game.rules.plans import Plan
from game.rules.queries import clock, id_of, ids, own_unit, survivors, unit_ref
from game.rules.refusals import illegal
from game.rules.world import HEADQUARTERS, World, derived


def numbered_tokens(world: World, side: Side) -> int:
    return _numbered_tokens(world)[side]


def add_orders(world: World, side: Side, count: int) -> None:
    """Give a side further numbered tokens for this turn."""
    earlier = world.find(HEADQUARTERS[side], ExtraOrders) or ExtraOrders(0)
    world.set(HEADQUARTERS[side], ExtraOrders(earlier.count + count))


@derived(Unit, Strength, Stars, ExtraOrders)
def _numbered_tokens(world: World) -> Mapping[Side, int]:
    counts = dict.fromkeys(Side, 1)
    for _, stars, identity, strength in world.query(Stars, Unit, Strength):
        counts[identity.side] += stars.count if strength.steps else 0
    for side, headquarters in HEADQUARTERS.items():
        counts[side] += extra.count if (extra := world.find(headquarters, ExtraOrders)) else 0
    return {side: min(MOST_TOKENS, count) for side, count in counts.items()}


@derived(Clock, Token, Strength, ExtraOrders)
def next_tokens(world: World) -> Mapping[str, TokenValue]:
    """Return what `order` and `bluff` would place for the side in its phase, for whichever has a token left."""
    side = clock(world).side
    ordered = set(survivors(world, side)) & world.holders(Token)
    placed = [world.components[unit][Token].value for unit in ordered]
    number = len(placed) - placed.count(BLUFF) + 1
    tokens: dict[str, TokenValue] = {Verb.ORDER: number} if number <= numbered_tokens(world, side) else {}
    return tokens if BLUFF in placed else tokens | {Verb.BLUFF: BLUFF}


def list_orders(verb: Verb, world: World) -> list[Action]:
    if verb not in next_tokens(world):
        return []
    ordered, unit_ids = world.holders(Token), ids(world)
    return [stock_action(verb, unit_ids[unit]) for unit in survivors(world, clock(world).side) if unit not in ordered]


def plan_order(world: World, action: Action) -> Plan:
    unit = own_unit(world, action.unit)
    if world.has(unit, Token):
        raise illegal("T1", "has_a_token", unit=unit_ref(world, unit))
    value = next_tokens(world).get(action.verb)
    if value is None:
        raise illegal("T1", "no_tokens_left" if action.verb == Verb.ORDER else "bluff_placed")

    def carry_out() -> None:
        world.set(unit, Token(value))
        world.emit(TokenPlaced(unit_ref(world, unit), value))

    return Plan(carry_out)


def announce_orders(world: World, side: Side) -> None:
    world.emit(
        OrdersGiven(side, tuple(id_of(world, unit) for unit in survivors(world, side) if world.has(unit, Token)))
    )
