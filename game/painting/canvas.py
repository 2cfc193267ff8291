"""A picture of one level that is drawn on in squares, not pixels."""

from collections.abc import Iterable

from PIL import Image

from game.board.memo import Memo
from game.painting.cells import Block, Cell, Point, luck, strips
from game.painting.kit import TEXTURE_SQUARES, kit_for


class Canvas:
    def __init__(self, image: Image.Image, square_px: int) -> None:
        self.image = image
        self.px = square_px
        self._kit = kit_for(square_px)
        self._textures = Memo(self._kit.texture)

    def piece(self, name: str, variant: int) -> Image.Image:
        variants = self._kit.pieces[name]
        return variants[variant % len(variants)]

    def put(self, name: str, at: Point, variant: int | None = None) -> None:
        """Centres a piece there. Unless told, the place chooses the variant."""
        self.paste(self.piece(name, luck(name, at) if variant is None else variant), at)

    def put_turned(self, name: str, at: Point, degrees: float) -> None:
        """Clockwise, for pieces that are baked pointing east."""
        self.paste(self.piece(name, 0).rotate(-degrees, Image.Resampling.BICUBIC, expand=True), at)

    def put_stretched(self, name: str, at: Point, across: float, down: float) -> None:
        piece = self.piece(name, 0)
        size = (max(1, round(piece.width * across)), max(1, round(piece.height * down)))
        self.paste(piece.resize(size, Image.Resampling.BICUBIC), at)

    def paste(self, picture: Image.Image, at: Point) -> None:
        self.image.paste(picture, self.corner_for(picture, at), picture)

    def lay(self, texture: str, cells: Iterable[Cell]) -> None:
        for strip in strips(cells, TEXTURE_SQUARES):
            self.image.paste(self.swatch(texture, strip), self.box(strip))

    def swatch(self, texture: str, strip: Block) -> Image.Image:
        """The part of a texture that falls on a strip."""
        within = strip._replace(left=strip.left % TEXTURE_SQUARES, top=strip.top % TEXTURE_SQUARES)
        return self._textures[texture].crop(self.box(within))

    def box(self, block: Block) -> tuple[int, int, int, int]:
        left, top, width, height = (length * self.px for length in block)
        return left, top, left + width, top + height

    def corner_for(self, picture: Image.Image, at: Point) -> tuple[int, int]:
        """Return the pixel at which to paste a picture so that it is centred on a point."""
        return int(at[0] * self.px + 0.5) - picture.width // 2, int(at[1] * self.px + 0.5) - picture.height // 2


class Stencil(Canvas):
    """Records, in a greyscale picture, only where the pieces fall."""

    def paste(self, picture: Image.Image, at: Point) -> None:
        self.image.paste(255, self.corner_for(picture, at), picture)
