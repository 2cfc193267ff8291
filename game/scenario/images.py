"""The images that a scenario carries: their formats and limits, and how they are gathered and decoded.

They may come from a stranger's map, save or game, so each limit is tested before any pixel is decoded.
Pillow is imported late, since the shipped maps carry no images.
"""

import os
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from game.scenario.scenery import Colour

if TYPE_CHECKING:
    from PIL import Image

CARRIED_FORMATS = ("PNG", "JPEG", "WEBP")
SOURCE_FORMATS = (*CARRIED_FORMATS, "BMP", "GIF", "ICO", "PPM", "TIFF", "TGA")
"""What a map may link to. The others are converted as it is compiled."""

MEGABYTE = 2**20
FILE_MEGABYTES = 64
LONGEST_SIDE = 16_000
SMALL_SIDE = 320
"""In pixels, for a unit's or a card's picture."""
MAP_MEGAPIXELS = 64
MAP_MEGABYTES = 8
CAMPAIGN_MEGABYTES = 24
"""So that a campaign's images fit in a save."""


class ImageError(Exception):
    """An image cannot be used."""

    def __init__(self, reason: Literal["missing", "unreadable", "too_large", "over_limit"]) -> None:
        super().__init__(reason)
        self.reason = reason


class ImageStore:
    """Gathers one map's images, each once and within the limits."""

    def __init__(self) -> None:
        self._indexes: dict[bytes, int] = {}
        self._pixels = 0
        self._bytes = 0

    @property
    def images(self) -> tuple[bytes, ...]:
        return tuple(self._indexes)

    def add(self, source: bytes, transparent: Colour | None = None) -> int:
        """Add the contents of an image file, and return its index. Raises `ImageError`."""
        width, height = image_size(source)
        if self._pixels + width * height > MAP_MEGAPIXELS * 10**6 and source not in self._indexes:
            raise ImageError("over_limit")
        data = _carried_form(source, transparent)
        if data not in self._indexes:
            # Counted even if it is refused below, so that one map cannot have image after image converted.
            self._pixels += width * height
            if self._bytes + len(data) > MAP_MEGABYTES * MEGABYTE:
                raise ImageError("over_limit")
            self._bytes += len(data)
            self._indexes[data] = len(self._indexes)
        return self._indexes[data]

    def add_shrunk(self, source: bytes) -> bytes:
        """Add an image file as a PNG no larger than a counter or a card needs, and return that. Raises `ImageError`."""
        width, height = image_size(source)
        self._pixels += width * height
        if self._pixels > MAP_MEGAPIXELS * 10**6:
            raise ImageError("over_limit")
        with _opened(source, SOURCE_FORMATS) as opened:
            image = _as_rgba(opened)
        image.thumbnail((SMALL_SIDE, SMALL_SIDE))
        index = self.add(_encoded(image, "PNG"))
        return self.images[index]


def read_image_file(path: Path) -> bytes:
    """Return the contents of a file. Raises `ImageError`."""
    _require_file(path)
    try:
        if path.stat().st_size > FILE_MEGABYTES * MEGABYTE:
            raise ImageError("too_large")
        return path.read_bytes()
    except OSError as error:
        raise ImageError("unreadable") from error


def image_size(source: bytes | Path) -> tuple[int, int]:
    """Return the width and height from an image's header. Raises `ImageError`."""
    if isinstance(source, Path):
        _require_file(source)
    with _opened(source, SOURCE_FORMATS) as image:
        return image.size


def _require_file(path: Path) -> None:
    """Refuse a device or a pipe too, which could be read for ever."""
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file can raise)
        raise ImageError("missing")


def decode_images(images: Sequence[bytes], wanted: set[int]) -> "dict[int, Image.Image]":
    """Return those of a scenario's images that are wanted, as RGBA, leaving out any that is damaged or past a limit."""
    decoded, pixels = {}, 0
    for index, data in enumerate(images):
        if index in wanted:
            try:
                with _opened(data, CARRIED_FORMATS) as image:
                    pixels += image.width * image.height
                    if pixels <= MAP_MEGAPIXELS * 10**6:
                        decoded[index] = _as_rgba(image)
            except ImageError:
                continue
    return decoded


def decode_small(data: bytes) -> "Image.Image | None":
    """Return a unit's or a card's picture as RGBA, or None if it is damaged or larger than a map could have made it."""
    try:
        with _opened(data, CARRIED_FORMATS) as image:
            return _as_rgba(image) if max(image.size) <= SMALL_SIDE else None
    except ImageError:
        return None


@contextmanager
def _opened(source: bytes | Path, formats: tuple[str, ...]) -> "Iterator[Image.Image]":
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(source if isinstance(source, Path) else BytesIO(source), formats=formats)
        with image:
            if max(image.size) > LONGEST_SIDE or image.width * image.height > MAP_MEGAPIXELS * 10**6:
                raise ImageError("too_large")
            yield image
    except Image.DecompressionBombError as error:
        raise ImageError("too_large") from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise ImageError("unreadable") from error


def _as_rgba(image: "Image.Image") -> "Image.Image":
    if image.mode.startswith("I;16"):  # Pillow would clip 16-bit greys to white
        image = image.convert("I").point(lambda grey: grey / 257)
    return image.convert("RGBA")


@lru_cache(maxsize=4)
def _carried_form(source: bytes, transparent: Colour | None) -> bytes:
    """Return the file as a scenario carries it. Every autosave holds a copy, so a large one is compressed."""
    with _opened(source, SOURCE_FORMATS) as opened:
        image, is_carried = _as_rgba(opened), opened.format in CARRIED_FORMATS
    if transparent is not None:
        _make_transparent(image, transparent)
    data = source if is_carried and transparent is None else _encoded(image, "PNG", compress_level=3)
    if len(data) > MEGABYTE:
        return min(data, _encoded(image, "WEBP", quality=90, method=0), key=len)
    return data


def _make_transparent(image: "Image.Image", colour: Colour) -> None:
    from PIL import Image, ImageChops

    bands = ImageChops.difference(image, Image.new("RGBA", image.size, colour)).split()
    difference = ImageChops.lighter(ImageChops.lighter(bands[0], bands[1]), ImageChops.lighter(bands[2], bands[3]))
    image.paste((0, 0, 0, 0), mask=difference.point([255] + [0] * 255))


def _encoded(image: "Image.Image", file_format: str, **options: int) -> bytes:
    file = BytesIO()
    image.save(file, file_format, **options)
    return file.getvalue()
