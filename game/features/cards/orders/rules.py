"""Cards that change a side's orders."""

from collections.abc import Iterator
from itertools import combinations

from game.content.cards import Card
from game.content.sides import Side
from game.rules.components.units import Token
from game.rules.queries import id_of, roster, survivors
from game.rules.systems.card_targets import NOTHING, ListedTargets, TargetKind, Targets
from game.rules.systems.cards import CardEffect, CardPlay, add_card_effects
from game.rules.systems.orders import add_orders
from game.rules.world import World


def _token_pairs(world: World, side: Side, _: Card) -> Iterator[Targets]:
    """Yield each pair of units that have shown no token, and have at least one between them."""
    tokens = {unit: world.find(unit, Token) for unit in survivors(world, side)}
    for one, other in combinations([unit for unit, token in tokens.items() if not (token and token.shown)], 2):
        if tokens[one] or tokens[other]:
            yield id_of(world, one), id_of(world, other)


def _swap_tokens(play: CardPlay) -> None:
    world = play.world
    one, other = (roster(world)[unit_id] for unit_id in play.targets)
    for unit, token in ((one, world.find(other, Token)), (other, world.find(one, Token))):
        if token:
            world.set(unit, token)
        else:
            world.drop(unit, Token)


def _extra_order(play: CardPlay) -> None:
    add_orders(play.world, play.side, play.card.amount)


add_card_effects(
    swap_tokens=CardEffect(ListedTargets(TargetKind.TWO_FRIENDS, _token_pairs), _swap_tokens, secret_targets=True),
    extra_order=CardEffect(NOTHING, _extra_order),
)
