"""The colours that more than one picture uses, written "#rrggbb" or "#rrggbbaa"."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Field = NDArray[Any]
"""A number, or a colour, for each pixel."""

INK = "#0d0c0b"
PAPER = "#f4ecd6"
BRASS = "#e8b85a"
GOLD = ("#ffe9a8", BRASS, "#b5832e")
WARNING = "#ff9a2e"
BLOOD = "#c4281c"
UNDERWATER = "#7fe8d6"


def rgb(colour: str) -> Field:
    return np.array(list(bytes.fromhex(colour[1:7])), np.float32) / 255


def shade(colour: str, gain: float) -> str:
    """The same colour, lighter or darker."""
    return "#" + bytes(min(255, int(part * gain)) for part in bytes.fromhex(colour[1:7])).hex()


def blend(first: str, second: str, amount: float) -> str:
    return "#" + bytes(int(255 * part) for part in rgb(first) + (rgb(second) - rgb(first)) * amount).hex()
