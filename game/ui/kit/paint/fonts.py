"""The Liberation fonts that ship inside arcade."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from game.resources import font_file
from game.ui.kit.theme import Face

_FILES: dict[Face, str] = {
    "sans": "Sans_Regular",
    "bold": "Sans_Bold",
    "italic": "Sans_Italic",
    "serif": "Serif_Bold",
    "prose": "Serif_Regular",
    "mono": "Mono_Regular",
}
_CAPITAL_HEIGHT = 0.69


class Font(NamedTuple):
    """A face at a size in pixels. Small sizes are set larger and reduced, which keeps their spacing even."""

    face: Face
    size: float
    tracking: float = 0

    @property
    def margin(self) -> int:
        """Room on either side of a stencil, for letters that overhang."""
        return 1 + int(self.size / 8)

    @property
    def ascent(self) -> int:
        return round(self.size) + 1

    @property
    def height(self) -> int:
        return self.ascent + round(self.size * 0.3) + 1

    def baseline(self, line_height: int) -> int:
        """Return how far down a line its letters stand, so that they look centred."""
        return round((line_height + self.size * _CAPITAL_HEIGHT) / 2)

    def width(self, text: str) -> float:
        return _width(self, text)

    def stencil(self, text: str, width: int) -> Image.Image:
        face, factor = _load(self.face, self.size)
        stencil = Image.new("L", (width * factor, self.height * factor))
        if self.tracking:
            x = 0.0
            for letter in text:
                stencil.paste(255, (round(x), 0), _letter(self, letter))
                x += self.width(letter) * factor
        else:
            ImageDraw.Draw(stencil).text((self.margin * factor, self.ascent * factor), text, 255, face, "ls")
        return stencil.reduce(factor)


@lru_cache(maxsize=512)
def _letter(font: Font, letter: str) -> Image.Image:
    """Return one letter's stencil, enlarged and with its margins. Spaced-out words are set a letter at a time."""
    face, factor = _load(font.face, font.size)
    stencil = Image.new("L", (round(font.width(letter) + 2 * font.margin) * factor, font.height * factor))
    ImageDraw.Draw(stencil).text((font.margin * factor, font.ascent * factor), letter, 255, face, "ls")
    return stencil


@lru_cache(maxsize=16384)
def _width(font: Font, text: str) -> float:
    if font.tracking and len(text) > 1:
        return sum(font.width(letter) for letter in text)
    face, factor = _load(font.face, font.size)
    return face.getlength(text) / factor + font.tracking * len(text)


@lru_cache(maxsize=64)
def _load(face: Face, size: float) -> tuple[ImageFont.FreeTypeFont, int]:
    factor = 4 if size < 17 else 3 if size < 26 else 2
    file = font_file(_FILES[face])
    return ImageFont.truetype(file, size * factor, layout_engine=ImageFont.Layout.BASIC), factor
