"""The battle log."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.painting.sprites import sprite
from game.rules.views.view import View
from game.text import say
from game.ui.battle.journal import Line, lines_of
from game.ui.battle.panels.parts import SMALL_BOLD
from game.ui.kit import Clickable, Column, Icon, Label, Panel, Picture, Row, Scroll, Stack, Widget, theme

if TYPE_CHECKING:
    from game.ui.battle.board_screen import BoardScreen

_PAGE = 20
_STYLES = {
    "plain": theme.SMALL,
    "heading": SMALL_BOLD.inked(theme.BRASS),
    "grave": SMALL_BOLD.inked("#ffb9a8"),
    "reason": theme.NOTE._replace(face="italic"),
}


class LogPanel:
    """It keeps its rows between rebuilds, which come with every square that the pointer crosses."""

    def __init__(self, point_out: Callable[[str], object]) -> None:
        self._point_out = point_out
        self.length = _PAGE
        self._view: View | None = None
        self._rows: dict[Line, Widget] = {}

    def widget(self, screen: "BoardScreen", *, inline: bool) -> Widget:
        """`inline`, in a list that scrolls already, has the newest line first."""
        if screen.view is not self._view:
            lines = lines_of(screen.log_entries(), self.length)
            self._rows = {line: self._rows.get(line) or line_row(line, self._point_out) for line in lines}
            self._view = screen.view
        rows = [row for line, row in self._rows.items() if line.number <= screen.told]
        if len(self._rows) == self.length:
            earlier = Label(say("battle.log.earlier"), theme.NOTE, align="centre")
            rows.insert(0, Clickable(earlier, self._lengthen, skin=theme.QUIET, pad=3, id="log.earlier"))
        if inline:
            return Panel(Column(*reversed(rows), gap=1), title=say("battle.log.title"), gap=3, pad=(6, 6))
        scroll = Scroll(*rows, gap=1, follow=True, id="log", grow=1)
        return Panel(scroll, title=say("battle.log.title"), gap=3, pad=(8, 6), grow=1)

    def _lengthen(self) -> None:
        self.length, self._view = self.length + 2 * _PAGE, None


def line_row(line: Line, point_out: Callable[[str], object]) -> Widget:
    signs: list[Widget] = [Picture(sprite(f"die_{line.side or 'neutral'}_{die}"), 18) for die in line.dice]
    if not signs:
        colour = theme.SIDE_COLOURS[line.side] if line.side else theme.FADED
        signs = [Stack(Icon(line.side or "dot", 12, colour), pad=(3, 2))]
    if line.style == "reason":
        signs = [Stack(Icon("right", 12, theme.FADED), pad=(3, 2))]
    row = Row(*signs, Label(line.text, _STYLES[line.style], grow=1), gap=6, align="start")
    if line.where is None:
        return Stack(row, pad=2)
    return Clickable(row, partial(point_out, line.where), skin=theme.QUIET, pad=2)
