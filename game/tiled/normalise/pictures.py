"""Finds the images that a map links to or embeds."""

from base64 import b64decode
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.resources import MAPS
from game.scenario.images import ImageError, image_size, read_image_file
from game.tiled.normalise.attributes import whole
from game.tiled.normalise.files import Files

_EMBEDDED = "data:"

Size = tuple[int, int]


class MapImage(NamedTuple):
    source: str
    """An absolute path, or a `data:` URL."""
    size: Size
    """Its real size, as Tiled goes by that. If it cannot be read, the stated one."""
    stated_size: Size
    """What it was when the tileset was saved, or 0 by 0 if the file does not say."""
    transparent: str
    """The colour that stands for transparency, as it is written, or an empty string."""

    def write(self, parent: Element, size: Size) -> None:
        """Add it to an element of the normalised form."""
        SubElement(parent, "image", source=self.source, trans=self.transparent, width=str(size[0]), height=str(size[1]))


def find_image(owner: Element, path: Path, files: Files) -> MapImage | None:
    """Return the image of a tileset, a tile or an image layer in the file at `path`."""
    if (image := owner.find("image")) is None:
        return None
    source, data = image.get("source", ""), image.findtext("data", "").strip()
    if not source and not data:
        return None
    size = stated = whole(image, "width"), whole(image, "height")
    file = None
    if not source:
        source = f"{_EMBEDDED};base64,{data}"
    elif not is_embedded(source):
        file = files.link(path, source)
        source = str(file)
    # The shipped sheet never changes, and skipping it saves importing Pillow.
    if not (file and file.is_relative_to(MAPS) and all(stated)):
        try:
            size = image_size(file or read_image(source))
        except ImageError:  # the compiler reports it, if the map uses it
            size = stated
    return MapImage(source, size, stated, image.get("trans") or owner.get("transparentcolor", ""))


def read_image(source: str) -> bytes:
    """Return the contents of a linked or embedded image. Raises `ImageError`."""
    if not is_embedded(source):
        return read_image_file(Path(source))
    try:
        return b64decode(source.partition(",")[2])
    except ValueError as error:
        raise ImageError("unreadable") from error


def is_embedded(source: str) -> bool:
    return source.startswith(_EMBEDDED)
