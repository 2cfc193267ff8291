"""Widgets that the player works, by mouse or by keyboard. They hold no state: they show a value and report a change."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar, Unpack

from arcade import MOUSE_BUTTON_LEFT

from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.display import CustomPaint, Icon, Label
from game.ui.kit.layout import Column, Padding, Row, Stack
from game.ui.kit.paint.canvas import WidgetCanvas
from game.ui.kit.theme import Skin, Style
from game.ui.kit.widget import Align, Child, Widget, WidgetOptions

T = TypeVar("T")
Callback = Callable[[], object]


class ControlOptions(WidgetOptions, total=False):
    enabled: bool
    why_disabled: str | None
    """What to do instead, while it is not enabled. It is the tip, unless that is a whole card, and a click shows it."""
    chosen: bool
    default: bool
    """Whether Enter works it while nothing has the focus."""


class Clickable(Stack):
    """Any content as a button: a row of a list, a card."""

    focusable = solid = True

    def __init__(
        self,
        content: Child,
        on_click: Callback,
        *,
        skin: Skin = theme.TILE,
        pad: Padding = 8,
        enabled: bool = True,
        why_disabled: str | None = None,
        chosen: bool = False,
        default: bool = False,
        **options: Unpack[WidgetOptions],
    ) -> None:
        super().__init__(content, pad=pad, **options)
        self.enabled, self.chosen, self.default = enabled, chosen, default
        self._on_click, self._skin = on_click, skin
        self.why_disabled = None if enabled else why_disabled
        if self.why_disabled and not callable(self.tip):
            self.tip = self.why_disabled

    def paint(self, canvas: WidgetCanvas) -> None:
        if self.chosen:
            self.look = self._skin.chosen
        elif not self.enabled:
            self.look = self._skin.rest and theme.DISABLED
        elif self.key == canvas.interaction.pressed:
            self.look = self._skin.hover._replace(top=self._skin.hover.bottom)
        else:
            attended = self.key in (canvas.interaction.hovered, canvas.interaction.focused)
            self.look = self._skin.hover if attended else self._skin.rest
        super().paint(canvas)

    def release(self, x: int, y: int, button: int) -> None:
        if button == MOUSE_BUTTON_LEFT and self.box.has(x, y):
            self.activate()

    def keypress(self, key: str) -> bool:
        if key in ("Enter", "Space"):
            self.activate()
        return key in ("Enter", "Space")

    def activate(self) -> None:
        if self.enabled:
            self.context.play("click")
            self._on_click()
        elif self.why_disabled:
            self.context.toast(self.why_disabled)


class Button(Clickable):
    """A button with words, a glyph, or both. `hint` is small print at the end, such as its key."""

    def __init__(
        self,
        text: str,
        on_click: Callback,
        *,
        skin: Skin = theme.PLAIN,
        icon: str | None = None,
        hint: str = "",
        style: Style = theme.STRONG,
        justify: Align = "centre",
        pad: Padding | None = None,
        **options: Unpack[ControlOptions],
    ) -> None:
        ink = skin.chosen_ink if options.get("chosen") else skin.ink if options.get("enabled", True) else theme.FADED
        content = Row(
            Icon(icon, style.size, ink) if icon else None,
            Label(text, style, colour=ink, align=justify) if text else None,
            Label(hint, theme.SMALL, colour=ink + "b0") if hint else None,
            gap=7,
            justify=justify,
        )
        super().__init__(content, on_click, skin=skin, pad=pad or ((14, 8) if text else 8), **options)


class RadioGroup(Row):
    """Buttons side by side that choose one of a few values. With an `id`, each one's is `ID.VALUE`."""

    def __init__(
        self,
        labels: Mapping[T, str],
        value: T,
        on_change: Callable[[T], object],
        **options: Unpack[WidgetOptions],
    ) -> None:
        segments = [
            Button(
                text,
                partial(on_change, option),
                skin=theme.SEGMENT,
                pad=(11, 6),
                chosen=option == value,
                id=f"{options.get('id', 'choice')}.{option}",
                grow=1,
            )
            for option, text in labels.items()
        ]
        super().__init__(*segments, gap=3, align="stretch", wrap=True, **options)

    def inner_widths(self) -> tuple[int, int]:
        least, _ = super().inner_widths()
        widest = max((segment.widths()[1] for segment in self.children), default=0)
        return least, (widest + self.metrics.px(self._gap)) * len(self.children)


class Toggle(Clickable):
    """A tick box with its name, and perhaps a line about it."""

    def __init__(
        self,
        text: str,
        value: bool,
        on_change: Callable[[bool], object],
        *,
        note: str = "",
        **options: Unpack[ControlOptions],
    ) -> None:
        ink = theme.TEXT if options.get("enabled", True) else theme.FADED
        look = theme.PRIMARY.chosen if value else theme.flat(theme.NIGHT, theme.FADED, 4)
        tick = Stack(Icon("tick", 13, theme.INK if value else "#00000000"), pad=3, look=look)
        words = Column(Label(text, theme.STRONG, colour=ink), Label(note, theme.NOTE) if note else None, gap=2, grow=1)
        content = Row(tick, words, gap=10, align="start")
        super().__init__(content, lambda: on_change(not value), skin=theme.QUIET, pad=6, **options)
        self.value = value


class Slider(CustomPaint):
    """A knob on a track, which sets a number."""

    focusable = solid = True
    _KNOB = 18

    def __init__(
        self,
        value: float,
        on_change: Callable[[float], object],
        *,
        low: float = 0,
        high: float = 1,
        step: float = 0.05,
        **options: Unpack[WidgetOptions],
    ) -> None:
        super().__init__(self._paint_slider, (120, 28), **options)
        self.value, self._on_change = value, on_change
        self._low, self._high, self._step = low, high, step

    def press(self, x: int, y: int, button: int) -> None:  # noqa: ARG002
        self.drag(x, y)

    def drag(self, x: int, y: int) -> None:  # noqa: ARG002
        track = self._track()
        self._set(self._low + (self._high - self._low) * (x - track.x) / track.width)

    def keypress(self, key: str) -> bool:
        values = {"Left": self.value - self._step, "Right": self.value + self._step}
        values |= {"Home": self._low, "End": self._high}
        if key in values:
            self._set(values[key])
        return key in values

    def _set(self, value: float) -> None:
        value = round(min(self._high, max(self._low, round(value / self._step) * self._step)), 6)
        if value != self.value:
            self._on_change(value)

    def _track(self) -> Box:
        return self.box.centred(self.box.width - self.pixels(self._KNOB), self.pixels(6))

    def _paint_slider(self, canvas: WidgetCanvas, _: Box) -> None:
        track, knob = self._track(), self.pixels(self._KNOB)
        filled = round(track.width * (self.value - self._low) / (self._high - self._low))
        look = theme.PRIMARY.hover if self.key in canvas.interaction else theme.PRIMARY.chosen
        canvas.plate(track, theme.flat("#101112", theme.RULE, 3))
        canvas.plate(track._replace(width=filled), theme.flat("#b88f42", radius=3))
        where = Box(track.x + filled, track.y, 0, track.height).centred(knob, knob)
        canvas.plate(where, look._replace(radius=self._KNOB / 2))


def control_of(widget: Widget | None) -> Widget | None:
    """Return the control that a press on a widget works: a picture with a tip inside a button is still the button."""
    if widget is None:
        return None
    return next((outer for outer in widget.ancestors() if isinstance(outer, Clickable)), widget)
