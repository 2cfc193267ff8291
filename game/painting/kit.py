"""The baked textures and pieces, each read when first needed and scaled to one size of square."""

import json
from functools import lru_cache

from PIL import Image
from PIL.WebPImagePlugin import WebPImageFile

from game.board.memo import Memo
from game.resources import ASSETS

TEXTURES = ASSETS / "textures"
PIECES = ASSETS / "pieces"

BAKED_PX = 96
"""The width of a square in the files."""

TEXTURE_SQUARES = 7
"""A texture repeats after this many squares each way."""


class Kit:
    def __init__(self, square_px: int) -> None:
        self._px = square_px
        self._counts: dict[str, int] = json.loads((PIECES / "variants.json").read_text(encoding="utf-8"))
        self.textures = Memo(self._texture)
        self.pieces = Memo(self._variants)

    def _texture(self, name: str) -> Image.Image:
        with Image.open(TEXTURES / f"{name}.jpg") as file:
            return file.resize((self._px * TEXTURE_SQUARES,) * 2, Image.Resampling.HAMMING)

    def _variants(self, name: str) -> list[Image.Image]:
        with WebPImageFile(PIECES / f"{name}.webp") as sheet:
            width, height = sheet.width // self._counts[name], sheet.height
            # Rounded up, so that pieces which should meet never leave a crack.
            size = (-(-width * self._px // BAKED_PX), -(-height * self._px // BAKED_PX))
            return [
                sheet.crop((left, 0, left + width, height)).resize(size, Image.Resampling.HAMMING)
                for left in range(0, sheet.width, width)
            ]


@lru_cache(maxsize=3)
def kit_for(square_px: int) -> Kit:
    return Kit(square_px)
