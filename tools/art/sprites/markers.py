"""What stands on the board besides units: lamps, flags, the detonator and what cards leave behind."""

import numpy as np

from tools.art.palette import BRASS, GOLD, INK, PAPER, WARNING, shade
from tools.art.pen import Pen, box, oval, star
from tools.art.sprites.counters import LIVERIES
from tools.art.sprites.drawing import Named, drawn
from tools.art.sprites.icons import icon

SIZE = 192
_GLASS = "M -5.5 -7 Q -9 -1 -5 5 L 5 5 Q 9 -1 5.5 -7 Z"
_HOOD_AND_FOOT = "M -7 -7 -3 -12 3 -12 7 -7 Z M -6 5 6 5 7.5 9 -7.5 9 Z"


def markers() -> Named:
    yield "lamp", drawn(SIZE, lamp)
    yield "lamp_broken", drawn(SIZE, broken_lamp)
    yield "flare", drawn(SIZE, flare)
    yield "detonator", drawn(SIZE, _detonator)
    yield "booby_trap", drawn(SIZE, _booby_trap)
    yield "overwatch", drawn(SIZE, overwatch)
    yield "window_icon", drawn(256, _window_icon)
    for side in ("neutral", *LIVERIES):
        yield f"flag_{side}", drawn(SIZE, flag, side, False)
        yield f"flag_{side}_primary", drawn(SIZE, flag, side, True)


def lamp(pen: Pen) -> None:
    pen.glow(0, 0, 50, "#ffb050", 0.75)
    with pen.at(0, 4, scale=2.3):
        pen.inked(oval(0, -13.5, 2.8), "#8a6a34", 0.7, width=1.2)
        pen.inked(_GLASS, ("#ffd070", "#fffdf0", "#ffc050"), 1.2)
        pen.inked(_HOOD_AND_FOOT, ("#8a6a34", "#3a2a14", "#6a4e24"), 1.1)
        pen.glow(0, -1, 15, "#ffd890", 0.5)
        pen.path("M -3 -7 Q -4.5 -1 -3 5 M 3 -7 Q 4.5 -1 3 5", "#6a4418", width=0.9)


def broken_lamp(pen: Pen) -> None:
    """Struck through inside a ring, among its own glass."""
    rng = np.random.default_rng(3)
    for turn in range(0, 360, 30):
        with pen.at(turn=turn + rng.uniform(-9, 9)):
            out = rng.uniform(36, 40)
            pen.inked(f"M {out} -2 {out + 8} 0 {out + 1} 3.5 Z", "#d8eef8", 0.9)
    pen.inked(oval(0, 0, 31), ("#39424a", "#161a1e"), 3)
    with pen.at(0, 3, scale=1.95, turn=24):
        pen.inked(_GLASS, "#07090a", 0.8)
        pen.path("M -6 5 -6.5 -2 -3 2 0 -1 2 3 6.5 -3 6 5 Z", "#a8d0e2")
        pen.inked(_HOOD_AND_FOOT, ("#e2e8ec", "#98a2a9"), 0.8)
    pen.inked("M -21 -21 21 21", "#ff9a7c", 1.2, width=5)
    pen.circle(0, 0, 30, "#ff9a7c", width=4.5)


def flare(pen: Pen) -> None:
    pen.glow(0, 0, 50, "#ff5a48", 0.9)
    pen.inked("M 2 3 17 24", "#d03020", 1.8, width=8)
    pen.path(star(0, 0, 36, 8, 0.16), "#ffd8c0", blur=0.8)
    pen.glow(0, 0, 24, "#ffffff", 1)
    pen.circle(0, 0, 6, "#ffffff", blur=1.5)


def flag(pen: Pen, side: str, primary: bool) -> None:
    """The primary objective has a swallow tail, a star on its pole and a toothed ring."""
    pen.circle(0, 0, 41, INK, alpha=0.3)
    if primary:
        pen.inked(oval(0, 0, 44.5), BRASS, 1, width=5, dash=[5, 6.65])
    pen.inked(oval(0, 0, 41), BRASS, 1.3, width=3)
    fly = "L 40 -35 29 -17 40 1" if primary else "L 34 -35 34 -1"
    cloth = f"M -18 -33 Q -5 -41 8 -34 Q 20 -29 30 -34 {fly} Q 21 5 8 -1 Q -5 -8 -18 0 Z"
    colour = shade(LIVERIES[side].band, 1.3) if side in LIVERIES else "#ece4cc"
    with pen.at(5, 8):
        pen.path(cloth, INK, alpha=0.45, blur=3)
    pen.inked(oval(-18, 29, 12, 5), "#4a4034", 1.2)
    pen.inked(cloth, (shade(colour, 1.15), shade(colour, 0.8)), 2)
    pen.path("M 9 -33 9 -2", INK, width=7, alpha=0.16, blur=3)
    pen.inked("M -18 28 -18 -36", GOLD, 1.8, width=3.6)
    pen.inked(star(-18, -38, 10.5) if primary else oval(-18, -37, 3.5), GOLD, 1.4)
    if side == "soviet":
        pen.path(star(6, -17, 12), "#ffdf8a")
    elif side == "german":
        pen.emblem(side, 6, -17, 11)


def _detonator(pen: Pen) -> None:
    pen.inked(box(-43, -43, 86, 86, 8), "#1c1a18b0", 1.5)
    pen.rect(-41, -41, 82, 82, WARNING, r=7, width=4.5, dash=[9, 6.8])
    with pen.at(-2, 2, scale=0.92):
        icon(pen, "detonator")


def _booby_trap(pen: Pen) -> None:
    pen.inked("M 0 -45 45 0 0 45 -45 0 Z", ("#ffc050", WARNING), 3)
    with pen.at(0, 1, scale=0.72):
        icon(pen, "mine")


def overwatch(pen: Pen) -> None:
    pen.inked(oval(0, 0, 38), ("#44484c", "#1c1e20"), 3)
    pen.circle(0, 0, 37, BRASS, width=4)
    for turn in range(0, 360, 90):
        with pen.at(turn=turn):
            pen.inked("M 0 -45 0 -29", PAPER, 2, width=4.5)
    with pen.at(scale=0.68):
        icon(pen, "eye")


def _window_icon(pen: Pen) -> None:
    pen.inked(box(-47, -47, 94, 94, 18), ("#23303a", "#0f1418"), 1.5)
    arch = "M -33 44 L -33 -4 C -33 -48 33 -48 33 -4 L 33 44"
    pen.path(arch + " Z", ("#2a1408", "#8a4414"))
    pen.path(arch, ("#d07a4c", "#8a4a30"), width=12, dash=[10.5, 2])
    with pen.at(0, 8, scale=0.95):
        lamp(pen)
