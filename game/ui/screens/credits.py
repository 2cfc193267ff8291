"""The credits screen."""

from game.text import say
from game.ui.kit import Anchor, Column, Label, Panel, Scroll, Widget, theme
from game.ui.screens.page import Page

_PARTS = ("rules", "work", "libraries", "history")


class CreditsScreen(Page):
    """Lists who and what the game owes."""

    def build(self) -> Widget:
        parts = [
            Column(
                Label(say(f"ui.credits.{part}.title"), theme.CAPTION),
                Label(say(f"ui.credits.{part}.text"), theme.PROSE),
                gap=5,
            )
            for part in _PARTS
        ]
        body = Anchor(Panel(Scroll(*parts, gap=20), look=theme.GLASS, pad=(30, 24)), x="stretch")
        return self.framed(say("ui.credits.title"), body, buttons=self.back(), width=760)
