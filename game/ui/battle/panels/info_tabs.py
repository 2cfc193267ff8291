"""The panel that shows the recap, the log or the roster, by three tabs."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import partial

from game.match import Step
from game.text import say
from game.ui.battle.info.news import NewsItem, ranked_news
from game.ui.battle.info.widgets import is_cramped, with_key
from game.ui.battle.interactive_screen import InteractiveScreen
from game.ui.battle.panels.recap import recap_list
from game.ui.battle.panels.roster import roster_rows
from game.ui.kit import Clickable, Column, Icon, Label, Panel, Row, Scroll, Spacer, Widget, theme


class Tab(StrEnum):
    """A page of the panel."""

    RECAP = auto()
    LOG = auto()
    ROSTER = auto()


class InfoTabs:
    """Fresh news brings the recap to the front. When the player has acted, the tab that they last chose returns."""

    def __init__(self, screen: InteractiveScreen) -> None:
        self._screen = screen
        self._chosen = Tab.LOG
        self._steps: Sequence[Step] = []
        self._news: list[NewsItem] = []
        self._is_dismissed = False

    @property
    def news(self) -> list[NewsItem]:
        """The recap. There is none while an animation plays, since it would give away the dice."""
        screen = self._screen
        if screen.missed != self._steps:
            self._steps, self._news, self._is_dismissed = screen.missed, ranked_news(screen.missed, screen.view), False
        return self._news if screen.controller else []

    @property
    def tab(self) -> Tab:
        return Tab.RECAP if self.news and not self._is_dismissed else self._chosen

    def panel(self) -> Widget | None:
        screen = self._screen
        selected = self.tab is Tab.ROSTER and screen.controller and tuple(screen.controller.group)
        shown = screen.shown_view, screen.view, screen.events_shown, screen.log.length
        return screen.cached("info", self._build, self.tab, self.news, selected, *shown)

    @property
    def is_inline(self) -> bool:
        """Whether the panel goes at the end of the details' list, for want of room. The recap never does."""
        return is_cramped(self._screen) and self.tab is not Tab.RECAP

    def _choose(self, tab: Tab) -> None:
        self._is_dismissed = tab is not Tab.RECAP
        self._chosen = tab if self._is_dismissed else self._chosen

    def _build(self) -> Widget:
        screen, tabs = self._screen, [tab for tab in Tab if self.news or tab is not Tab.RECAP]
        tab_row = Row(*map(self._tab_button, tabs), Spacer(), self._again() if self.news else None, gap=1, wrap=True)
        if self.tab is Tab.RECAP:
            page = recap_list(screen, self.news)
        elif self.tab is Tab.LOG:
            page = screen.log.lines(screen.view, screen.events_shown, inline=self.is_inline)
        elif self.is_inline:
            page = Column(*roster_rows(screen), gap=0)
        else:
            page = Scroll(*roster_rows(screen), gap=0, id="roster", grow=1)
        if self.is_inline:
            return Panel(tab_row, page, gap=2, pad=(6, 4))
        # The panel's top moves with the details above it, so the tabs are at its foot.
        return Panel(page, tab_row, gap=2, pad=(6, 4), grow=1)

    def _tab_button(self, tab: Tab) -> Widget:
        title = Label(say(f"info.tabs.{tab}"), theme.CAPTION, colour=theme.BRASS if tab is self.tab else theme.DIM)
        choose = partial(self._choose, tab)
        return Clickable(title, choose, skin=theme.QUIET, pad=(6, 3), chosen=tab is self.tab, id=f"tab.{tab}")

    def _again(self) -> Widget:
        tip = with_key(self._screen, say("commands.recap"), "recap")
        return Clickable(Icon("play", 12), self._screen.show_recap, skin=theme.PLAIN, pad=(8, 3), id="recap", tip=tip)
