"""A column that scrolls when it is taller than its room."""

import math
from collections.abc import Callable
from typing import Unpack

from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.display import Label
from game.ui.kit.layout import Column, Padding
from game.ui.kit.paint.canvas import WidgetCanvas
from game.ui.kit.widget import Child, Widget, WidgetOptions

_BAR, _GUTTER, _STEP, _LEAST_HEIGHT = 6, 14, 56, 44
_AT_END = -1
_FOOTER = theme.NOTE._replace(size=11)


class Scroll(Widget):
    """A scrolling column. With `follow`, as for a log, it keeps to its end until the player scrolls away."""

    solid = True

    def __init__(
        self, *children: Child, gap: float = 8, pad: Padding = 0, follow: bool = False, **options: Unpack[WidgetOptions]
    ) -> None:
        self._content = Column(*children, gap=gap, pad=pad)
        super().__init__(self._content, **options)
        self._follow = follow
        self._slack = 0

    @property
    def label(self) -> str:
        return ""

    @property
    def offset(self) -> int:
        kept = self.context.memory.get(self.key, _AT_END if self._follow else 0)
        return self._slack if kept == _AT_END else min(kept, self._slack)

    @property
    def wheel_step(self) -> int:
        return self.metrics.text_px(_STEP)

    def scroll_to(self, offset: float) -> bool:
        """Scroll to an offset, and return whether it moved."""
        before, offset = self.offset, max(0, min(round(offset), self._slack))
        self.context.memory[self.key] = _AT_END if self._follow and offset == self._slack else offset
        self.place(self.box)
        return offset != before

    def reveal(self, box: Box) -> None:
        margin = self.metrics.px(8)
        below = max(0, box.bottom + margin - self.box.bottom)
        self.scroll_to(self.offset + min(below, box.y - margin - self.box.y))

    def measure_widths(self) -> tuple[int, int]:
        least, preferred = self._content.widths()
        return least + self.metrics.px(_GUTTER), preferred + self.metrics.px(_GUTTER)

    def measure_heights(self, width: int) -> tuple[int, int]:
        preferred = self._content.heights(width)[1]
        return min(preferred, self.metrics.px(_LEAST_HEIGHT)), preferred

    def place(self, box: Box) -> None:
        self.box, width = box, box.width
        if self._content.heights(width)[1] > box.height:
            width -= self.metrics.px(_GUTTER)
        height = max(box.height, self._content.heights(width)[1])
        self._slack = height - box.height
        self.focusable = self._slack > 0
        self._content.place(Box(box.x, box.y - self.offset, width, height))

    def paint(self, canvas: WidgetCanvas) -> None:
        with canvas.clipped(self.box):
            self._paint_content(canvas)
        if self._slack:
            bar = self.metrics.px(_BAR)
            track = Box(self.box.right - bar, self.box.y, bar, self.box.height)
            length = self._thumb_length()
            top = track.y + (track.height - length) * self.offset // self._slack
            held = self.key == canvas.interaction.pressed
            canvas.plate(track, theme.flat("#00000066", radius=3))
            canvas.plate(Box(track.x, top, bar, length), theme.flat(theme.BRASS if held else "#8a7340", radius=3))

    def press(self, x: int, y: int, button: int) -> None:  # noqa: ARG002
        self.context.memory[self.key, "on bar"] = x >= self._content.box.right
        self.drag(x, y)

    def drag(self, x: int, y: int) -> None:  # noqa: ARG002
        if self._slack and self.context.memory.get((self.key, "on bar")):
            length = self._thumb_length()
            self.scroll_to(self._slack * (y - self.box.y - length / 2) / max(1, self.box.height - length))

    def wheel(self, x: int, y: int, clicks: float) -> bool:  # noqa: ARG002
        pixels = math.ceil(abs(clicks) * self.wheel_step)  # A slow trackpad sends less than a pixel at a time.
        self.scroll_to(self.offset - math.copysign(pixels, clicks))
        return self._slack > 0

    def keypress(self, key: str) -> bool:
        step, page = self.wheel_step, self.box.height * 0.85
        moves = {"Up": -step, "Down": step, "PageUp": -page, "PageDown": page, "Home": -self._slack, "End": self._slack}
        return key in moves and self.scroll_to(self.offset + moves[key])

    def _paint_content(self, canvas: WidgetCanvas) -> None:
        self._content.paint(canvas)

    def _thumb_length(self) -> int:
        return min(self.box.height, max(self.metrics.px(24), self.box.height**2 // self._content.box.height))


class RowScroll(Scroll):
    """A scrolling list that never cuts a row off. It keeps room for `least_rows`, and counts those below."""

    def __init__(
        self,
        *rows: Widget,
        more: Callable[[int], str],
        gap: float,
        least_rows: int = 1,
        **options: Unpack[WidgetOptions],
    ) -> None:
        super().__init__(*rows, gap=gap, **options)
        self._rows, self._more, self._gap, self._least_rows = rows, more, gap, least_rows

    @property
    def shown_rows(self) -> list[Widget]:
        """The rows that are wholly in sight, above the line that counts the others."""
        bottom = self.box.bottom - (self._footer_height if self.offset < self._slack else 0)
        return [row for row in self._rows if self.box.y <= row.box.y and row.box.bottom <= bottom]

    def measure_heights(self, width: int) -> tuple[int, int]:
        preferred = self._content.heights(width)[1]
        heights = [row.heights(width - self.metrics.px(_GUTTER))[1] for row in self._rows]
        first = heights[: self._least_rows]
        least = max([sum(first) + self.metrics.px(self._gap) * (len(first) - 1), *heights])
        return min(preferred, least + self._footer_height), preferred

    def wheel(self, x: int, y: int, clicks: float) -> bool:  # noqa: ARG002
        """Scroll by one row, so that none is passed over."""
        tops = [row.box.y - self._content.box.y for row in self._rows]
        earlier, later = [top for top in tops if top < self.offset], [top for top in tops if top > self.offset]
        self.scroll_to(max(earlier, default=0) if clicks > 0 else min(later, default=self._slack))
        return self._slack > 0

    def at(self, x: int, y: int) -> Widget | None:
        if not self.box.has(x, y):
            return None
        return next((found for row in self.shown_rows if (found := row.at(x, y))), self)

    def _paint_content(self, canvas: WidgetCanvas) -> None:
        shown = self.shown_rows
        for row in shown:
            row.paint(canvas)
        if below := sum(row.box.y >= self.box.y and row not in shown for row in self._rows):
            footer, height = Label(self._more(below), _FOOTER, align="centre"), self._footer_height
            footer.attach(self.metrics, self.context)
            footer.place(Box(self.box.x, self.box.bottom - height, self._content.box.width, height))
            footer.paint(canvas)

    @property
    def _footer_height(self) -> int:
        return math.ceil(self.metrics.font_px(_FOOTER.size) * 1.4)
