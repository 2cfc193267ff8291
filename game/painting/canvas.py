"""A picture of one level that is drawn on in squares, not pixels."""

from collections.abc import Container, Iterable

from PIL import Image

from game.board.memo import Memo
from game.painting.art import TEXTURE_SQUARES, art_at_size
from game.painting.cells import Block, Cell, Point, stable_hash, strips


class Canvas:
    """Draws baked pieces and textures on an image that has `px` pixels to a square."""

    def __init__(self, image: Image.Image, square_px: int, snowy: Container[Cell] = ()) -> None:
        """Pieces drawn on the `snowy` cells have snow on them."""
        self._snowy = snowy
        self.image = image
        self.px = square_px
        self._art = art_at_size(square_px)
        self._textures = Memo(self._art.texture)

    def piece(self, name: str, variant: int) -> Image.Image:
        variants = self._art.pieces[name]
        return variants[variant % len(variants)]

    def draw(self, name: str, at: Point, variant: int | None = None) -> None:
        """Draw a piece centred on a point. Unless a variant is given, the point chooses it."""
        variant = stable_hash(name, at) if variant is None else variant
        self.paste(self.piece(self._in_season(name, at), variant), at)

    def draw_rotated(self, name: str, at: Point, degrees: float) -> None:
        """Draw a piece that is baked pointing east, turned clockwise."""
        self.paste(self.piece(name, 0).rotate(-degrees, Image.Resampling.BICUBIC, expand=True), at)

    def draw_scaled(self, name: str, at: Point, across: float, down: float) -> None:
        piece = self.piece(self._in_season(name, at), 0)
        size = (max(1, round(piece.width * across)), max(1, round(piece.height * down)))
        self.paste(piece.resize(size, Image.Resampling.BICUBIC), at)

    def paste(self, picture: Image.Image, at: Point) -> None:
        self.image.paste(picture, self.corner_for(picture, at), picture)

    def fill_texture(self, texture: str, cells: Iterable[Cell]) -> None:
        for strip in strips(cells, TEXTURE_SQUARES):
            self.image.paste(self.texture_part(texture, strip), self.box(strip))

    def texture_part(self, texture: str, strip: Block) -> Image.Image:
        """Return the part of a texture that falls on a strip."""
        within = strip._replace(left=strip.left % TEXTURE_SQUARES, top=strip.top % TEXTURE_SQUARES)
        return self._textures[texture].crop(self.box(within))

    def box(self, block: Block) -> tuple[int, int, int, int]:
        left, top, width, height = (length * self.px for length in block)
        return left, top, left + width, top + height

    def corner_for(self, picture: Image.Image, at: Point) -> tuple[int, int]:
        """Return the pixel at which to paste a picture so that it is centred on a point."""
        return int(at[0] * self.px + 0.5) - picture.width // 2, int(at[1] * self.px + 0.5) - picture.height // 2

    def _in_season(self, name: str, at: Point) -> str:
        return self._art.under_snow(name) if (int(at[0]), int(at[1])) in self._snowy else name


class Stencil(Canvas):
    """A canvas that records, in a greyscale image, only where the pieces fall."""

    def paste(self, picture: Image.Image, at: Point) -> None:
        self.image.paste(255, self.corner_for(picture, at), picture)
