"""Which bonus cards are no reason to keep a phase open."""

from collections.abc import Iterator

from game.content.cards import Card
from game.features.cards.bonuses.rules import FEATURE
from game.rules.views.view import View
from game.ui.hooks import CARD_CAN_WAIT


@FEATURE.on(CARD_CAN_WAIT)
def _while_no_shot_is_coming(view: View, card: Card) -> Iterator[bool]:
    """Let a card that helps a shot wait, unless a face-down card, such as Overwatch, might fire first."""
    side = view.to_act
    if side is None or view.cards(side).laid:
        return
    if card.effect in ("fire_bonus", "volley"):
        yield True
    elif card.effect == "reroll":  # A later order is as good a time to lay it.
        others = (unit for unit in view.units.values() if unit.side is side and unit.id != view.active)
        yield any(isinstance(unit.order, int) and not (unit.spent or unit.destroyed) for unit in others)
