"""Tiles from a player's own tileset, shown as they are."""

import math
from typing import NamedTuple

from PIL import Image

from game.painting.canvas import Canvas
from game.painting.cells import Cell
from game.painting.wash import threshold
from game.scenario.images import decode_images
from game.scenario.scenery import Picture, Scenery, Stamp

_FLIPS = (Image.Transpose.TRANSPOSE, Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.FLIP_TOP_BOTTOM)
"""In the order that Tiled applies them."""


class Pasted(NamedTuple):
    stamp: Stamp
    picture: Image.Image | str
    """Or the look of one of our floors, where that was drawn over a picture."""


def load_pictures(scenery: Scenery, level: int) -> dict[Picture, Image.Image]:
    """Decode the pictures that a level uses, leaving out those whose image is damaged or has no such part."""
    tiles = {stamp.tile for stamp in scenery.stamps if stamp.level == level}
    pictures = {picture for tile in tiles if (picture := scenery.tiles[tile].picture)}
    images = decode_images(scenery.images, {picture.image for picture in pictures})
    parts = {picture: _part(images[picture.image], picture) for picture in pictures if picture.image in images}
    return {picture: part for picture, part in parts.items() if part}


def _part(image: Image.Image, picture: Picture) -> Image.Image | None:
    if picture.box is None:
        return image
    left, top, width, height = picture.box
    inside = 0 <= left < left + width <= image.width and 0 <= top < top + height <= image.height
    return image.crop((left, top, left + width, top + height)) if inside else None


def cells_under(stamp: Stamp, width: int, height: int) -> list[Cell]:
    """The squares of a board that size whose centres the stamp covers."""

    def span(start: float, length: float, most: int) -> range:
        return range(max(0, math.ceil(start - 0.5)), min(most, math.ceil(start + length - 0.5)))

    return [(x, y) for x in span(stamp.left, stamp.width, width) for y in span(stamp.top, stamp.height, height)]


def paste_pictures(canvas: Canvas, pictures: list[Pasted]) -> None:
    for stamp, picture in pictures:
        if isinstance(picture, str):
            canvas.lay(picture, [(int(stamp.left), int(stamp.top))])
        elif stamp.width > 0 and stamp.height > 0:
            for wanted, flip in zip((stamp.flip_diagonal, stamp.flip_x, stamp.flip_y), _FLIPS, strict=True):
                picture = picture.transpose(flip) if wanted else picture
            (_paste_turned if stamp.rotation % 360 else _paste_upright)(canvas, stamp, picture)


def _paste_upright(canvas: Canvas, stamp: Stamp, picture: Image.Image) -> None:
    """Only the part that is on the board is scaled, so a vast picture costs no more than the board."""
    x, y, width, height = (length * canvas.px for length in (stamp.left, stamp.top, stamp.width, stamp.height))
    left, top, right, bottom = _clipped(canvas, x, y, x + width, y + height)
    if left < right and top < bottom:
        across, down = picture.width / width, picture.height / height
        part = (
            max(0, (left - x) * across),
            max(0, (top - y) * down),
            min(picture.width, (right - x) * across),
            min(picture.height, (bottom - y) * down),
        )
        # Small tiles are pixel art, which smoothing would spoil.
        how = Image.Resampling.NEAREST if across <= 0.5 else Image.Resampling.BICUBIC
        _blend(canvas, picture.resize((right - left, bottom - top), how, part), (left, top), stamp.opacity)


def _paste_turned(canvas: Canvas, stamp: Stamp, picture: Image.Image) -> None:
    width, height = stamp.width * canvas.px, stamp.height * canvas.px
    x, y = stamp.left * canvas.px + width / 2, stamp.top * canvas.px + height / 2
    reach = math.hypot(width, height) / 2
    left, top, right, bottom = _clipped(canvas, x - reach, y - reach, x + reach, y + reach)
    if left < right and top < bottom:
        cos, sin = math.cos(math.radians(stamp.rotation)), math.sin(math.radians(stamp.rotation))
        across, down = picture.width / width, picture.height / height
        to_source = (
            *(cos * across, sin * across, ((left - x) * cos + (top - y) * sin) * across + picture.width / 2),
            *(-sin * down, cos * down, ((top - y) * cos - (left - x) * sin) * down + picture.height / 2),
        )
        size = (right - left, bottom - top)
        turned = picture.transform(size, Image.Transform.AFFINE, to_source, Image.Resampling.BILINEAR)
        _blend(canvas, turned, (left, top), stamp.opacity)


def _clipped(canvas: Canvas, left: float, top: float, right: float, bottom: float) -> tuple[int, int, int, int]:
    width, height = canvas.image.size
    return max(0, round(left)), max(0, round(top)), min(width, round(right)), min(height, round(bottom))


def _blend(canvas: Canvas, picture: Image.Image, corner: tuple[int, int], opacity: float) -> None:
    mask = picture if opacity >= 1 else picture.getchannel("A").point(threshold(0, 255, round(255 * max(opacity, 0))))
    canvas.image.paste(picture, corner, mask)
