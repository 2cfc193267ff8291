"""Flights of stairs, and the outer face of an upper storey."""

from collections.abc import Iterator

from PIL import Image

from tools.art.board.model import finished, flat
from tools.art.palette import BRASS, INK, shade
from tools.art.pen import Pen, box

_TREAD = "#e9dcc0"
_TREADS = 6


def stairs() -> Iterator[tuple[str, list[Image.Image]]]:
    for name, ways in (("stairs_up", (1,)), ("stairs_down", (-1,)), ("stairs_both", (1, -1))):
        pen, width = flat(1, 1), 66 / len(ways)
        pen.rect(-35, -35, 78, 78, INK, alpha=0.5, blur=3)
        pen.inked(box(-37, -37, 74, 74, 2), ("#8a6238", "#54381e"), 2)
        for index, way in enumerate(ways):
            with pen.at(width * (index + 0.5) - 33, 0):
                _flight(pen, width - 2, way)
        yield name, [finished(pen)]
    yield "facade", [_facade(variant) for variant in range(4)]


def _flight(pen: Pen, width: float, way: int) -> None:
    """Treads that brighten as they rise, or sink into the dark, under an arrow that says which."""
    depth = 66 / _TREADS
    for tread in range(_TREADS):
        top, rank = -33 + tread * depth, 1 - tread / (_TREADS - 1)
        light = 0.66 + 0.4 * rank if way > 0 else 0.22 + 0.66 * rank
        pen.rect(-width / 2, top, width, depth, shade(_TREAD, light * 0.42))
        pen.rect(-width / 2, top, width, depth * 0.66, shade(_TREAD, light))
    half = min(15, width * 0.36)
    pen.inked(f"M 0 {-14 * way} {half} {9 * way} {-half} {9 * way} Z", BRASS, 2.6)


def _facade(variant: int) -> Image.Image:
    """One square's length of one storey, seen from the south: plaster, a string course and two dark openings."""
    pen = flat(1, 0.44)
    pen.rect(-60, 8, 120, 8, INK, alpha=0.6, blur=2)
    pen.rect(-52, -13, 104, 26, ("#c9a888", "#8f6f58"))
    for x in (-25, 25):
        burnt = (variant + x) % 3 == 0
        pen.rect(x - 9, -6, 18, 13, "#e8dcc4")
        pen.rect(x - 7, -5, 14, 10, "#1c1816" if burnt else "#2c3a46")
    pen.rect(-52, 9, 104, 4, INK, alpha=0.8)
    return finished(pen)
