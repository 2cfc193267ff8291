"""Each side's standing orders in the briefing, and a banner when one gives further tokens."""

from collections.abc import Iterator

from game.features.options.standing_orders.rules import RULE, standing_orders
from game.rules.views.view import View
from game.scenario.scenario import StandingOrder
from game.text import say
from game.text.names import name_of
from game.ui.battle.animation.clip import NOTE_CLIPS, announce
from game.ui.hooks import FURTHER_TERMS

for _order in (StandingOrder.DESPERATE_DEFENDERS, StandingOrder.SEIZE_THE_INITIATIVE):
    NOTE_CLIPS[RULE.name, _order] = announce


@RULE.on(FURTHER_TERMS, RULE.order - 1)
def _list_them(view: View) -> Iterator[str]:
    for side, order in standing_orders(view.world):
        yield say(f"options.terms.standing_orders.{order}", side=name_of("sides", side))
