"""The briefing's sentence on winning by the primary objective."""

from collections.abc import Iterator

from game.features.victory.primary.rules import FEATURE
from game.rules.views.view import View
from game.text import say
from game.ui.hooks import VICTORY_TERMS


@FEATURE.on(VICTORY_TERMS)
def _say_how_to_win(view: View) -> Iterator[str]:
    yield say("ui.briefing.win_from", turn=view.terms.win_from)
