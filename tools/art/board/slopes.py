"""Wadis and escarpments, each a length of one edge."""

import numpy as np
from PIL import Image

from tools.art.board.model import finished, flat
from tools.art.palette import INK, shade


def _ragged(rng: np.random.Generator, y: float, wobble: float) -> np.ndarray:
    """A line along the edge whose ends meet those of the next."""
    xs = np.linspace(-51, 51, 13)
    return np.c_[xs, y + rng.normal(0, wobble, len(xs)) * (abs(xs) < 50)]


def escarpment(high: int, seed: int) -> Image.Image:
    """As on a survey map: a pale lip on the high side, and teeth that point down the slope."""
    pen, rng = flat(1.2, 1.2), np.random.default_rng(seed * 4 + high)
    with pen.at(turn=high * 90):
        lip, foot = _ragged(rng, -8, 1.5), _ragged(rng, 19, 2.2)
        pen.rect(-50, 10, 100, 20, INK, alpha=0.45, blur=4)
        pen.poly([*lip, *foot[::-1]], ("#c89458", "#7a5230"))
        for depth in (0.35, 0.65):
            pen.line(lip * (1 - depth) + foot * depth, "#5a3a20", 1, alpha=0.5)
        for tooth, x in enumerate(np.arange(-41.7, 50, 16.7)):
            reach = (27, 15)[tooth % 2] + rng.normal(0, 1.5)
            pen.poly([(x - 5.5, -8), (x + 5.5, -8), (x + rng.normal(0, 1), reach)], "#24170d")
        pen.line(lip, "#1c140c", 8)
        pen.line(lip - (0, 1.2), "#f0e0b4", 5)
    return finished(pen)


def wadi(turn: float, seed: int) -> Image.Image:
    """A dry bed of pale stones between two cut banks, alike on both sides."""
    pen, rng = flat(1.3, 1.3), np.random.default_rng(seed + int(turn))
    with pen.at(turn=turn):
        course = _ragged(rng, 0, 1.8)
        pen.line(course, "#c8b080", 31, alpha=0.45, blur=2.5)
        for side in (-1, 1):
            pen.line(course + np.array([0, side * 9]), "#2a1e12", 5.5)
        pen.poly([*(course - (0, 7.5)), *(course + np.array([0, 7.5]))[::-1]], "#b89c6a")
        for x, y in rng.uniform((-50, -5), (50, 5), (26, 2)):
            size = rng.uniform(1.3, 3.2)
            pen.circle(x, y, size + 0.7, "#4a3820", alpha=0.8)
            pen.circle(x, y, size, shade("#e4dcc4", rng.uniform(0.75, 1.05)))
    return finished(pen)
