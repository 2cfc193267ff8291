"""The frame that most screens share: a backdrop, a title bar, and buttons along the bottom."""

from collections.abc import Mapping, Sequence

from game.text import say
from game.ui.kit import (
    Action,
    Anchor,
    Button,
    Child,
    Column,
    Divider,
    Label,
    Row,
    Screen,
    Spacer,
    Stack,
    Widget,
    theme,
)
from game.ui.scenery import Backdrop

_FOOT = theme.Look("#1b1d1f", "#121314", radius=0)


class Page(Screen):
    backdrop = "title"
    shade = 0.6

    def commands(self) -> Mapping[str, Action]:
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
        """The start of a row of buttons."""
        return [Button(say("ui.back"), self.close, icon="left"), Spacer()]


def main_button(text: str, action: Action, *, enabled: bool = True, tip: str | None = None) -> Button:
    """The one that leads on, and that Enter works."""
    return Button(text, action, skin=theme.PRIMARY, default=True, enabled=enabled, tip=tip, width=170, id="onward")
