"""The layout and the controls that the book of battles shares with the list of the player's own maps."""

from functools import partial

from pyglet import clock

from game.text import say
from game.tiled.listing import Chapter, ListedBattle
from game.ui.honours import Honours
from game.ui.kit import Button, Child, Clickable, Column, Label, Panel, Row, Scroll, Widget, theme
from game.ui.navigation import AppNavigator
from game.ui.screens.book.pages import BattleEntry
from game.ui.screens.book.worker import DetailsWorker
from game.ui.screens.page import Page, main_button
from game.workshop.battle_details import BattleDetails

_POLL_SECONDS = 0.05
_STEPS = {"Up": -1, "Down": 1}
_CAMPAIGN_FRAME = theme.flat("#e8b85a0c", theme.OLD_BRASS, 5)
_ROW = theme.QUIET._replace(hover=theme.TILE.hover)


class BookPage(Page):
    """A list of chapters, beside the page of the chosen battle. Pictures appear as they are painted."""

    shade = 0.5

    def __init__(self, app: AppNavigator) -> None:
        super().__init__(app.window)
        self.app = app
        self.chapters: list[Chapter] = []
        self.details: dict[ListedBattle, BattleDetails | None] = {}
        """None for a map that cannot be read."""
        self.chosen: ListedBattle | None = None
        results, self.damaged_results = app.results.read_all()
        self.honours = Honours(results)
        self._worker, self._has_been_shown = DetailsWorker(), False

    @property
    def battles(self) -> list[ListedBattle]:
        return [battle for chapter in self.chapters for battle in chapter.battles]

    def remark(self, battle: ListedBattle) -> Child:  # noqa: ARG002
        """Return anything to add to a battle's row."""
        return None

    def page(self, battle: ListedBattle) -> list[Child]:
        return self._entry(battle).page()

    def open(self, battle: ListedBattle, *, alone: bool) -> None:
        self.app.set_up(battle.source, battle.part if alone else None)

    def entered(self) -> None:
        self.start_fetching()

    def start_fetching(self) -> None:
        clock.unschedule(self.fetch_details)
        clock.schedule_interval(self.fetch_details, _POLL_SECONDS)

    def removed(self) -> None:
        self._stop_fetching()

    def _stop_fetching(self) -> None:
        clock.unschedule(self.fetch_details)
        self._worker.close()

    def tick(self, seconds: float) -> bool:  # noqa: ARG002
        if not self._has_been_shown:
            self._has_been_shown = True
            self._reveal_chosen()
        return False

    def fetch_details(self, _seconds: float = 0) -> None:
        """Take what the worker has ready, and set it to the unread battle that is nearest to the chosen one."""
        if ready := self._worker.take():
            self.details.update(ready)
            self.refresh()
        battles = self.battles
        unread = [index for index, battle in enumerate(battles) if battle not in self.details]
        if unread and self.chosen:
            here = battles.index(self.chosen)
            self._worker.begin(battles[min(unread, key=lambda index: abs(index - here))])
        else:
            self._stop_fetching()

    def intercept(self, key: str | None) -> bool:
        """Turn the pages with Up and Down, wherever the focus is."""
        if key not in _STEPS or self.chosen is None:
            return False
        battles = self.battles
        self.chosen = battles[max(0, min(battles.index(self.chosen) + _STEPS[key], len(battles) - 1))]
        self.refresh()
        self._reveal_chosen()
        return True

    def spread(self, *after_the_list: Child) -> Widget:
        """Return the list and the page. Where they do not fit side by side, the page is under its row."""
        rows = Scroll(*map(self._chapter, self.chapters), *after_the_list, gap=4, id="contents", grow=1)
        if self.narrow or self.chosen is None:
            return Panel(rows, look=theme.GLASS, pad=8)
        page = Scroll(*self.page(self.chosen), gap=7, id=f"page.{_id(self.chosen)}", grow=1)
        return Row(
            Panel(rows, look=theme.GLASS, pad=8, grow=2),
            Panel(page, look=theme.PAPER, pad=(18, 14), grow=3),
            gap=10,
            align="stretch",
        )

    def play_buttons(self) -> list[Child]:
        if self.chosen is None:
            return []
        battle, chapter = self.chosen, self._chapter_of(self.chosen)
        whole = partial(self.open, chapter.first, alone=False)
        if not chapter.is_campaign:
            return [main_button(say("book.play"), whole)]
        can_be_alone = self._can_be_alone(battle)
        alone = Button(
            say("book.play_alone"),
            partial(self.open, battle, alone=True),
            enabled=can_be_alone,
            why_disabled=say("book.needs_survivors"),
            tip=say("book.play_alone_tip"),
            id="alone",
        )
        tip = say("book.play_campaign_tip", title=chapter.title)
        return [alone, main_button(say("book.play_campaign"), whole, tip=tip)]

    def _can_be_alone(self, battle: ListedBattle) -> bool:
        details = self.details.get(battle)
        return battle == self._chapter_of(battle).first or details is None or details.has_both_armies

    def _chapter_of(self, battle: ListedBattle) -> Chapter:
        return next(chapter for chapter in self.chapters if battle in chapter.battles)

    def _entry(self, battle: ListedBattle) -> BattleEntry:
        return BattleEntry(self._chapter_of(battle), battle, self.details.get(battle), self.honours)

    def _chapter(self, chapter: Chapter) -> Widget:
        rows = [widget for battle in chapter.battles for widget in self._row(battle)]
        if not chapter.is_campaign:
            return Column(*rows, gap=4, pad=(4, 0))
        caption = Row(Label(say("book.campaign", title=chapter.title), theme.CAPTION, grow=1), pad=(6, 2))
        return Column(caption, *rows, gap=2, pad=4, look=_CAMPAIGN_FRAME)

    def _row(self, battle: ListedBattle) -> list[Child]:
        is_chosen = battle == self.chosen
        row = Clickable(
            self._entry(battle).row(self.remark(battle)),
            partial(self._click, battle),
            skin=_ROW,
            pad=5,
            chosen=is_chosen,
            id=f"battle.{_id(battle)}",
        )
        return [row, self.narrow and is_chosen and Panel(*self.page(battle), look=theme.PAPER)]

    def _click(self, battle: ListedBattle) -> None:
        """Turn to a battle's page. A second click plays it, unless there is the choice of its campaign to make."""
        if battle == self.chosen and not self._chapter_of(battle).is_campaign:
            self.open(battle, alone=False)
        self.chosen = battle

    def _reveal_chosen(self) -> None:
        if self.chosen:
            self.focus(f"battle.{_id(self.chosen)}")
            self.focus(None)  # So that Enter is left to the main button.


def _id(battle: ListedBattle) -> str:
    return f"{battle.source}.{battle.part}" if battle.part else battle.source
