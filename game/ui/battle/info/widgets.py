"""Small widgets that several panels use."""

from collections.abc import Callable
from typing import Unpack

from game.painting.sprites import counter
from game.rules.views.unit_sheet import UnitSheet
from game.rules.views.view import View
from game.text import say
from game.ui.battle.wording import unit_title
from game.ui.kit import Button, Callback, Clickable, ImageView, Label, Screen, Span, Widget, theme
from game.ui.kit.controls import ControlOptions
from game.ui.kit.layout import Padding
from game.ui.kit.widget import WidgetOptions

SMALL_BOLD = theme.SMALL._replace(face="bold")
WARNING = "#ffb454"


class PointingRow(Clickable):
    """A quiet button that says when the pointer or the focus comes and goes, so that the board can show its subject."""

    def __init__(
        self,
        content: Widget,
        on_click: Callback,
        on_hover: Callable[[bool], object],
        *,
        pad: Padding,
        chosen: bool = False,
        **options: Unpack[WidgetOptions],
    ) -> None:
        super().__init__(content, on_click, skin=theme.QUIET, pad=pad, chosen=chosen, **options)
        self._on_hover = on_hover

    def hover(self, inside: bool) -> None:
        self._on_hover(inside)


def is_cramped(screen: Screen) -> bool:
    return screen.room[0] < 980


def small_button(
    text: str,
    on_click: Callback,
    *,
    icon: str | None = None,
    hint: str = "",
    skin: theme.Skin = theme.PLAIN,
    **options: Unpack[ControlOptions],
) -> Widget:
    style = theme.STRONG._replace(size=13.5)
    return Button(text, on_click, icon=icon, hint=hint, skin=skin, style=style, pad=(10, 6), **options)


def with_key(screen: Screen, text: str, command: str) -> str:
    """Return a tip followed by the key that does the same."""
    key = screen.window.key_for(command)
    return say("battle.with_key", text=text, key=key) if key else text


def fact(name: str, text: str, colour: str = theme.TEXT) -> Widget:
    """Return a name in bold, and a few words about it."""
    return Label([Span(f"{name} ", SMALL_BOLD.inked(colour)), Span(text, theme.NOTE)], theme.SMALL)


def note(text: str, colour: str = theme.DIM) -> Widget:
    return Label(text, theme.SMALL, colour=colour)


def unit_fact(view: View, unit_id: str, text: str) -> Widget:
    unit = view.units[unit_id]
    friend = unit.side is view.to_act
    name = say("battle.forecast.friend" if friend else "battle.forecast.enemy", name=unit_title(unit))
    return fact(name, text, WARNING if friend else theme.TEXT)


def portrait(unit: UnitSheet, size: float, opacity: float = 1) -> Widget:
    return ImageView(counter(unit.side, unit.kind), size, opacity=opacity)
