"""Draws a map's own pictures as Tiled shows them: scaled, flipped, rotated, repeated, tinted and blended."""

import math
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from PIL import Image, ImageChops

from game.painting.canvas import Canvas
from game.painting.cells import Cell, strips
from game.scenario.images import decode_images
from game.scenario.scenery import WHITE, BlendMode, Picture, Scenery, Stamp

_FLIPS = (Image.Transpose.TRANSPOSE, Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.FLIP_TOP_BOTTOM)
"""In the order that Tiled applies them."""

_BLENDS = {
    BlendMode.ADD: ImageChops.add,
    BlendMode.MULTIPLY: ImageChops.multiply,
    BlendMode.SCREEN: ImageChops.screen,
    BlendMode.OVERLAY: ImageChops.overlay,
    BlendMode.DARKEN: ImageChops.darker,
    BlendMode.LIGHTEN: ImageChops.lighter,
    BlendMode.HARD_LIGHT: ImageChops.hard_light,
    BlendMode.DIFFERENCE: ImageChops.difference,
}
_THINNEST = 1e-4
"""In squares: far less than a pixel."""

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""


class ImageRegion(NamedTuple):
    """A part of a decoded image. It is cropped only as it is drawn, so that many regions take no more memory."""

    image: Image.Image
    box: Box


class PlacedPicture(NamedTuple):
    stamp: Stamp
    region: ImageRegion
    clip: set[Cell] | None = None
    """The squares to draw it in, or None for all."""


def load_pictures(scenery: Scenery, level: int) -> dict[Picture, ImageRegion]:
    """Decode the pictures that a level uses, leaving out those whose image is damaged or has no such part."""
    tiles = {stamp.tile for stamp in scenery.stamps if stamp.level == level}
    pictures = {picture for tile in tiles if (picture := scenery.tiles[tile].picture)}
    images = decode_images(scenery.images, {picture.image for picture in pictures})
    regions = {}
    for picture in pictures:
        if image := images.get(picture.image):
            left, top, width, height = picture.box or (0, 0, *image.size)
            if 0 <= left < left + width <= image.width and 0 <= top < top + height <= image.height:
                regions[picture] = ImageRegion(image, (left, top, left + width, top + height))
    return regions


def bounding_box(stamp: Stamp, columns: int, rows: int) -> tuple[float, float, float, float]:
    """Return the left, top, right and bottom of what a stamp covers on a board of that size, in squares."""
    cos, sin = (abs(function(math.radians(stamp.rotation))) for function in (math.cos, math.sin))
    across = (stamp.width * cos + stamp.height * stamp.grid_aspect * sin) / 2
    down = (stamp.width / stamp.grid_aspect * sin + stamp.height * cos) / 2
    x, y = stamp.left + stamp.width / 2, stamp.top + stamp.height / 2
    left, right = (0, columns) if stamp.repeat_x else (max(0, x - across), min(columns, x + across))
    top, bottom = (0, rows) if stamp.repeat_y else (max(0, y - down), min(rows, y + down))
    return left, top, right, bottom


def cells_under(stamp: Stamp, columns: int, rows: int) -> list[Cell]:
    """Return the squares whose centres lie in the stamp's bounding box."""
    left, top, right, bottom = (math.ceil(edge - 0.5) for edge in bounding_box(stamp, columns, rows))
    return list(product(range(left, right), range(top, bottom)))


def cells_touched(stamp: Stamp, columns: int, rows: int) -> set[Cell]:
    """Return the squares that any part of the stamp's bounding box lies in."""
    left, top, right, bottom = (round(edge, 6) for edge in bounding_box(stamp, columns, rows))
    return set(product(range(math.floor(left), math.ceil(right)), range(math.floor(top), math.ceil(bottom))))


def draw_pictures(canvas: Canvas, pictures: Iterable[PlacedPicture]) -> None:
    """Only the part of each that is on the board is scaled, so a vast picture costs no more than the board."""
    columns, rows = (length // canvas.px for length in canvas.image.size)
    for stamp, region, clip in pictures:
        left, top, right, bottom = (round(edge * canvas.px) for edge in bounding_box(stamp, columns, rows))
        if left < right and top < bottom and min(stamp.width, stamp.height) > _THINNEST:
            picture = region.image.crop(region.box)
            for wanted, flip in zip((stamp.flip_diagonal, stamp.flip_x, stamp.flip_y), _FLIPS, strict=True):
                picture = picture.transpose(flip) if wanted else picture
            fit = _repeated if stamp.repeat_x or stamp.repeat_y else _rotated if stamp.rotation % 360 else _scaled
            composite(canvas, fit(picture, stamp, canvas.px, (left, top, right, bottom)), (left, top), stamp, clip)


def composite(
    canvas: Canvas, picture: Image.Image, corner: tuple[int, int], stamp: Stamp, clip: set[Cell] | None = None
) -> None:
    """Paste an RGBA picture at that pixel, with the stamp's tint, opacity and blend mode."""
    (left, top), (width, height) = corner, picture.size
    if stamp.tint != WHITE or stamp.opacity < 1:
        picture = ImageChops.multiply(
            picture, Image.new("RGBA", picture.size, (*stamp.tint, round(255 * stamp.opacity)))
        )
    mask = picture.getchannel("A")
    if clip is not None:
        inside = Image.new("L", picture.size)
        for strip in strips(clip, period=canvas.image.width):
            x, y, right, bottom = canvas.box(strip)
            inside.paste(255, (x - left, y - top, right - left, bottom - top))
        mask = ImageChops.darker(mask, inside)
    if stamp.blend is not BlendMode.NORMAL:
        picture = _BLENDS[stamp.blend](
            canvas.image.crop((left, top, left + width, top + height)), picture.convert("RGB")
        )
    canvas.image.paste(picture, corner, mask)


def _resampling(shrink: float) -> Image.Resampling:
    """Small tiles are pixel art, which smoothing would spoil."""
    return Image.Resampling.NEAREST if shrink <= 0.5 else Image.Resampling.BICUBIC


def _scaled(picture: Image.Image, stamp: Stamp, px: int, box: Box) -> Image.Image:
    left, top, right, bottom = box
    x, y, width, height = (length * px for length in (stamp.left, stamp.top, stamp.width, stamp.height))
    across, down = picture.width / width, picture.height / height
    part = (
        max(0, (left - x) * across),
        max(0, (top - y) * down),
        min(picture.width, (right - x) * across),
        min(picture.height, (bottom - y) * down),
    )
    return picture.resize((right - left, bottom - top), _resampling(across), part)


def _rotated(picture: Image.Image, stamp: Stamp, px: int, box: Box) -> Image.Image:
    left, top, right, bottom = box
    width, height = stamp.width * px, stamp.height * px
    if picture.width > 2 * width and picture.height > 2 * height:  # a transform does not smooth what it shrinks
        picture = picture.resize((math.ceil(width), math.ceil(height)), Image.Resampling.BICUBIC)
    x, y = left - stamp.left * px - width / 2, top - stamp.top * px - height / 2
    cos, sin = math.cos(math.radians(stamp.rotation)), math.sin(math.radians(stamp.rotation))
    across, down = picture.width / width, picture.height / height
    xx, xy, yx, yy = cos * across, sin * across * stamp.grid_aspect, -sin * down / stamp.grid_aspect, cos * down
    to_source = (xx, xy, x * xx + y * xy + picture.width / 2, yx, yy, x * yx + y * yy + picture.height / 2)
    how = min(_resampling(across), Image.Resampling.BILINEAR)
    return picture.transform((right - left, bottom - top), Image.Transform.AFFINE, to_source, how)


def _repeated(picture: Image.Image, stamp: Stamp, px: int, box: Box) -> Image.Image:
    """Fill the box with copies: first along a row, and then, transposed, that row down the board."""
    left, top, right, bottom = box
    row = _repeated_across(picture, stamp.left * px - left, stamp.width * px, right - left)
    whole = _repeated_across(row.transpose(_FLIPS[0]), stamp.top * px - top, stamp.height * px, bottom - top)
    return whole.transpose(_FLIPS[0])


def _repeated_across(picture: Image.Image, start: float, period: float, width: int) -> Image.Image:
    period = max(period, 1)
    row, scale = Image.new("RGBA", (width, picture.height)), picture.width / period
    if period <= width:  # so that a large picture is shrunk once, and not for each copy
        picture = picture.resize((round(period), picture.height), _resampling(scale))
        scale = picture.width / period
    x = start % period - period
    while x < width:
        left, right = max(0, round(x)), min(width, round(x + period))
        if left < right:
            part = (max(0, (left - x) * scale), 0, min(picture.width, (right - x) * scale), picture.height)
            row.paste(picture.resize((right - left, picture.height), _resampling(scale), part), (left, 0))
        x += period
    return row
