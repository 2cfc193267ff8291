"""Covers the screen while two players change seats. It is given no view, so it has no secret to show."""

from collections.abc import Mapping

from game.content.sides import Side
from game.painting.sprites import sprite
from game.text import say
from game.ui.kit import Action, Anchor, Button, Column, Label, Picture, Screen, Scroll, Stack, Widget, Window, theme
from game.ui.scenery import Backdrop


class Curtain(Screen):
    """Push it; it closes itself and then calls `on_ready`. `task` says what the side is about to do."""

    def __init__(
        self, window: Window, side: Side, task: str, on_ready: Action, commands: Mapping[str, Action] | None = None
    ) -> None:
        super().__init__(window)
        self._side, self._task, self._on_ready, self._commands = side, task, on_ready, commands or {}

    def commands(self) -> Mapping[str, Action]:
        return self._commands

    def build(self) -> Widget:
        side = self._side
        plate = theme.SIDE_LOOKS[side]._replace(edge=theme.BRASS, edge_width=2, radius=70)
        emblem = Stack(Picture(sprite(f"insignia_{side}"), 72), pad=24, look=plate)
        words = Column(
            emblem,
            Label(say("ui.curtain.caption"), theme.CAPTION),
            Label(say(f"ui.curtain.title.{side}"), theme.TITLE._replace(size=42), align="centre"),
            Label(self._task, theme.PROSE, align="centre"),
            Label(say(f"ui.curtain.look_away.{side}"), colour=theme.DIM, align="centre"),
            align="centre",
            gap=12,
        )
        ready = Button(say("ui.curtain.ready"), self._lift, skin=theme.PRIMARY, default=True, pad=(44, 12), id="ready")
        return Stack(Backdrop("curtain", 0.35), Anchor(Column(Scroll(words), Anchor(ready), gap=26, width=560), pad=20))

    def _lift(self) -> None:
        self.close()
        self._on_ready()
