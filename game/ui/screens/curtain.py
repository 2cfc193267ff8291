"""The screen that stands before one player's secrets when two share a window. It is given no view to leak."""

from collections.abc import Mapping

from game.content.sides import Side
from game.match import Players
from game.painting.sprites import sprite
from game.text import say
from game.ui.kit import (
    Anchor,
    Button,
    Callback,
    Column,
    ImageView,
    Label,
    Row,
    Screen,
    Scroll,
    Stack,
    Widget,
    Window,
    theme,
)
from game.ui.screens.page import Backdrop

LOCKED_SECONDS = 0.6
"""Longer than the gap in a double click."""


class Curtain(Screen):
    """Asks a player to confirm who they are, then closes itself and calls `on_ready`.

    No slip lifts it. Its button is never the default or focused unasked, and stays locked until the mouse has been
    quiet for a moment. `task` says what the side is about to do. With `on_cancel`, the player can also back out.
    """

    def __init__(
        self,
        window: Window,
        players: Players,
        side: Side,
        task: str,
        on_ready: Callback,
        commands: Mapping[str, Callback] | None = None,
        on_cancel: Callback | None = None,
    ) -> None:
        super().__init__(window)
        self._side, self._task, self._commands = side, task, commands or {}
        self._names = players.names
        self._on_ready, self._on_cancel = on_ready, on_cancel
        self._locked_for = LOCKED_SECONDS

    def commands(self) -> Mapping[str, Callback]:
        return {**self._commands, "menu": self._cancel} if self._on_cancel else self._commands

    def entered(self) -> None:
        self._locked_for = LOCKED_SECONDS
        self.focus(None)

    def intercept(self, key: str | None) -> bool:
        if key is None and self._locked_for > 0:
            self._locked_for = LOCKED_SECONDS
        return False

    def tick(self, seconds: float) -> bool:
        if self._locked_for > 0:
            self._locked_for -= seconds
            if self._locked_for <= 0:
                self.refresh()
        return self._locked_for > 0

    def build(self) -> Widget:
        side = self._side
        name, other = self._names.get(side), self._names.get(side.enemy)
        title = say(f"hot_seat.title.{side}", name=name) if name else say(f"ui.curtain.title.{side}")
        look_away = say("hot_seat.look_away", name=other) if other else say(f"ui.curtain.look_away.{side}")
        plate = theme.SIDE_LOOKS[side]._replace(edge=theme.BRASS, edge_width=2, radius=70)
        emblem = Stack(ImageView(sprite(f"insignia_{side}"), 72), pad=24, look=plate)
        words = Column(
            emblem,
            Label(say("ui.curtain.peek" if self._on_cancel else "ui.curtain.caption"), theme.CAPTION),
            Label(title, theme.TITLE._replace(size=42), align="centre"),
            Label(self._task, theme.PROSE, align="centre"),
            Label(look_away, colour=theme.DIM, align="centre"),
            align="centre",
            gap=12,
        )
        cancel = Button(say("ui.cancel"), self._cancel, default=True, pad=(24, 12), id="cancel")
        ready = Button(
            say("hot_seat.ready", name=name) if name else say(f"ui.curtain.ready.{side}"),
            self._lift,
            skin=theme.PRIMARY,
            enabled=self._locked_for <= 0,
            why_disabled=say("disabled.locked"),
            pad=(32, 12),
            id="ready",
        )
        buttons = Row(cancel if self._on_cancel else None, ready, justify="centre", wrap=True)
        return Stack(Backdrop("curtain", 0.35), Anchor(Column(Scroll(words), buttons, gap=26, width=560), pad=20))

    def _lift(self) -> None:
        self.close()
        self._on_ready()

    def _cancel(self) -> None:
        if self._on_cancel:
            self._on_cancel()
        self.close()
