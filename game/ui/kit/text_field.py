"""The text field."""

from collections.abc import Callable
from typing import Unpack

from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.paint.canvas import WidgetCanvas
from game.ui.kit.paint.fonts import Font
from game.ui.kit.typeset import font_of
from game.ui.kit.widget import Widget, WidgetOptions

_PAD = 8


class TextField(Widget):
    """One line of text that the player can edit."""

    focusable = solid = True

    def __init__(
        self,
        value: str,
        on_change: Callable[[str], object],
        *,
        placeholder: str = "",
        limit: int = 40,
        allow: Callable[[str], bool] = str.isprintable,
        **options: Unpack[WidgetOptions],
    ) -> None:
        super().__init__(**options)
        self.value, self._on_change = value, on_change
        self._placeholder, self._limit, self._allow = placeholder, limit, allow

    def type(self, text: str) -> None:
        text = "".join(filter(self._allow, text))[: max(0, self._limit - len(self.value))]
        self._replace(self._caret, self._caret, text)

    def paste(self, text: str) -> None:
        """Type the text as one line, without the spaces and line breaks that are often copied around it."""
        self.type(" ".join(text.strip().splitlines()))

    def keypress(self, key: str) -> bool:
        caret, end = self._caret, len(self.value)
        moves = {"Left": max(0, caret - 1), "Right": min(end, caret + 1), "Home": 0, "End": end}
        cuts = {"Backspace": (moves["Left"], caret), "Delete": (caret, moves["Right"]), "Ctrl+Backspace": (0, caret)}
        if key in moves:
            self.context.memory[self.key] = moves[key]
        elif key in cuts:
            self._replace(*cuts[key], "")
        else:
            # A letter arrives again as text, and must not also run the command that it is bound to.
            return key == "Space" or len(key.removeprefix("Shift+")) == 1
        return True

    def press(self, x: int, y: int, button: int) -> None:  # noqa: ARG002
        x -= self._text_start()
        places = range(len(self.value) + 1)
        self.context.memory[self.key] = min(places, key=lambda at: abs(self._font.width(self.value[:at]) - x))

    def measure_widths(self) -> tuple[int, int]:
        return self.metrics.text_px(90), self.metrics.text_px(200)

    def measure_heights(self, width: int) -> tuple[int, int]:  # noqa: ARG002
        height = self._font.height + self.metrics.px(12)
        return height, height

    def paint(self, canvas: WidgetCanvas) -> None:
        font, x, typing = self._font, self._text_start(), self.key == canvas.interaction.focused
        canvas.plate(self.box, theme.flat("#121314", theme.BRASS if typing else "#55575a", 4))
        with canvas.clipped(self.box.inset(self.metrics.px(3))):
            ink = theme.TEXT if self.value else theme.DIM
            canvas.words(self.value or self._placeholder, x, self.box.y + font.baseline(self.box.height), font, ink)
            if typing:
                caret = Box(x + round(font.width(self.value[: self._caret])), self.box.y, 0, self.box.height)
                canvas.fill(caret.centred(self.metrics.px(2), font.height), theme.BRASS)

    @property
    def _font(self) -> Font:
        return font_of(theme.BODY, self.metrics)

    @property
    def _caret(self) -> int:
        return min(len(self.value), self.context.memory.get(self.key, len(self.value)))

    def _text_start(self) -> int:
        """Return where the text begins. Long text slides left to keep the caret in sight."""
        inside = self.box.inset(self.metrics.px(_PAD))
        return inside.x - max(0, round(self._font.width(self.value[: self._caret])) - inside.width)

    def _replace(self, start: int, end: int, text: str) -> None:
        self.context.memory[self.key] = start + len(text)
        self.value = self.value[:start] + text + self.value[end:]
        self._on_change(self.value)
