"""How a sprite is made from a function that draws it round the origin."""

from collections.abc import Callable, Iterator
from typing import Any

from PIL import Image

from tools.art.pen import Pen

Named = Iterator[tuple[str, Image.Image]]


def drawn(size: int, draw: Callable[..., None], *arguments: Any, units: float = 100) -> Image.Image:
    """A square picture, `size` pixels and `units` pen units across."""
    pen = Pen.centred(size * 2, size * 2, size * 2 / units)
    draw(pen, *arguments)
    return pen.result().resize((size, size), Image.Resampling.LANCZOS)
