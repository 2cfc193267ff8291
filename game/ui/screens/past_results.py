"""The screen of the player's past results."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from game.content.sides import Side
from game.saves.results import BattleResult
from game.text import say
from game.ui.kit import Anchor, Child, Column, FirstThatFits, Label, Panel, Row, Scroll, Table, Widget, theme
from game.ui.navigation import AppNavigator
from game.ui.screens.page import Page

_MOST_PROBLEMS = 5
_OUTCOMES = ("won", "lost", "drawn")
_ALONE = ("battle", "side", "opponent", *_OUTCOMES)
_HOT_SEAT = ("battle", "soviet", "german", "soviet_won", "german_won", "drawn")


class PastResultsScreen(Page):
    """Counts the battles won, lost and drawn, by battle, side and opponent."""

    def __init__(self, app: AppNavigator) -> None:
        super().__init__(app.window)
        self._results, self._damaged = app.results.read_all()

    def build(self) -> Widget:
        alone = [result for result in self._results if result.side]
        hot_seat = [result for result in self._results if not result.side]
        totals = Counter(map(_outcome, alone))
        parts: list[Child] = []
        if self._damaged:
            parts.append(Label(say("results.damaged", count=len(self._damaged)), theme.STRONG, colour=theme.DANGER))
            parts += [Label(problem, theme.NOTE) for problem in self._damaged[:_MOST_PROBLEMS]]
        if alone:
            headline = say("results.total", **{outcome: totals[outcome] for outcome in _OUTCOMES})
            parts += [Label(headline, theme.HEADING), _table(_ALONE, alone)]
        if hot_seat:
            parts += [Label(say("results.hot_seat"), theme.HEADING), _table(_HOT_SEAT, hot_seat)]
        body = Anchor(Panel(Scroll(*parts, gap=12, id="results"), look=theme.GLASS, pad=(22, 18)), x="stretch")
        return self.framed(say("results.title"), body, buttons=self.back(), width=900)


def _outcome(result: BattleResult) -> str:
    """Return how it went for the player, or of two players, for the Soviet one."""
    return "drawn" if result.winner is None else "won" if result.winner is (result.side or Side.SOVIET) else "lost"


def _pairing(result: BattleResult) -> tuple[str, ...]:
    if result.side is None:
        return result.battle, *(result.players[side] for side in Side)
    return result.battle, say(f"results.columns.{result.side}"), result.players[result.side.enemy]


def _table(columns: Sequence[str], results: Iterable[BattleResult]) -> Widget:
    tallies: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    for result in results:
        tallies[_pairing(result)][_outcome(result)] += 1
    headings = [say(f"results.columns.{column}") for column in columns]
    rows = [[*pairing, *(str(tallies[pairing][outcome]) for outcome in _OUTCOMES)] for pairing in sorted(tallies)]
    table = Table([[Label(text, theme.CAPTION) for text in headings], *([*map(Label, row)] for row in rows)])
    lines = [
        Column(
            Label(battle, theme.STRONG),
            Row(*(Label(f"{name}: {cell}") for name, cell in zip(headings[1:], cells, strict=True)), gap=12, wrap=True),
        )
        for battle, *cells in rows
    ]
    return FirstThatFits(table, Column(*lines, gap=12))
