"""Field works, each filling a square. They keep to its edges where they can, since a counter may stand on them."""

import numpy as np

from tools.art.board import stores
from tools.art.board.model import Model
from tools.art.board.ruins import BRICKS, STONES, chunk
from tools.art.palette import BRASS, INK, PAPER, WARNING, shade
from tools.art.pen import Pen, box, oval
from tools.art.sprites.drawing import Named, drawn

SIZE = 192
_SPOIL = "#a88a5c"


def works() -> Named:
    for name, build in (("trench", _trench), ("dugout", _dugout), ("pontoon", _pontoon), ("heap", _heap)):
        build(model := Model(1, 1, seed=len(name)))
        yield f"work_{name}", model.photograph(halved=False)
    _hedgehog(model := Model(1, 1))
    yield "work_tank_trap", model.photograph(ink=0.9, halved=False)
    _breach(model := Model(1, 1))
    yield "breach", model.photograph(halved=False)
    yield "work_wire", drawn(SIZE, _wire)
    yield "work_mines", drawn(SIZE, _mines)
    yield "arrival", drawn(SIZE, _arrival)


def _trench(model: Model) -> None:
    """From corner to corner, so that both its ends show round a counter."""
    zigzag = "M -31 -28 -2 -28 2 32 31 32"
    model.add(box(-46, -43, 92, 89, 16), 9, _SPOIL, bevel=9, rise=8)
    for x, y in model.rng.uniform(-41, 41, (170, 2)):
        chunk(model, x, y + 2, model.rng.uniform(1, 2.6), (_SPOIL, "#7c6644"))
    model.add(zigzag, 13, "#d8b074", width=29, side="#8a6238", carve=True)
    model.add(zigzag, 2, "#241a12", width=22, bevel=0.5, carve=True)
    for y in range(-18, 36, 8):
        model.paint(f"M {y / 15 - 6} {y} {y / 15 + 6} {y}", "#8a6c44", width=4)
    for x, y in ((25, -25), (29, -6), (-25, 30), (-29, 11)):
        stores.bag(model, x, y, 0, 19)


def _breach(model: Model) -> None:
    """Bricks thrown out all round, so that it suits a wall that runs either way."""
    for x, y in model.rng.normal(0, 15, (46, 2)).clip(-40, 40):
        chunk(model, x, y, model.rng.uniform(2, 4.5), BRICKS)


def _dugout(model: Model) -> None:
    model.ground.rect(-44, -42, 88, 88, "#2a2016", r=10)
    for y in range(-32, 22, 12):
        end = 43 + model.rng.uniform(-3, 2)
        model.tube(f"M {6 - end} {y} {end - 6} {y}", 6.2, 15, shade("#b88850", model.rng.uniform(0.8, 1.1)))
    model.ground.rect(-15, 22, 30, 24, "#060504")
    for x, y, turn, height in ((-30, 35, 0, 10), (30, 35, 0, 10), (-26, -28, 8, 23), (25, -26, -10, 23)):
        stores.bag(model, x, y, turn, height)
    model.weather("#5c4a30", 0.25, 12, 0.5)


def _pontoon(model: Model) -> None:
    for x in (-26, 26):
        model.block(x, 2, 30, 92, 8, "#5c6a58", r=14, bevel=6)
    for x in range(-44, 48, 11):
        model.block(x, 3, 10.2, 60, 12, shade("#d0a86c", model.rng.uniform(0.82, 1.08)), bevel=1)
    for y in (-23, 29):
        model.tube(f"M -46 {y} 46 {y}", 2.2, 15, "#6a4c30")


def _heap(model: Model) -> None:
    """A wall of fallen masonry round the square, unlike the mound of rubble terrain."""
    for count, size in ((420, 2.6), (110, 5.5)):
        for x, y in model.rng.uniform(-42, 42, (count, 2)):
            if max(abs(x), abs(y)) > 29:
                chunk(model, x, y + 3, size * model.rng.uniform(0.7, 1.2), BRICKS + STONES, square=True)
    for turn in (38, -47):
        with model.at(0, 5, turn):
            model.block(0, 0, 104, 7, 17 + turn / 20, "#5a4632")


def _hedgehog(model: Model) -> None:
    model.ground.circle(0, 3, 42, "#1c1814", alpha=0.4, blur=4)
    for turn in (15, 75, 135):
        with model.at(0, 7, turn):
            model.block(0, 0, 84, 13, 17, "#aab2b8", slope=(0.2 * np.cos(np.radians(turn * 3)), 0))
            model.paint("M -39 0 39 0", "#3c4246", width=5)
    model.drum(0, 7, 9, 25, "#c8ccd0")
    model.weather("#8a4a24", 0.2, 9)


def _wire(pen: Pen) -> None:
    for y in (-31, 0, 31):
        for x in (-42, 42):
            pen.inked(f"M {x - 4} {y - 11} {x + 4} {y + 11} M {x + 4} {y - 11} {x - 4} {y + 11}", "#b88850", 1.4, 3.2)
        for colour, width in ((INK, 4.2), ("#e4eaee", 1.7)):
            pen.line([(-44, y), (44, y)], colour, width)
            for x in range(-33, 34, 11):
                with pen.at(x, y, turn=18):
                    pen.path(oval(0, 0, 7.5, 12), colour, width=width)
                    pen.path("M -2.5 -14.5 2.5 -9.5 M -2.5 9.5 2.5 14.5", colour, width=width * 0.8)


def _mines(pen: Pen) -> None:
    pen.path(box(-45, -45, 90, 90, 5), INK, width=7)
    pen.path(box(-45, -45, 90, 90, 5), WARNING, width=4.5, dash=[10, 7.5])
    for x, y in ((-23, -22), (23, -22), (0, 1), (-23, 24), (23, 24)):
        pen.circle(x + 1, y + 2, 15, "#2a2016", alpha=0.6, blur=2)
        pen.inked(oval(x, y, 11.5), ("#a4b07c", "#4c5634"), 1.8)
        pen.circle(x, y, 7, INK, width=1, alpha=0.6)
        pen.inked(oval(x, y, 3.2), PAPER, 1)


def _arrival(pen: Pen) -> None:
    pen.path(box(-43, -43, 86, 86, 9), INK, alpha=0.25)
    pen.inked(box(-43, -43, 86, 86, 9), BRASS, 1.2, width=3, dash=[12, 8.6])
    pen.inked("M -22 -19 -4 0 -22 19 M 4 -19 22 0 4 19", PAPER, 2.4, width=8)
