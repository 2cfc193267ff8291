"""What people stacked up or dug in behind: crates, barrels, sandbags, girders and pit props."""

import numpy as np
from PIL import Image

from game.board.grid import STRAIGHT
from tools.art.board.model import Model
from tools.art.palette import shade
from tools.art.pen import box, oval

_STACKS = (
    ((-19, -12, 46, 44, 36), (25, -6, 34, 34, 24), (-16, 32, 44, 22, 16), (26, 30, 26, 26, 20)),
    ((0, -20, 76, 28, 30), (-22, 20, 38, 38, 26), (22, 24, 36, 34, 18)),
    ((20, -12, 44, 46, 38), (-25, -14, 32, 36, 22), (-6, 31, 66, 22, 16)),
    ((-22, -16, 38, 38, 24), (20, -16, 38, 38, 24), (0, 26, 42, 36, 22), (-2, -14, 32, 30, 44)),
)
_WOODS = ("#c8965a", "#b07e48", "#74824e", "#d2aa70")
_DRUMS = ("#6a7c4c", "#a85436", "#5a7684", "#8a8468")


def crates(seed: int) -> Image.Image:
    model = Model(1.4, 1.4, seed)
    for x, y, w, d, height in _STACKS[seed % 4]:
        wood = _WOODS[model.rng.integers(4)]
        with model.at(x if seed < 4 else -x, y + 4, model.rng.uniform(-13, 13)):
            model.block(0, 0, w, d, height, shade(wood, 1.1), side=wood, bevel=1)
            boards = max(2, round(d / 9))
            for board in range(boards):
                across, colour = (d - 8) / boards, shade(wood, model.rng.uniform(0.8, 0.98))
                at = (board + 0.5) * across - d / 2 + 4
                model.block(0, at, w - 8, across, height - 1.6, colour, bevel=0.9, carve=True)
            brace = (
                f"M {5 - w / 2} {d / 2 - 5} {w / 2 - 5} {5 - d / 2}"
                if w < d * 1.5
                else f"M 0 {3 - d / 2} 0 {d / 2 - 3}"
            )
            model.add(brace, height, shade(wood, 1.1), width=5, bevel=0.8)
    model.weather("#4a3a28", 0.2, 12, 0.4)
    return model.photograph()


def barrels(seed: int) -> Image.Image:
    model = Model(1.4, 1.4, seed)
    rng = model.rng
    model.ground.path(oval(rng.normal(8, 8), rng.normal(8, 8), 34, 24), "#14161a", alpha=0.45, blur=3)
    spots = rng.normal([(-21, -14), (20, -17), (-19, 27), (22, 24)], 2.5)
    for place, (x, y) in enumerate(spots):
        colour = _DRUMS[(seed + rng.integers(2)) % 4]
        if place == seed % 5:
            with model.at(x, y + 2, rng.uniform(-40, 40)):
                model.block(0, 0, 42, 28, 22, colour, r=3, bevel=12)
                for hoop in (-19, -7, 7, 19):
                    model.tube(f"M {hoop} -12 {hoop} 12", 1.2, 23, shade(colour, 0.7))
            continue
        model.drum(x, y + 5, 18, 30, shade(colour, 1.25), side=shade(colour, 1.15))
        model.drum(x, y + 5, 15, 27.5, colour, carve=True, bevel=0.5)
        model.drum(x + rng.uniform(-7, 7), y - 1, 3, 29.5, "#30302c")
    model.weather("#7a4424", 0.3, 9)
    return model.photograph()


def bag(model: Model, x: float, y: float, turn: float, height: float) -> None:
    rng = model.rng
    with model.at(x + rng.normal(0, 0.7), y + rng.normal(0, 0.7), turn + rng.normal(0, 5)):
        colour = shade("#dcc494", rng.uniform(0.82, 1.05) * (0.72 + height / 85))
        model.block(0, 0, 27, 17, height + rng.normal(0, 0.6), colour, r=6, bevel=7, rise=7)
        model.paint("M 9 -5 Q 11 0 9 5", shade(colour, 0.7), width=0.9)


def _dugout(model: Model, left: float, top: float, right: float, bottom: float) -> None:
    model.ground.path(box(left, top, right - left, bottom - top, 6), "#4c4234")
    for x, y in model.rng.uniform((left + 3, top + 3), (right - 3, bottom - 3), (160, 2)):
        model.ground.circle(x, y, model.rng.uniform(0.6, 2.4), shade("#5c5040", model.rng.uniform(0.6, 1.4)), alpha=0.6)
    for y in range(-20, 26, 11):
        colour = shade("#7c6244", model.rng.uniform(0.8, 1.15))
        model.ground.rect(-24 + model.rng.uniform(-3, 3), y, 48, 9, colour)


def sandbags(arms: int) -> Image.Image:
    """A breastwork round the square, left open towards the neighbours that it joins."""
    model = Model(1.4, 1.4, arms)
    joined = [bool(arms >> side & 1) for side in range(4)]
    north, east, south, west = (51 if side else 40 for side in joined)
    _dugout(model, -west, -north, east, south)
    for height, inset in ((10, 40), (10, 27), (19, 34)):
        for side in range(len(STRAIGHT)):
            if joined[side]:
                continue
            start, end = (-50 if joined[side - 1] else -inset - 4), (50 if joined[(side + 1) % 4] else inset + 4)
            count = round((end - start) / 25)
            with model.at(0, 4, side * 90):
                for along in (np.arange(count) + 0.5) * (end - start) / count + start:
                    bag(model, along, -inset, 0, height)
    if all(joined):
        for x, y, height in ((-13, -8, 10), (13, -8, 10), (-13, 9, 10), (13, 9, 10), (0, 0, 19)):
            bag(model, x, y, 0, height)
    model.weather("#7a6648", 0.25, 12, 0.45)
    return model.photograph(grain=0.05)


def sandbag_nest(seed: int) -> Image.Image:
    model = Model(1.4, 1.4, seed)
    model.ground.circle(0, 3, 42, "#4c4234")
    _dugout(model, -20, -20, 20, 20)
    for height, radius, count in ((10, 41, 10), (10, 28, 7), (19, 35, 9)):
        for turn in np.arange(count) * 360 / count + seed * 47 + height:
            if height < 19 or (turn - seed * 130) % 360 > 40:
                with model.at(0, 4, turn):
                    bag(model, 0, -radius, 0, height)
    if seed % 2:
        with model.at(2, 5, seed * 25):
            model.block(0, 0, 22, 13, 9, "#66784a")
    model.weather("#7a6648", 0.25, 12, 0.45)
    return model.photograph(grain=0.05)


def girders(seed: int) -> Image.Image:
    """Steel for tank traps, still stacked on its sleepers. It is only cover, so it must not look like a hedgehog."""
    model = Model(1.4, 1.4, seed)
    rng = model.rng
    with model.at(0, 6, (8, 82, -14, 100)[seed % 4]):
        for x in (-26, 26):
            model.block(x, 0, 13, 78, 6, "#8a6438")
        for y, height in ((-24, 15), (0, 15), (24, 15), (-11, 25), (13, 25)):
            with model.at(rng.normal(0, 3), y, rng.normal(0, 3)):
                length, steel = 86 - height * 0.5, shade("#a8603a", rng.uniform(0.85, 1.15))
                model.block(0, 0, length, 18, height - 4, shade(steel, 0.7), side="#2c2c2c", bevel=1)
                for flange in (-7.5, 7.5):
                    model.block(0, flange, length, 3.6, height, shade(steel, 1.25), side="#2c2c2c", bevel=1)
    model.weather("#565a5e", 0.3, 9)
    return model.photograph(ink=0.9, shadow=0.6)


def narrow(seed: int, turn: float) -> Image.Image:
    """Duckboards between shored walls, with the sign for a squeeze."""
    model = Model(1.2, 1.2, seed)
    with model.at(turn=turn):
        model.block(0, 0, 100, 60, 0.5, "#24261e")
        for x in range(-45, 50, 10):
            wood = shade("#d8a468", model.rng.uniform(0.72, 1))
            model.block(x, model.rng.normal(0, 1.2), 8.4, 40, 3, wood, bevel=0.8)
        for flank in (-1, 1):
            for row, offset in ((44, 0), (33, 10)):
                for x in range(offset - 40, 45, 20):
                    model.block(x, flank * row, 19.6, 11.5, 13, shade("#b87450", model.rng.uniform(0.75, 1.1)))
            model.block(0, flank * 25, 92, 6, 15, "#e0a060")
            for x in (-38, 38):
                model.drum(x, flank * 26, 7.5, 19, "#f0cc94", side="#a87040")
                model.paint(oval(x, flank * 26, 3.6), "#a87844", width=1.2)
        for colour, width in (("#14100c", 9), ("#fffbe8", 4.2)):
            model.paint("M -11 -18 0 -8 11 -18 M -11 18 0 8 11 18", colour, width=width)
    return model.photograph()
