"""Questions and messages over the current screen."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.text import say
from game.ui.kit import theme
from game.ui.kit.controls import Button, Callback
from game.ui.kit.display import Label
from game.ui.kit.layout import Anchor, Column, Divider, Row
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Child, Widget
from game.ui.kit.window import Screen, Window


class Answer(NamedTuple):
    """One of a dialog's buttons."""

    text: str
    action: Callback | None = None
    skin: theme.Skin = theme.PLAIN


class Modal(Screen):
    """An overlay that Esc closes."""

    overlay = True

    def commands(self) -> Mapping[str, Callback]:
        return {"menu": self.close}

    def framed(self, title: str, *body: Child, buttons: Sequence[Child] = (), width: float = 460) -> Widget:
        plate = Column(
            Label(title, theme.HEADING),
            Divider(theme.OLD_BRASS),
            Scroll(*body),
            Row(*buttons, justify="end", wrap=True) if buttons else None,
            gap=14,
            pad=(22, 18),
            look=theme.DIALOG,
            width=width,
        )
        return Anchor(plate, pad=16)


class Dialog(Modal):
    """A message with some answers, each of which closes it first. Enter gives the one with the primary skin."""

    def __init__(self, window: Window, title: str, text: str, *answers: Answer) -> None:
        super().__init__(window)
        self._title, self._text = title, text
        self._answers = answers or (Answer(say("ui.ok"), skin=theme.PRIMARY),)

    def build(self) -> Widget:
        buttons = [
            Button(text, partial(self._answer, action), skin=skin, default=skin is theme.PRIMARY, min_width=90)
            for text, action, skin in self._answers
        ]
        return self.framed(self._title, Label(self._text), buttons=buttons)

    def _answer(self, action: Callback | None) -> None:
        self.close()
        if action:
            action()


def confirm(window: Window, title: str, text: str, yes: str, action: Callback, *, grave: bool = False) -> None:
    """Ask before doing something. A `grave` step is red, and Enter alone does not take it."""
    agree = Answer(yes, action, theme.GRAVE if grave else theme.PRIMARY)
    window.push(Dialog(window, title, text, Answer(say("ui.cancel")), agree))
