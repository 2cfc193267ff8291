"""Each side's first strategy cards are free: one for the Soviets, and three for the Germans."""

from game.content.sides import Side
from game.features.options.command.rules import DRAW_PRICE, cards_drawn
from game.rules.feature import OptionalRule
from game.rules.world import World

RULE = OptionalRule("starting_cards", source="tide_of_iron", number=52, needs_rules=("command",))
FREE_CARDS = {Side.SOVIET: 1, Side.GERMAN: 3}


def free_cards_left(world: World, side: Side) -> int:
    return max(0, FREE_CARDS[side] - cards_drawn(world, side))


@RULE.on(DRAW_PRICE)
def _waive_the_price(world: World, price: int, side: Side) -> int:
    return 0 if free_cards_left(world, side) else price
