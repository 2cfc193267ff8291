"""Hatches, conduits and the signs for the ways through them. Teal always means a way by water."""

from collections.abc import Callable, Iterator

import numpy as np
from PIL import Image

from tools.art.board.model import Model, finished, flat
from tools.art.palette import BRASS, INK, PAPER, UNDERWATER, shade
from tools.art.pen import Pen, box, oval

_IRON = ("#3a2a20", "#e0a878", "#b4703e", "#74452a", "#241a14")
_BORE = ("#0e0c0a", "#4c453a", "#6e6656", "#3c362e")
_DEEP = "#082830"


def ways() -> Iterator[tuple[str, list[Image.Image]]]:
    yield "manhole", [_manhole()]
    yield "mouth", [_drawn(1.3, 1.3, _mouth, side) for side in range(4)]
    yield "pipe", [_drawn(1.7, 0.8, _pipe, 50)]
    yield "long_pipe", [_drawn(2.1, 0.8, _pipe, 71)]
    yield "ladder", [_drawn(1.4, 2.2, _ladder)]
    yield "gap", [_drawn(1.1, 1.1, _gap)]
    for name, draw in (("access", _access), ("overflow", _overflow), ("entry", _entry)):
        yield name, [_drawn(0.9, 0.9, draw)]
    for name, draw in (("front_arrow", _front_arrow), ("flow", _flow), ("dash", _dash)):
        yield name, [_drawn(0.44, 0.44, draw)]


def _drawn(across: float, down: float, draw: Callable[..., None], *arguments: float) -> Image.Image:
    pen = flat(across, down)
    draw(pen, *arguments)
    return finished(pen)


def _manhole() -> Image.Image:
    model = Model(1.2, 1.2)
    model.drum(0, 1, 44, 1, "#1a1816")
    for stone in range(12):
        with model.at(0, 1, stone * 30):
            model.add("M 36 -9 45 -11.4 46.4 0 45 11.4 36 9 Z", 5, shade("#d4ccb6", model.rng.uniform(0.88, 1.04)))
    model.drum(0, 1, 34, 4, "#4a4c4e")
    model.add(oval(0, 1, 33), 5.5, BRASS, width=3)
    for rib in range(16):
        with model.at(0, 1, rib * 22.5):
            model.block(26, 0, 7, 5, 6, "#85888a", bevel=1)
    return model.photograph().resize((100, 100), Image.Resampling.LANCZOS)


def _ladder(pen: Pen) -> None:
    """The foot of a hatchway, in a round shaft of cold daylight."""
    pen.circle(0, 2, 40, INK, width=10, alpha=0.55)
    pen.circle(0, 2, 40, "#aab0ae", width=6, dash=[18.9, 2])
    pen.circle(0, 2, 36, "#20262c", alpha=0.5)
    pen.path("M -34 14 -56 -96 -6 -104 36 -4 Z", ("#d6ebff00", "#d6ebff50", "#d6ebff38"), blur=4)
    rungs = [(24, 12), (10, 13.3), (-5, 14.6), (-21, 16), (-38, 17.6)]
    frame = "M -11 33 -19 -50 M 11 33 19 -50 " + " ".join(f"M {-w} {y} {w} {y}" for y, w in rungs)
    with pen.at(7, 5, turn=10):
        pen.path(frame, INK, width=5, alpha=0.45, blur=2)
    pen.inked(frame, ("#ffffff", "#b4bcc0"), 2.2, width=4.6)
    for x, y in np.random.default_rng(4).normal((-14, -46), (13, 22), (16, 2)):
        pen.circle(x, y, 1, "#ffffff", alpha=0.55)


def _barrel(pen: Pen, left: float, right: float) -> None:
    """A length of pipe, cut open along its top to show that a man can crawl there."""
    pen.rect(left, -30, right - left, 60, INK)
    pen.rect(left, -28, right - left, 56, _IRON)
    pen.rect(left, -14, right - left, 29, _BORE)
    for x in np.arange(left + 5, right, 10):
        pen.path(f"M {x} -12 Q {x + 4} 0 {x} 13", INK, width=1.6, alpha=0.35)
    for y in (-14, 15):
        pen.rect(left, y - 1, right - left, 2, "#f0c8a0", alpha=0.8)


def _flange(pen: Pen, x: float) -> None:
    for top in (-34, 15):
        pen.inked(box(x - 4, top, 8, 19, 2), ("#e8b888", "#7a4c2c"), 1.2)
        pen.circle(x, top + 9.5, 1.8, "#3a2418")


def _pipe(pen: Pen, half: float) -> None:
    for x in (-half, half):
        pen.inked(oval(x, 0, 28), _IRON, 2)
    _barrel(pen, -half, half)
    for x in (-half, half):
        pen.circle(x, 0.5, 14.5, _BORE)
    _flange(pen, 0)


def _mouth(pen: Pen, side: float) -> None:
    with pen.at(turn=90 if side % 2 == 0 else 0), pen.at(flip=side in (0, 3)):
        pen.inked(oval(0, 0, 22), _IRON, 0.1, alpha=0.9)
        _barrel(pen, 0, 36)
        pen.circle(0, 0.5, 14.5, _BORE)
        pen.inked(oval(36, 0, 18, 38), ("#f4e8cc", "#a08c70"), 2.2)
        pen.path(oval(36, 0, 14.5, 33.5), "#4a3c2c", width=4, dash=[1.6, 9])
        pen.path(oval(38, 0, 11.5, 28), "#030303")


def _gap(pen: Pen) -> None:
    """A square chamber where the pipe has broken, framed like a place to stand."""
    pen.inked(box(-41, -41, 82, 82, 9), ("#8a5a3c", "#5a3826"), 2)
    pen.rect(-33, -33, 66, 66, ("#1a1612", "#6e6656", "#857c68"), r=6)
    for x in range(-22, 23, 11):
        pen.line([(x, -24), (x, 30)], INK, 1.4, alpha=0.25)
    pen.inked(box(-39, -39, 78, 78, 8), PAPER, 1.2, width=3.6, dash=[11.4, 7.2])
    pen.inked("M 0 -13 13 0 0 13 -13 0 Z", PAPER, 1.6, width=3.4)


def _front_arrow(pen: Pen) -> None:
    pen.inked("M 14 0 -10 -14 -4 0 -10 14 Z", PAPER, 2.6)


def _access(pen: Pen) -> None:
    pen.circle(0, 0, 30, "#021418", alpha=0.85, blur=4)
    pen.circle(0, 0, 35, UNDERWATER, width=1.8, alpha=0.7, dash=[14, 8])
    pen.inked(oval(0, 0, 24), UNDERWATER, 1.5, width=4)
    pen.path("M -10 -11 0 -2 10 -11 M -10 2 0 11 10 2", "#e0fff8", width=4.2)


def _dash(pen: Pen) -> None:
    pen.line([(-9, 0), (9, 0)], _DEEP, 13, alpha=0.85, blur=1.2)
    pen.line([(-7, 0), (7, 0)], UNDERWATER, 5.4)


def _flow(pen: Pen) -> None:
    pen.inked("M -5 -9 5 0 -5 9", UNDERWATER, 2.4, width=4.4)


def _overflow(pen: Pen) -> None:
    pen.inked("M 0 -29 Q 22 -3 21 7 C 19 32 -19 32 -21 7 Q -22 -3 0 -29 Z", ("#c8fff4", "#38b8b0"), 2.6)
    for y in (2, 12):
        pen.path(f"M -12 {y} Q -6 {y - 6} 0 {y} Q 6 {y + 6} 12 {y}", _DEEP, width=3.2)


def _entry(pen: Pen) -> None:
    pen.inked(oval(0, 0, 20), "#2a2c2e", 2.5)
    pen.circle(0, 0, 19, BRASS, width=2.6)
    pen.path("M -10 -9 -2 0 -10 9 M 2 -9 10 0 2 9", PAPER, width=4)
