"""The briefing's sentence on winning by the number of objectives."""

from collections.abc import Iterator

from game.features.victory.objectives.rules import FEATURE
from game.rules.views.view import View
from game.text import say
from game.ui.hooks import SCORE, VICTORY_TERMS


@FEATURE.on(VICTORY_TERMS)
def _say_how_to_win(view: View) -> Iterator[str]:
    script = view.terms.script
    if not (SCORE.collect(view) or (script and (script.decides_at_end or not view.board.objectives))):
        yield say("ui.briefing.win_by_count")
