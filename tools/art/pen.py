"""A small vector pen over skia."""

import importlib.util
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, Self

import numpy as np
import skia
from PIL import Image

from tools.art.palette import BLOOD, INK

Colour = str | tuple[str, ...]
"""Several colours make a gradient from top to bottom."""

Points = Iterable[Sequence[float]]


def _argb(colour: str, alpha: float = 1) -> int:
    red, green, blue, own = (*bytes.fromhex(colour[1:]), 255)[:4]
    return int(skia.Color(red, green, blue, int(own * min(alpha, 1))))


@cache
def _font(face: str, size: float) -> skia.Font:
    arcade = importlib.util.find_spec("arcade")
    if arcade is None or arcade.origin is None:
        raise ModuleNotFoundError("The art is lettered in the fonts that come with arcade.")
    file = Path(arcade.origin).parent / f"resources/system/fonts/ttf/Liberation/Liberation_{face}_Bold.ttf"
    font = skia.Font(skia.Typeface.MakeFromFile(str(file)), size)
    font.setSubpixel(True)
    font.setLinearMetrics(True)
    return font


def outline(text: str) -> skia.Path:
    """Reads "M x y x y Q x y x y Z". Further points after M or L are straight lines."""
    path, verb = skia.Path(), "M"
    verbs = {"M": (2, path.moveTo), "L": (2, path.lineTo), "Q": (4, path.quadTo), "C": (6, path.cubicTo)}
    held: list[float] = []
    for word in text.split():
        if word == "Z":
            path.close()
        elif word in verbs:
            verb = word
        else:
            held.append(float(word))
            if len(held) == verbs[verb][0]:
                verbs[verb][1](*held)
                verb, held = verb.replace("M", "L"), []
    return path


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> skia.Path:
    return skia.Path().addRoundRect(skia.Rect.MakeXYWH(x, y, width, height), radius, radius)


def oval(x: float, y: float, across: float, down: float | None = None) -> skia.Path:
    down = across if down is None else down
    return skia.Path().addOval(skia.Rect(x - across, y - down, x + across, y + down))


def polygon(points: Points, close: bool = True) -> skia.Path:
    return skia.Path().addPoly([skia.Point(float(x), float(y)) for x, y in points], close)


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.4) -> skia.Path:
    angles, radii = np.arange(points * 2) * np.pi / points, np.tile([radius, radius * waist], points)
    return polygon(np.c_[x + radii * np.sin(angles), y - radii * np.cos(angles)])


class Pen:
    """Fills shapes, or strokes them when given a `width`."""

    def __init__(self, width: int, height: int, scale: float = 1) -> None:
        self._surface = skia.Surface(width, height)
        self._canvas = self._surface.getCanvas()
        self._canvas.scale(scale, scale)

    @classmethod
    def centred(cls, width: int, height: int, scale: float) -> Self:
        pen = cls(width, height, scale)
        pen._canvas.translate(width / scale / 2, height / scale / 2)
        return pen

    @staticmethod
    def moved(shape: skia.Path, x: float, y: float, turn: float) -> skia.Path:
        shape.transform(skia.Matrix.RotateDeg(turn))
        shape.offset(x, y)
        return shape

    def result(self) -> Image.Image:
        pixels = self._surface.toarray(colorType=skia.kRGBA_8888_ColorType, alphaType=skia.kUnpremul_AlphaType)
        return Image.fromarray(pixels)

    @contextmanager
    def at(
        self, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, clip: Any = None, flip: bool = False
    ) -> Iterator[None]:
        """Moves the origin for the length of a `with` block."""
        self._canvas.save()
        self._canvas.translate(x, y)
        self._canvas.scale(-scale if flip else scale, scale)
        self._canvas.rotate(turn)
        if clip is not None:
            self._canvas.clipPath(clip, doAntiAlias=True)
        yield
        self._canvas.restore()

    def path(
        self,
        shape: skia.Path | str,
        colour: Colour,
        alpha: float = 1,
        width: float = 0,
        blur: float = 0,
        dash: Sequence[float] = (),
    ) -> None:
        shape = outline(shape) if isinstance(shape, str) else shape
        paint = skia.Paint(AntiAlias=True)
        if isinstance(colour, tuple):
            bounds = shape.computeTightBounds()
            ends = [(0, bounds.top() - width / 2), (0, bounds.bottom() + width / 2)]
            paint.setShader(skia.GradientShader.MakeLinear(ends, [_argb(stop, alpha) for stop in colour]))
        else:
            paint.setColor(_argb(colour, alpha))
        if width:
            paint.setStyle(skia.Paint.kStroke_Style)
            paint.setStrokeWidth(width)
            paint.setStrokeJoin(skia.Paint.kRound_Join)
            paint.setStrokeCap(skia.Paint.kButt_Cap if dash else skia.Paint.kRound_Cap)
        if blur:
            paint.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, blur))
        if dash:
            paint.setPathEffect(skia.DashPathEffect.Make(list(dash), 0))
        self._canvas.drawPath(shape, paint)

    def inked(self, shape: skia.Path | str, colour: Colour, edge: float = 3, width: float = 0, **how: Any) -> None:
        """With a dark under-stroke, so that it reads on any ground."""
        self.path(shape, INK, width=width + edge * 2, **how)
        self.path(shape, colour, width=width, **how)

    def rect(self, x: float, y: float, w: float, h: float, colour: Colour, r: float = 0, **how: Any) -> None:
        self.path(box(x, y, w, h, r), colour, **how)

    def circle(self, x: float, y: float, radius: float, colour: Colour, **how: Any) -> None:
        self.path(oval(x, y, radius), colour, **how)

    def poly(self, points: Points, colour: Colour, **how: Any) -> None:
        self.path(polygon(points), colour, **how)

    def line(self, points: Points, colour: Colour, width: float = 1, **how: Any) -> None:
        self.path(polygon(points, close=False), colour, width=width, **how)

    def glow(self, x: float, y: float, radius: float, colour: str, alpha: float) -> None:
        """A spot of light, added to what is there."""
        stops = [_argb(colour, alpha * share) for share in (1, 0.52, 0.24, 0.08, 0)]
        paint = skia.Paint(Shader=skia.GradientShader.MakeRadial((x, y), radius, stops), Dither=True)
        paint.setBlendMode(skia.BlendMode.kPlus)
        self._canvas.drawCircle(x, y, radius, paint)

    def text(self, words: str, x: float, y: float, size: float, colour: str, face: str = "Sans") -> None:
        """Centred on a baseline."""
        font, paint = _font(face, size), skia.Paint(AntiAlias=True, Color=_argb(colour))
        self._canvas.drawString(words, x - font.measureText(words) / 2, y, font, paint)

    def image(self, image: Image.Image, x: float, y: float, width: float, height: float) -> None:
        source = skia.Image.fromarray(np.array(image.convert("RGBA")), skia.kRGBA_8888_ColorType)
        smooth = skia.SamplingOptions(skia.FilterMode.kLinear)
        self._canvas.drawImageRect(source, skia.Rect.MakeXYWH(x, y, width, height), smooth)

    def emblem(self, side: str, x: float, y: float, radius: float) -> None:
        """A red star or a plain Balkenkreuz."""
        if side == "soviet":
            self.path(star(x, y, radius), "#f6ead0", width=radius * 0.3)
            self.path(star(x, y, radius), BLOOD)
            return
        for colour, half in (("#f2f2ea", radius * 0.46), (INK, radius * 0.22)):
            self.rect(x - radius, y - half, 2 * radius, 2 * half, colour)
            self.rect(x - half, y - radius, 2 * half, 2 * radius, colour)
