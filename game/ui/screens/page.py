"""The frame that most screens share: a backdrop, a title bar, and buttons along the bottom."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from game.painting.sprites import backdrop
from game.text import say
from game.ui.kit import (
    Anchor,
    Button,
    Callback,
    Child,
    Column,
    CustomPaint,
    Divider,
    Label,
    Row,
    Screen,
    Spacer,
    Stack,
    Widget,
    theme,
)
from game.ui.navigation import GameNavigator

_picture = lru_cache(maxsize=2)(backdrop)


class Backdrop(CustomPaint):
    """A painting that fills its room. `shade`, from 0 to 1, darkens it so that text can be read."""

    def __init__(self, name: str, shade: float = 0) -> None:
        super().__init__(lambda canvas, box: canvas.image(_picture(name), box, shade=shade))


_FOOT = theme.PlateStyle("#1b1d1f", "#121314", radius=0)


class Page(Screen):
    """A full screen with a backdrop, which Esc closes."""

    backdrop = "title"
    shade = 0.6

    def commands(self) -> Mapping[str, Callback]:
        return {"menu": self.close}

    @property
    def narrow(self) -> bool:
        """Whether two panes side by side would be cramped."""
        return self.room[0] < 860

    def framed(
        self, title: str, body: Widget, *, buttons: Sequence[Child], aside: Child = None, width: float = 1180
    ) -> Widget:
        heading = Label(title, theme.HEADING._replace(size=22), colour=theme.BRASS, grow=1)
        return Stack(
            Backdrop(self.backdrop, self.shade),
            Column(
                Row(heading, aside, gap=16, pad=(22, 8), look=theme.BAR, height=50),
                Divider(theme.OLD_BRASS),
                Anchor(Stack(body, width=width), y="stretch", pad=(14, 10) if self.narrow else (22, 18), grow=1),
                Divider(),
                Row(*buttons, gap=10, pad=(22, 9), look=_FOOT),
                gap=0,
            ),
        )

    def back(self) -> list[Child]:
        """Return the Back button and a spacer, with which to begin a row of buttons."""
        return [Button(say("ui.back"), self.close, icon="left"), Spacer()]


def main_button(text: str, action: Callback, *, why_disabled: str | None = None, tip: str | None = None) -> Button:
    """Return the button that leads on, and that Enter presses. Given a reason, it is disabled."""
    return Button(
        text,
        action,
        skin=theme.PRIMARY,
        default=True,
        enabled=not why_disabled,
        why_disabled=why_disabled,
        tip=tip,
        width=170,
        id="onward",
    )


class GamePage(Page):
    """A page of a game in progress. There is no going back from it, so Esc opens the game's menu."""

    def __init__(self, flow: GameNavigator) -> None:
        super().__init__(flow.window)
        self.flow = flow

    def commands(self) -> Mapping[str, Callback]:
        return self.flow.commands()

    def framed(
        self, title: str, body: Widget, *, buttons: Sequence[Child], aside: Child = None, width: float = 1180
    ) -> Widget:
        page = super().framed(title, body, buttons=buttons, aside=aside, width=width)
        return Column(Stack(page, grow=1), self.flow.status_bar(), gap=0)

    def menu_button(self) -> Button:
        words = say("ui.menu.title")
        return Button("" if self.narrow else words, self.flow.open_menu, icon="menu", id="menu")
