"""Widgets that only show something."""

from collections.abc import Callable, Sequence
from typing import Unpack

from PIL import Image

from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.layout import Column, Padding, Row
from game.ui.kit.paint.canvas import WidgetCanvas
from game.ui.kit.theme import Colour, PlateStyle, Style
from game.ui.kit.typeset import Span, TextLine, font_of, natural_width, typeset, widest_word
from game.ui.kit.widget import Align, Child, Widget, WidgetOptions, aligned

_LONGEST_WORD = 12
"""In ems. Anything longer, such as a path, may be split."""


class Label(Widget):
    """Text that wraps. It is never read as markup: mix styles by giving spans."""

    def __init__(
        self,
        text: str | Sequence[Span],
        style: Style = theme.BODY,
        *,
        colour: Colour | None = None,
        align: Align = "start",
        **options: Unpack[WidgetOptions],
    ) -> None:
        super().__init__(**options)
        self.style = style.inked(colour) if colour else style
        self.spans = (Span(text, self.style),) if isinstance(text, str) else tuple(text)
        self._align = align

    @property
    def label(self) -> str:
        return "".join(span.text for span in self.spans)

    @property
    def line_height(self) -> int:
        return round(self.metrics.font_px(self.style.size) * self.style.leading)

    def lines(self, width: int) -> tuple[TextLine, ...]:
        if width >= natural_width(self.spans, self.metrics):
            return typeset(self.spans, self.metrics)
        return typeset(self.spans, self.metrics, width)

    def measure_widths(self) -> tuple[int, int]:
        longest = round(self.metrics.font_px(self.style.size) * _LONGEST_WORD)
        return min(longest, widest_word(self.spans, self.metrics)), natural_width(self.spans, self.metrics)

    def measure_heights(self, width: int) -> tuple[int, int]:
        height = len(self.lines(width)) * self.line_height
        return height, height

    def paint(self, canvas: WidgetCanvas) -> None:
        lines, step = self.lines(self.box.width), self.line_height
        y = self.box.y + (self.box.height - len(lines) * step) // 2 + font_of(self.style, self.metrics).baseline(step)
        for line in lines:
            x = aligned(self.box.x, self.box.width, line.width, self._align)[0]
            for run in line.runs:
                canvas.words(run.text, x + round(run.x), y, run.font, run.colour)
            y += step


class CustomPaint(Widget):
    """A widget that shows whatever `painter` puts on the canvas, in a box of at least `size`."""

    def __init__(
        self,
        painter: Callable[[WidgetCanvas, Box], None],
        size: tuple[float, float] = (0, 0),
        **options: Unpack[WidgetOptions],
    ) -> None:
        super().__init__(**options)
        self._painter, self._size = painter, size

    def pixels(self, units: float) -> int:
        return self.metrics.px(units)

    def measure_widths(self) -> tuple[int, int]:
        return self.pixels(self._size[0]), self.pixels(self._size[0])

    def measure_heights(self, width: int) -> tuple[int, int]:  # noqa: ARG002
        return self.pixels(self._size[1]), self.pixels(self._size[1])

    def paint(self, canvas: WidgetCanvas) -> None:
        self._painter(canvas, self.box)


class ImageView(CustomPaint):
    """An image `size` wide; or, with no size, one that covers whatever room it is given."""

    def __init__(
        self, image: Image.Image, size: float = 0, *, opacity: float = 1, **options: Unpack[WidgetOptions]
    ) -> None:
        tall = size * image.height / image.width

        def paint(canvas: WidgetCanvas, box: Box) -> None:
            canvas.image(image, box.centred(self.pixels(size), self.pixels(tall)) if size else box, opacity)

        super().__init__(paint, (size, tall), **options)


class Icon(CustomPaint):
    """One of `GLYPHS`, which grows with the text beside it."""

    def __init__(
        self, name: str, size: float = 15, colour: Colour = theme.TEXT, **options: Unpack[WidgetOptions]
    ) -> None:
        super().__init__(self._paint_square, (size, size), **options)
        self._name, self._colour = name, colour

    def pixels(self, units: float) -> int:
        return round(self.metrics.font_px(units))

    def _paint_square(self, canvas: WidgetCanvas, box: Box) -> None:
        side = self.pixels(self._size[0])
        self.paint_sign(canvas, box.centred(side, side))

    def paint_sign(self, canvas: WidgetCanvas, box: Box) -> None:
        canvas.glyph(self._name, box, self._colour)


class Die(Icon):
    """One face of a die."""

    def __init__(
        self,
        pips: int,
        size: float = 19,
        face: Colour = "#f1e8d0",
        ink: Colour = theme.INK,
        **options: Unpack[WidgetOptions],
    ) -> None:
        super().__init__(f"pips{pips}", size, ink, **options)
        self._look = theme.flat(face, radius=size / 5)

    def paint_sign(self, canvas: WidgetCanvas, box: Box) -> None:
        canvas.plate(box, self._look)
        super().paint_sign(canvas, box)


class Meter(CustomPaint):
    """A bar of coloured parts, each a fraction of the whole."""

    def __init__(self, *parts: tuple[float, Colour], thickness: float = 8, **options: Unpack[WidgetOptions]) -> None:
        def paint(canvas: WidgetCanvas, box: Box) -> None:
            bar, done = box.centred(box.width, self.pixels(thickness)), 0.0
            canvas.fill(bar, "#101112")
            for fraction, colour in parts:
                start, done = round(bar.width * done), min(1, done + fraction)
                canvas.fill(Box(bar.x + start, bar.y, round(bar.width * done) - start, bar.height), colour)

        super().__init__(paint, (24, thickness), **options)


class Panel(Column):
    """A dark plate, with a brass caption and a note at its top if wanted."""

    def __init__(
        self,
        *children: Child,
        title: str = "",
        note: str = "",
        gap: float = 8,
        pad: Padding = (11, 9),
        look: PlateStyle = theme.PANEL,
        **options: Unpack[WidgetOptions],
    ) -> None:
        remark = Label(note, theme.NOTE, align="end", grow=1) if note else None
        heading = Row(Label(title, theme.CAPTION), remark) if title else None
        super().__init__(heading, *children, gap=gap, pad=pad, look=look, **options)
