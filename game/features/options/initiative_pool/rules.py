"""Command points may be bid for the next turn's initiative. The larger pool has it, and is spent."""

from typing import Any

from game.content.sides import Side
from game.features.options.command.rules import add_command_points, command_points, require_command
from game.rules.actions import Action, declare_verb
from game.rules.components.battle import Phase
from game.rules.events.event import FeatureEvent
from game.rules.feature import CORE, OptionalRule
from game.rules.hooks import NEXT_INITIATIVE, VIEW_DATA, action_handler
from game.rules.plans import Caveat, Plan, Preview
from game.rules.queries import clock, is_last_turn
from game.rules.refusals import illegal
from game.rules.registry import PUBLIC, component
from game.rules.world import HEADQUARTERS, World

RULE = OptionalRule("initiative_pool", source="tide_of_iron", number=54, needs_rules=("command",))
BID = declare_verb("bid", "target")
LARGEST_BID = 6
"""In one action, which keeps the list of choices short. A side may bid again."""


@component("initiative_pool", visible=PUBLIC)
class InitiativePool:
    """The command points that a side has bid, and not yet spent."""

    points: int = 0


def pool_of(world: World, side: Side) -> int:
    return (world.find(HEADQUARTERS[side], InitiativePool) or InitiativePool()).points


def pool_lead(world: World, side: Side) -> int:
    """Return by how much a side's pool is the larger."""
    return pool_of(world, side) - pool_of(world, side.enemy)


@CORE.on(VIEW_DATA)
def _show_pools(world: World, data: dict[str, Any]) -> dict[str, Any]:
    in_play = RULE.name in world.features
    return data | {"initiative_pool": {side.value: pool_of(world, side) if in_play else None for side in Side}}


def _list_bids(world: World) -> list[Action]:
    most = 0 if is_last_turn(world) else min(LARGEST_BID, command_points(world, clock(world).side))
    return [Action(BID, target=str(points + 1)) for points in range(most)]


@action_handler(RULE, BID, (Phase.ORDERS,), _list_bids)
def _plan_bid(world: World, action: Action) -> Plan:
    side = clock(world).side
    if is_last_turn(world):
        raise illegal(RULE.name, "options.no_next_turn")
    if action.target not in [str(points + 1) for points in range(LARGEST_BID)]:
        raise illegal(RULE.name, "options.bad_bid", most=LARGEST_BID)
    points = int(action.target or 0)
    require_command(world, side, points, RULE.name)

    def carry_out() -> None:
        add_command_points(world, side, -points)
        world.set(HEADQUARTERS[side], InitiativePool(pool_of(world, side) + points))
        world.emit(FeatureEvent(RULE.name, "bid", side, count=points))

    lead = pool_lead(world, side) + points
    standing = Caveat(RULE.name, "ahead" if lead > 0 else "behind" if lead else "level", count=abs(lead))
    return Plan(carry_out, lambda: Preview(price=points, caveats=(standing,)))


@RULE.on(NEXT_INITIATIVE)
def _spend_the_larger_pool(world: World, usual: Side) -> Side:
    for side in Side:
        if pool_lead(world, side) > 0:
            world.emit(FeatureEvent(RULE.name, "won", side, count=pool_of(world, side)))
            world.drop(HEADQUARTERS[side], InitiativePool)
            return side
    return usual
