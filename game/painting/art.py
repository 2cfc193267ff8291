"""Loads the baked textures and pieces, each when first needed."""

import json
from functools import lru_cache
from pathlib import Path

from PIL import (
    Image,
    WebPImagePlugin,  # noqa: F401 (or Pillow would import all its formats to find this one)
)

from game.board.memo import Memo
from game.resources import ASSETS

TEXTURES = ASSETS / "textures"
PIECES = ASSETS / "pieces"

BAKED_PX = 96
"""The width of a square in the files."""

TEXTURE_SQUARES = 7
"""A texture repeats after this many squares each way."""


SNOWY = "_snow"
"""Ends the name of a piece's version for winter."""


def read_image(path: Path | str) -> Image.Image:
    """Return the whole image, with its file closed again."""
    picture = Image.open(path)
    with picture:
        picture.load()
    return picture


class ArtCache:
    """The textures and pieces, scaled to one size of square."""

    def __init__(self, square_px: int) -> None:
        self._px = square_px
        self._counts: dict[str, int] = json.loads((PIECES / "variants.json").read_text(encoding="utf-8"))
        self.pieces = Memo(self._variants)

    def texture(self, name: str) -> Image.Image:
        """Return a texture. It is not cached: textures are large, and a level is seldom painted twice."""
        side = self._px * TEXTURE_SQUARES
        return read_image(TEXTURES / f"{name}.jpg").resize((side, side), Image.Resampling.HAMMING)

    def under_snow(self, name: str) -> str:
        """Return the name of a piece's version for winter, or its own if it has none."""
        return name + SNOWY if name + SNOWY in self._counts else name

    def _variants(self, name: str) -> list[Image.Image]:
        sheet = read_image(PIECES / f"{name}.webp")
        width, height = sheet.width // self._counts[name], sheet.height
        # Rounded up, so that pieces which should meet never leave a crack.
        size = (-(-width * self._px // BAKED_PX), -(-height * self._px // BAKED_PX))
        return [
            sheet.crop((left, 0, left + width, height)).resize(size, Image.Resampling.HAMMING)
            for left in range(0, sheet.width, width)
        ]


@lru_cache(maxsize=3)
def art_at_size(square_px: int) -> ArtCache:
    return ArtCache(square_px)
