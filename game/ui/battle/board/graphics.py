"""The graphics that sprites show. Each is painted at the size at which it is shown, so that it is sharp."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image, ImageDraw

from game.content.sides import Side
from game.content.units import UnitType
from game.painting.sprites import counter, sprite
from game.ui.battle.board.figures import Figure
from game.ui.kit import theme
from game.ui.kit.paint.fonts import Font
from game.ui.kit.paint.glyphs import glyph_stencil

_FINENESS = 3
_SHADOW = "#0b0a09d8"
_LABEL_COLOURS = {Side.SOVIET: ("#5e120c", "#ffd77e"), Side.GERMAN: ("#122b47", "#dcebfa")}
"""The fill and the edge of a counter's labels."""
_RIMS = {Side.SOVIET: "#e8341c", Side.GERMAN: "#2f74c0"}
_BETTER, _WORSE = "#8cff8c", "#ffa08c"
_ICON = (0.2, 0.13, 0.8, 0.73)
"""The part of a counter's picture that shows its kind."""
_ROW_ASPECT, _COMPACT_ROW_ASPECT = 2.8, 2.5


@dataclass(frozen=True, slots=True)
class CounterImage:
    """A unit's counter, or with no `kind` its face-down side."""

    side: Side
    kind: UnitType | None


@dataclass(frozen=True, slots=True)
class CounterIcon:
    """The middle of a counter in a rim of its side's colour, for where a whole one would be too small."""

    side: Side
    kind: UnitType | None


@dataclass(frozen=True, slots=True)
class CounterLabel:
    """A counter's number, or its row of figures, on a plate of its side's shape and colour."""

    side: Side
    cells: tuple[Figure, ...]
    compact: bool = False
    """Sets a row's figures close, and as tall as the plate allows."""


@dataclass(frozen=True, slots=True)
class Stars:
    """A row of gold stars."""

    count: int


@dataclass(frozen=True, slots=True)
class Symbol:
    """One of the shapes in `_SHAPES`, in a colour."""

    name: str
    colour: str


@dataclass(frozen=True, slots=True)
class Tag:
    """Words on a rounded plate, or with no `fill` bare."""

    text: str
    fill: str | None
    ink: str


@dataclass(frozen=True, slots=True)
class FloorPlate:
    """A floor's letter or number on a plate in the shape of a house."""

    mark: str
    fill: str
    ink: str


@dataclass(frozen=True, slots=True)
class Sign:
    """One of the kit's glyphs on a disc."""

    glyph: str
    fill: str
    ink: str


Graphic = str | CounterImage | CounterIcon | CounterLabel | Stars | Symbol | Tag | FloorPlate | Sign
"""A string names one of the baked sprites."""


def paint(picture: Graphic, height: int) -> Image.Image:
    match picture:
        case CounterImage(side, kind):
            return _fitted(counter(side, kind), height)
        case CounterIcon():
            return _counter_icon(picture, height)
        case CounterLabel():
            return _counter_label(picture, height)
        case Stars(count):
            return _stars(count, height)
        case Symbol(name, colour):
            return _shape(name, colour, height)
        case Tag():
            return _tag(picture, height)
        case FloorPlate():
            return _floor_plate(picture, height)
        case Sign(glyph, fill, ink):
            disc, inner = _shape("disc", fill, height), max(1, round(height * 0.62))
            disc.paste(ink, ((height - inner) // 2,) * 2, glyph_stencil(glyph, inner))
            return disc
        case _:
            return _fitted(sprite(picture), height)


def _fitted(image: Image.Image, height: int) -> Image.Image:
    return image.resize((max(1, round(image.width * height / image.height)), height), Image.Resampling.LANCZOS)


def _counter_icon(icon: CounterIcon, height: int) -> Image.Image:
    whole, size = counter(icon.side, icon.kind), height * _FINENESS
    left, top, right, bottom = (part * whole.width for part in _ICON)
    pen, inside, radius = _Pen(size), _Pen(size), 50 if icon.side is Side.SOVIET else 8
    inside.frame(2, radius, "#ffffff")
    pen.image.paste(whole.resize((size, size), Image.Resampling.LANCZOS, (left, top, right, bottom)), mask=inside.image)
    pen.frame(0, radius, None, _RIMS[icon.side], 11)
    return pen.image.reduce(_FINENESS)


def _counter_label(label: CounterLabel, height: int) -> Image.Image:
    aspect, type_size = (_COMPACT_ROW_ASPECT, 1.15) if label.compact else (_ROW_ASPECT, 0.92)
    (fill, edge), font = _LABEL_COLOURS[label.side], Font("bold", max(4.0, round(height * type_size, 1)))
    is_a_row = len(label.cells) > 1
    width = round(height * aspect if is_a_row else max(height, font.width(label.cells[0].text) + height / 4))
    plate = Image.new("RGBA", (width * _FINENESS, height * _FINENESS), edge + "00")
    radius = plate.height // (3 if label.side is Side.SOVIET else 10)
    box, line = (0, 0, plate.width - 1, plate.height - 1), max(2, plate.height // 18)
    ImageDraw.Draw(plate).rounded_rectangle(box, radius, fill, None if label.compact else edge + "c0", line)
    plate = plate.reduce(_FINENESS)
    step = (width - height / 6) / len(label.cells)
    for index, (text, change) in enumerate(label.cells):
        fitted = font._replace(size=round(font.size * min(1, step / max(1, font.width(text))), 1))
        words = math.ceil(fitted.width(text))
        left = round(width / 2 + (index - (len(label.cells) - 1) / 2) * step - fitted.width(text) / 2)
        ink = _BETTER if change > 0 else _WORSE if change < 0 else "#ffffff"
        corner = left - fitted.margin, fitted.baseline(height) - fitted.ascent
        plate.paste(ink, corner, fitted.stencil(text, words + 2 * fitted.margin))
    return plate


def _stars(count: int, height: int) -> Image.Image:
    size = height * _FINENESS
    step, inner = round(size * 0.72), round(size * 0.8)
    row = Image.new("RGBA", (size + step * (count - 1), size), theme.INK + "00")
    ImageDraw.Draw(row).rounded_rectangle((0, 0, row.width - 1, size - 1), size // 2, _SHADOW)
    for index in range(count):
        row.paste("#ffd84a", (index * step + (size - inner) // 2, (size - inner) // 2), glyph_stencil("star", inner))
    return row.reduce(_FINENESS)


def _tag(tag: Tag, height: int) -> Image.Image:
    font = Font("bold", max(4.0, round(height * 0.66, 1)))
    words = round(font.width(tag.text))
    width = max(height, words + round(height * 0.6))
    plate = Image.new("RGBA", (width * _FINENESS, height * _FINENESS), tag.ink + "00")
    if tag.fill:
        edge = _SHADOW if tag.ink == theme.INK else tag.ink + "b0"
        box = (0, 0, plate.width - 1, plate.height - 1)
        ImageDraw.Draw(plate).rounded_rectangle(box, plate.height // 2, tag.fill, edge, _FINENESS)
    plate = plate.reduce(_FINENESS)
    corner = ((width - words) // 2 - font.margin, font.baseline(height) - font.ascent)
    plate.paste(tag.ink, corner, font.stencil(tag.text, words + 2 * font.margin))
    return plate


def _floor_plate(plate: FloorPlate, height: int) -> Image.Image:
    pen = _Pen(height * _FINENESS)
    pen.polygon([(50, 0), (98, 30), (98, 100), (2, 100), (2, 30)], _SHADOW if plate.ink == theme.INK else plate.ink)
    pen.polygon([(50, 9), (90, 34), (90, 92), (10, 92), (10, 34)], plate.fill)
    house, font = pen.image.reduce(_FINENESS), Font("bold", max(4.0, round(height * 0.74, 1)))
    words = round(font.width(plate.mark))
    corner = (height - words) // 2 - font.margin, font.baseline(height) - font.ascent + round(height * 0.07)
    house.paste(plate.ink, corner, font.stencil(plate.mark, words + 2 * font.margin))
    return house


class _Pen:
    """A drawing surface of 100 by 100."""

    def __init__(self, pixels: int) -> None:
        self.image = Image.new("RGBA", (pixels, pixels))
        self._draw, self._unit = ImageDraw.Draw(self.image), pixels / 100

    def frame(self, inset: float, radius: float, fill: str | None, edge: str | None = None, width: float = 0) -> None:
        unit = self._unit
        box = (inset * unit, inset * unit, (100 - inset) * unit - 1, (100 - inset) * unit - 1)
        self._draw.rounded_rectangle(box, radius * unit, fill, edge, round(width * unit))

    def line(self, points: list[tuple[float, float]], colour: str, width: float) -> None:
        self._draw.line(self._scaled(points), colour, max(1, round(width * self._unit)), "curve")

    def polygon(self, points: list[tuple[float, float]], colour: str) -> None:
        self._draw.polygon(self._scaled(points), colour)

    def _scaled(self, points: list[tuple[float, float]]) -> list[tuple[float, float]]:
        return [(x * self._unit, y * self._unit) for x, y in points]


def _tile(pen: _Pen, colour: str) -> None:
    # The dark rim is what shows on snow.
    pen.frame(4, 17, "#0b1620b0")
    pen.frame(8, 13, colour + "40", colour, 4)


def _diamond(pen: _Pen, colour: str) -> None:
    corners: list[tuple[float, float]] = [(50, 5), (95, 50), (50, 95), (5, 50)]
    pen.polygon(corners, colour + "48")
    for ink, width in ((_SHADOW, 9), (colour, 5)):
        pen.line(corners + corners[:2], ink, width)


def _brackets(pen: _Pen, colour: str) -> None:
    for ink, width, arm in ((_SHADOW, 12, 20), (colour, 7, 22)):
        for x, y in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            pen.line([(50 + x * arm, 50 + y * 43), (50 + x * 43, 50 + y * 43), (50 + x * 43, 50 + y * arm)], ink, width)


def _stripes(pen: _Pen, colour: str) -> None:
    pen.frame(0, 0, colour + "30")
    for start in range(-100, 101, 25):
        pen.line([(start - 10, 110), (start + 110, -10)], colour + "a0", 4.5)


def _cross(pen: _Pen, colour: str) -> None:
    for ink, width, end in ((_SHADOW, 22, 14), (colour, 13, 17)):
        pen.line([(end, end), (100 - end, 100 - end)], ink, width)
        pen.line([(end, 100 - end), (100 - end, end)], ink, width)


def _bar(pen: _Pen, colour: str) -> None:
    pen.line([(-5, 50), (105, 50)], _SHADOW, 76)
    pen.line([(-5, 50), (105, 50)], colour, 46)


def _head(pen: _Pen, colour: str) -> None:
    pen.polygon([(8, 2), (98, 50), (8, 98)], _SHADOW)
    pen.polygon([(16, 15), (82, 50), (16, 85)], colour)


def _edged(radius: float) -> Callable[[_Pen, str], None]:
    def draw(pen: _Pen, colour: str) -> None:
        pen.frame(2, radius, _SHADOW)
        pen.frame(11, max(0, radius - 9), colour)

    return draw


def _hollow(radius: float, width: float) -> Callable[[_Pen, str], None]:
    def draw(pen: _Pen, colour: str) -> None:
        pen.frame(1, radius, None, _SHADOW, width + 5)
        pen.frame(3.5, radius - 2.5, None, colour, width)

    return draw


_SHAPES: dict[str, Callable[[_Pen, str], None]] = {
    "tile": _tile,
    "diamond": _diamond,
    "brackets": _brackets,
    "stripes": _stripes,
    "cross": _cross,
    "bar": _bar,
    "head": _head,
    "wash": lambda pen, colour: pen.frame(0, 0, colour),
    "disc": _edged(48),
    "block": _edged(12),
    "ring": _hollow(49, 7),
    "frame": _hollow(10, 4),
}


def _shape(name: str, colour: str, height: int) -> Image.Image:
    pen = _Pen(height * _FINENESS)
    _SHAPES[name](pen, colour)
    return pen.image.reduce(_FINENESS)
