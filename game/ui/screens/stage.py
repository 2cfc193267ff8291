"""A page that is part of a game in progress."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from game.text import say
from game.ui.kit import Action, Button
from game.ui.screens.page import Page

if TYPE_CHECKING:
    from game.ui.flow import Flow


class Stage(Page):
    """There is no going back from it, so Esc opens the game's menu."""

    def __init__(self, flow: "Flow") -> None:
        super().__init__(flow.window)
        self.flow = flow

    def commands(self) -> Mapping[str, Action]:
        return self.flow.commands()

    def menu_button(self) -> Button:
        words = say("ui.menu.title")
        return Button("" if self.narrow else words, self.flow.open_menu, icon="menu", id="menu")
