"""Soft greyscale masks that ignore the grid. They are drawn small, blurred, and enlarged only where needed."""

import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from game.painting.art import TEXTURE_SQUARES
from game.painting.canvas import Canvas
from game.painting.cells import Block, Cell, Point, strips

Colour = tuple[int, int, int, int]

_MASK_PX = 16
_TO_THE_LIGHT = [(x - y) / 4 for y in range(-2, 3) for x in range(-2, 3)]
"""Pillow takes a kernel's rows from the bottom up."""


def threshold(low: int, high: int, most: int = 255) -> list[int]:
    """Return a table for `Image.point` that rises from nothing at `low` to `most` at `high`."""
    return [min(most, max(0, (value - low) * most // (high - low))) for value in range(256)]


def gradient(stops: dict[int, Colour]) -> bytes:
    """Return a palette that passes through these colours at these strengths, which must include 0 and 255."""
    between = (
        start + (end - start) * step // (high - low)
        for (low, first), (high, second) in pairwise(stops.items())
        for step in range(high - low)
        for start, end in zip(first, second, strict=True)
    )
    return bytes([*between, *stops[255]])


def colourise(strengths: Image.Image, palette: bytes) -> Image.Image:
    indexed = strengths.copy()
    indexed.putpalette(palette, "RGBA")
    return indexed.convert("RGBA")


class SoftMask:
    """A greyscale mask over a level, with a strength from 0 to 255 at every point."""

    def __init__(self, width: int, height: int, strength: int = 0) -> None:
        self._area = Block(0, 0, width, height)
        self._image = Image.new("L", (width * _MASK_PX, height * _MASK_PX), strength)

    def fill(self, cells: Iterable[Cell], strength: int, grow: float = 0) -> None:
        for x, y in cells:
            self.rectangle((x - grow, y - grow), (x + 1 + grow, y + 1 + grow), strength)

    def rectangle(self, north_west: Point, south_east: Point, strength: int) -> None:
        left, top, right, bottom = (round(length * _MASK_PX) for length in (*north_west, *south_east))
        self._image.paste(strength, (left, top, right, bottom))

    def polygon(self, points: Sequence[Point], strength: int) -> None:
        ImageDraw.Draw(self._image).polygon([(x * _MASK_PX, y * _MASK_PX) for x, y in points], strength)

    def blur(self, squares: float, share: float = 1) -> None:
        soft = self._image.filter(ImageFilter.GaussianBlur(squares * _MASK_PX))
        self._image = Image.blend(self._image, soft, share)

    def add_noise(self, squares: float, amount: int, seed: int) -> None:
        """Add smooth noise about that many squares across, of up to `amount` either way."""
        size = (int(self._area.width / squares) + 2, int(self._area.height / squares) + 2)
        noise = Image.frombytes("L", size, random.Random(seed).randbytes(size[0] * size[1]))
        clouds = noise.point(threshold(0, 255, 2 * amount)).resize(self._image.size, Image.Resampling.BICUBIC)
        self._image = ImageChops.add(self._image, clouds, offset=-amount)

    def hillshade(self, steepness: float) -> "SoftMask":
        """Return the mask taken as heights and lit from the north-west: 128 is level, and more faces the light."""
        lit = SoftMask(self._area.width, self._area.height)
        lit._image = self._image.filter(
            ImageFilter.Kernel((5, 5), [each * steepness for each in _TO_THE_LIGHT], 3, 128)
        )
        # A kernel leaves a border as it was.
        ImageDraw.Draw(lit._image).rectangle((0, 0, lit._image.width - 1, lit._image.height - 1), None, 128, 2)
        return lit

    def strips(
        self, canvas: Canvas, cells: Iterable[Cell], ragged: bool = False
    ) -> Iterator[tuple[Block, Image.Image]]:
        """Yield each strip of the cells with its part of the mask, at the canvas's size."""
        on_board = ((x, y) for x, y in cells if 0 <= x < self._area.width and 0 <= y < self._area.height)
        for strip in strips(on_board, TEXTURE_SQUARES):
            left, top, width, height = (length * _MASK_PX for length in strip)
            size = (strip.width * canvas.px, canvas.px)
            strengths = self._image.resize(size, Image.Resampling.BILINEAR, (left, top, left + width, top + height))
            if ragged:
                strengths = ImageChops.add(strengths, canvas.texture_part("ragged", strip), offset=-128)
            yield strip, strengths
