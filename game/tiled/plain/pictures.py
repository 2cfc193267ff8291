"""The size of a picture that a map links to."""

import warnings
from pathlib import Path
from xml.etree.ElementTree import Element

from game.tiled.plain.attributes import whole
from game.tiled.plain.files import is_file


def picture_size(image: Element, path: Path) -> tuple[int, int]:
    """As the map states it. Where it does not, the picture's header is read, and failing that the size is 0 by 0."""
    stated = whole(image, "width"), whole(image, "height")
    if all(stated) or not is_file(path):
        return stated
    from PIL import Image  # late, since few maps need it

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as picture:
            return picture.width, picture.height
    except (OSError, ValueError, Image.DecompressionBombError):
        return stated
