"""Draws marks and words over one level, in squares."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from math import atan2, cos, sin

from PIL import Image, ImageDraw, ImageFont

from game.board.grid import STRAIGHT, Grid
from game.board.places import Place
from game.painting.cells import Cell, Point, beside, centre
from game.painting.walls import ends_of
from game.resources import font_file

INK, PAPER = "#161718", "#e6dcc3"
_ARROW_HEAD = 0.22


@lru_cache(maxsize=16)
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file("Sans_Bold"), size)


class Annotator:
    """Draws on the picture of one level. Points and lengths are in squares."""

    def __init__(self, picture: Image.Image, grid: Grid, level: int) -> None:
        self.level = level
        self._picture, self._grid = picture, grid
        self._px = picture.width // grid.width
        self._draw = ImageDraw.Draw(picture, "RGBA")

    def cells(self, places: Iterable[Place]) -> list[Cell]:
        """Return the cells of those places that are on this level."""
        return [self._grid.cell(place) for place in places if self._grid.level(place) == self.level]

    def middle(self, place: Place) -> Point:
        return centre(self._grid.cell(place))

    def paste(self, picture: Image.Image, at: Point, squares: float) -> None:
        side = max(1, round(squares * self._px))
        scaled = picture.resize((side, side), Image.Resampling.LANCZOS)
        x, y = self._pixel(at)
        self._picture.paste(scaled, (x - side // 2, y - side // 2), scaled)

    def area(self, cells: Iterable[Cell], colour: str) -> None:
        """Tint the squares, and draw a line round them."""
        inside = set(cells)
        for cell in inside:
            left, top = self._pixel(cell)
            self._draw.rectangle((left, top, left + self._px - 1, top + self._px - 1), colour + "20")
        for cell in inside:
            for other in {beside(cell, offset) for offset in STRAIGHT} - inside:
                self.line(ends_of(cell, other), colour)

    def line(self, points: Iterable[Point], colour: str, width: float = 0.05) -> None:
        for ends in pairwise(map(self._pixel, points)):
            self._draw.line(ends, colour, max(1, round(width * self._px)))

    def arrow(self, start: Point, end: Point, colour: str, width: float) -> None:
        bearing = atan2(end[1] - start[1], end[0] - start[0])
        left, right = (
            (end[0] - _ARROW_HEAD * cos(bearing + turn), end[1] - _ARROW_HEAD * sin(bearing + turn))
            for turn in (-0.5, 0.5)
        )
        self.line((start, end), colour, width)
        self.line((left, end, right), colour, width)

    def ring(self, at: Point, colour: str) -> None:
        for ink, radius, width in ((INK, 0.54, 0.16), (colour, 0.5, 0.08)):
            self._draw.circle(self._pixel(at), radius * self._px, outline=ink, width=max(1, round(width * self._px)))

    def label(self, text: str, at: Point, colour: str) -> None:
        """Draw text in a box, centred on the point but kept within the picture."""
        face, (x, y) = font(max(11, self._px // 4)), self._pixel(at)
        across, down = face.getlength(text) / 2 + 4, face.size * 0.65
        left = max(0, min(x - across, self._picture.width - 2 * across))
        top = max(0, min(y - down, self._picture.height - 2 * down))
        self._draw.rounded_rectangle((left, top, left + 2 * across, top + 2 * down), 4, INK + "e6", colour)
        self._draw.text((left + across, top + down), text, colour, face, "mm")

    def _pixel(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self._px), round(point[1] * self._px)
