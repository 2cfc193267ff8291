"""What stands by the railway and the river: silos, goods wagons, boats, crags, dugouts and the ferry's signs."""

import numpy as np
from PIL import Image

from tools.art.board.machines import RUST, SOOT, hole, scorch, yard
from tools.art.board.model import Model, finished, flat
from tools.art.board.ruins import chunk
from tools.art.board.stores import bag
from tools.art.fields import Bond, mix, ramp, stain
from tools.art.palette import INK, PAPER, UNDERWATER, shade
from tools.art.pen import box, oval


def silo(seed: int) -> Image.Image:
    """A concrete drum on a footing that fills its square, since it is solid."""
    model = Model(1.8, 1.8, seed)
    model.block(0, 0, 100, 100, 9, "#57544e", bevel=1)
    model.drum(0, 6, 47, 54, "#d8d2c0", side="#e8e0cc", bevel=2)
    model.drum(0, 6, 42, 62, "#b9b4a6", bevel=40, rise=11, carve=True)
    for rib in range(0, 360, 45):
        with model.at(0, 6, rib + 22):
            model.paint("M 10 0 41 0", "#6c685e", width=1.3, alpha=0.7)
    model.drum(0, 6, 9, 66, "#7c6a58")
    model.drum(0, 6, 5.5, 64, "#2a2622", carve=True)
    if seed % 3 == 1:
        hole(model, model.rng.uniform(-20, 20), 22, 16, 44)
    model.weather("#7a7060", 0.3, 16, 0.5)
    model.weather(SOOT, 0.12, 34, 0.6)
    return model.photograph()


def wrecked_wagon(width: int, height: int, seed: int) -> Image.Image:
    model, length, turn = yard(width, height, seed)
    half, wood = length / 2 - 9, ("#a8563a", "#8a7a4e")[seed % 2]
    scorch(model, width * 44, height * 46)
    with model.at(0, 9, turn + (-3, 4)[seed % 2]):
        for y in (-17, 17):
            model.block(0, y, half * 2 + 14, 8, 14, "#3a3836", r=2)
        model.block(0, 0, half * 2, 64, 32, shade(wood, 0.9), side=wood)
        model.block(0, 0, half * 2 - 3, 61, 43, wood, side=wood, bevel=26, rise=9)
        for x in np.linspace(4 - half, half - 4, round(half / 11)):
            model.paint(box(x - 1.2, -31, 2.4, 62), shade(wood, 0.5))
        model.block(0, 0, half * 2 - 6, 10, 45, "#c0a47c", bevel=1)
        torn = half * (0.45, -0.35)[seed % 2]
        hole(model, torn, 4, 23, 20)
        for rib in (-9, 7):
            model.tube(f"M {torn + rib} -18 {torn + rib + 3} 24", 1.5, 40, "#5a3c28")
    model.weather(RUST, 0.2, 14, 0.6)
    model.weather(SOOT, 0.16, 26, 0.7)
    return model.photograph()


def beached_boat(seed: int) -> Image.Image:
    model, hull = Model(1.4, 1.4, seed), "M -46 -18 Q 16 -34 52 0 Q 16 34 -46 18 Z"
    with model.at(0, 5, 35 + seed * 73):
        model.add(hull, 19, "#d8ccae", side=("#3c6470", "#8a4a34")[seed % 2])
        model.add("M -41 -14 Q 14 -28 44 0 Q 14 28 -41 14 Z", 7, "#8a6a44", carve=True)
        for y in (-12, -4, 4, 12):
            model.paint(f"M -40 {y} Q 10 {y * 1.6} 40 0", "#4c3624", width=1)
        for x in (-26, 8):
            model.block(x, 0, 9, 42, 16, "#c09c68")
        model.tube("M -38 26 30 -14", 1.8, 23, "#b08a58")
    model.weather("#4a4030", 0.25, 12, 0.5)
    return model.photograph()


def boat(seed: int) -> Image.Image:
    """A launch with a wheelhouse."""
    model, hull = Model(1.5, 1.5, seed), "M -44 -22 Q 20 -36 52 0 Q 20 36 -44 22 Q -50 0 -44 -22 Z"
    with model.at(0, 6, (172, -20, 200, 75)[seed % 4]):
        model.add(hull, 16, "#e0d8c0", side=("#4c6c60", "#8a4a34")[seed % 2])
        model.add("M -40 -18 Q 18 -30 45 0 Q 18 30 -40 18 Z", 11, "#b08c5c", carve=True)
        for y in (-14, -7, 0, 7, 14):
            model.paint(f"M -39 {y} {36 - abs(y)} {y}", "#5c442c", width=0.9)
        model.block(4, 0, 30, 28, 26, "#30444c", r=4)
        model.block(2, 0, 28, 31, 31, "#94a498", r=4, bevel=4, side="#30444c")
        model.drum(-4, 0, 5, 39, "#2c2a28", side="#c84030")
        model.add(oval(-28, 0, 7), 15, "#f0e0d0", width=4, bevel=2)
    model.weather(RUST, 0.15, 12, 0.5)
    return model.photograph()


def barge(width: int, height: int, seed: int) -> Image.Image:
    """A timber lighter, laden with boxes and sacks."""
    model, length, turn = yard(width, height, seed)
    half, beam = length / 2 - 3, min(width, height) * 50 - 8

    def hull(inset: float) -> str:
        x, y = half - inset, beam - inset
        bow = f"{x - 34} {-y} Q {x} {-y} {x} 0 Q {x} {y} {x - 34} {y}"
        return f"M {14 - x} {-y} L {bow} L {14 - x} {y} Q {-x} {y} {-x} 0 Q {-x} {-y} {14 - x} {-y} Z"

    with model.at(0, 6, turn + 180 * (seed % 2)):
        model.add(hull(0), 18, "#6c5a48", side="#4c4038", bevel=2)
        model.add(hull(6), 13, "#b89868", carve=True, bevel=0.5)
        for y in np.arange(12 - beam, beam - 8, 9):
            model.paint(f"M {12 - half} {y} {half - 22} {y}", "#5c442c", width=0.9)
        for x in np.arange(56 - half, half - 26, 27):
            for y in np.linspace(22 - beam, beam - 22, round(beam / 17)):
                with model.at(x, y, model.rng.uniform(-9, 9)):
                    if (roll := model.rng.random()) < 0.55:
                        model.block(0, 0, 22, 27, 22 + roll * 16, ("#74824e", "#d2aa70")[roll < 0.2], bevel=1.5)
                        model.paint("M -5 -13 -5 13 M 5 -13 5 13", "#3c3424", width=1.2)
                    elif roll < 0.85:
                        model.block(0, 0, 21, 28, 23, "#dcc494", r=8, bevel=9)
        model.block(26 - half, 0, 28, beam, 34, "#8c9c94", side="#c8b890", r=2, bevel=5, rise=3)
        model.drum(22 - half, 6, 3.5, 41, SOOT)
        model.drum(half - 15, 0, 4.5, 22, "#3a3836")
    model.weather("#4a4030", 0.22, 14, 0.5)
    return model.photograph()


def dugout(side: int) -> Image.Image:
    """A shelter roofed with logs and earth, whose mouth faces north, east, south or west."""
    model = Model(1.5, 1.5, side)
    with model.at(0, 6, side * 90 + 180):
        model.block(0, -10, 94, 74, 24, "#9c8058", r=22, bevel=22)
        model.weather("#5c5030", 0.4, 9)
        model.block(0, 24, 38, 44, 1, "#8c7048", carve=True, bevel=0.1)
        model.block(0, 14, 38, 30, 1, "#080706", side="#080706", carve=True, bevel=0.1)
        for y in (36, 43):
            model.paint(f"M -18 {y} 18 {y}", "#3c2c1c", width=1.4)
        for y in (-28, -18, -8, 2):
            reach = 30 + model.rng.uniform(0, 5)
            model.tube(f"M {-reach} {y} {reach} {y}", 5, 31, shade("#b88c58", model.rng.uniform(0.8, 1.1)))
        for x in (-28, 28):
            bag(model, x, 30, 90, 13)
            bag(model, x, 20, 90, 22)
        model.drum(36, -30, 4, 38, "#4a4e52")
    return model.photograph()


def crag(seed: int, radius: float = 54) -> Image.Image:
    """Beds of clay, weathered into steps. A row of them makes a bluff."""
    model = Model(1.7, 1.8, seed + round(radius))
    out = (abs(model.x) ** 3.2 + abs(model.y - 6) ** 3.2) ** (1 / 3.2) / radius
    out += model.noise(48, 2.6) * 0.08 + abs(model.noise(30, 2.6)) * 0.14 - 0.08
    beds = sum(ramp(out, edge, edge - 0.04) for edge in (1, 0.83, 0.64, 0.42))
    model.solid = out < 1
    model.height = (beds * 11 + model.noise(26, 1.8) * 1.1 + 3) * model.solid
    model.top = mix("#a07448", "#dcbc88", ramp(beds + model.noise(20, 1.3) * 0.5, 0, 4))
    model.side = mix("#b87848", "#d49c60", ramp(model.noise(20), -1, 1))
    stain(model.top, "#7c6440", ramp(model.noise(12, 1.1), 0.7, 1.8) * 0.6)
    for turn, reach in model.rng.uniform((0, 0.8), (6.3, 1.04), (round(radius / 7), 2)) * (1, radius):
        chunk(model, reach * np.cos(turn), 6 + reach * np.sin(turn), model.rng.uniform(2, 5), ("#a07c50", "#b0a48c"))
    model.courses = Bond(400, 11, "#c8bcb0", "#ffffff", "#847468", bevel=2)
    return model.photograph(ink=0.7 if radius > 50 else 0.2, shadow=0.4)


def piles(seed: int) -> Image.Image:
    """The posts at a jetty's corner."""
    model = Model(0.5, 0.5, seed)
    model.drum(0, 3, 7, 13, "#b89868", side="#5a4028", bevel=2)
    model.paint(oval(0, 3, 3.5), "#6a4c30", width=1)
    return model.photograph()


def landing(_: int) -> Image.Image:
    """An anchor, in the teal of every way by water."""
    pen = flat(0.9, 0.9)
    pen.circle(0, 0, 31, "#082830", alpha=0.9)
    pen.inked(oval(0, 0, 31), UNDERWATER, 1.6, width=4)
    pen.path("M 0 -12 0 20 M -10 -6 10 -6 M -17 7 Q -13 20 0 20 Q 13 20 17 7", PAPER, width=4.4)
    pen.circle(0, -17, 4.6, PAPER, width=3.2)
    return finished(pen)


def platform_edge(side: int, seed: int) -> Image.Image:
    """On the given side of a square of track."""
    pen, rng = flat(1, 1), np.random.default_rng(seed * 4 + side)
    with pen.at(turn=side * 90):
        pen.rect(-60, 0, 120, 10, INK, alpha=0.6, blur=2.5)
        pen.rect(-50, -16, 100, 17, "#45423c")
        for left in (-50, 0):
            pen.rect(left + 0.6, -15, 48.8, 14.4, shade("#dcd4bc", rng.uniform(0.88, 1.02)), r=1)
        pen.line([(-50, -21), (50, -21)], "#d8b858", 3, alpha=0.6, dash=[14, 6])
    return finished(pen)
