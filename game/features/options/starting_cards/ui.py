"""The free cards in the briefing, and a warning for a player who overlooks them."""

from collections.abc import Iterator

from game.content.sides import Side
from game.features.options.command.rules import DRAW
from game.features.options.starting_cards.rules import FREE_CARDS, RULE, free_cards_left
from game.rules.views.view import View
from game.text import say
from game.ui.hooks import FURTHER_TERMS, LEFT_UNDONE


@RULE.on(FURTHER_TERMS)
def _state_the_free_cards(_: View) -> Iterator[str]:
    yield say("options.terms.starting_cards", soviet=FREE_CARDS[Side.SOVIET], german=FREE_CARDS[Side.GERMAN])


@RULE.on(LEFT_UNDONE)
def _warn_of_untaken(view: View) -> Iterator[str]:
    if view.to_act and view.actions().where(DRAW) and (left := free_cards_left(view.world, view.to_act)):
        yield say("battle.warning.free_cards", count=left)
