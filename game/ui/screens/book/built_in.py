"""The book of the built-in battles."""

from functools import cache

from game.content.sides import Side
from game.text import say
from game.tiled.listing import ListedBattle, built_in_chapters
from game.ui.kit import Button, Child, Label, Widget, theme
from game.ui.navigation import AppNavigator
from game.ui.screens.book.screen import BookPage
from game.workshop.battle_details import BattleDetails

_chapters = cache(built_in_chapters)
_details: dict[ListedBattle, BattleDetails | None] = {}
"""Kept for as long as the program runs, so that each picture is painted once."""


class BookScreen(BookPage):
    """Opens at the shortest battle that the player has yet to win."""

    def __init__(self, app: AppNavigator) -> None:
        super().__init__(app)
        self.chapters, self.details = _chapters(), _details
        singles = [chapter.first for chapter in self.chapters if not chapter.is_campaign]
        by_length = sorted(singles, key=lambda battle: battle.terms.minutes or float("inf"))
        self.chosen = min(by_length, key=self._has_won, default=None)
        self._recommended = None if any(map(self._has_won, self.battles)) else self.chosen

    def remark(self, battle: ListedBattle) -> Child:
        return battle == self._recommended and Label(say("book.first_battle"), theme.SMALL, colour=theme.GOOD)

    def build(self) -> Widget:
        battles = self.battles
        medals = sum(len(self.honours.medals(battle.title, side)) for battle in battles for side in Side)
        progress = say("book.progress", won=sum(map(self._has_won, battles)), battles=len(battles))
        aside: Child = Label(f"{progress} · {say('book.medals', count=medals)}", theme.NOTE)
        if self.damaged_results:
            words = say("book.damaged", count=len(self.damaged_results))
            aside = Button(words, self.app.show_results, icon="warning", skin=theme.QUIET, pad=(8, 4), id="damaged")
        return self.framed(say("book.title"), self.spread(), aside=aside, buttons=[*self.back(), *self.play_buttons()])

    def _has_won(self, battle: ListedBattle) -> bool:
        return self.honours.has_won(battle.title)
