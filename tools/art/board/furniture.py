"""What furnishes a cellar, a headquarters or a shop."""

import numpy as np
from PIL import Image

from tools.art.board.factory import IRON, STEEL
from tools.art.board.machines import RUST, yard
from tools.art.board.model import Model, arm_turns, trimmed
from tools.art.palette import BRASS, PAPER, shade
from tools.art.pen import box, oval

_PINE, _OAK = "#c8a068", "#94603a"


def shelves(seed: int) -> Image.Image:
    """Stores: a stepped rack of tins and boxes, with sacks at its foot."""
    model = Model(1.4, 1.5, seed)
    rng = model.rng
    for y, height in ((-18, 34), (6, 19)):
        model.block(0, y, 84, 24, height, shade(_PINE, 0.7), side=_PINE, bevel=1)
        for x in range(-32, 33, 16):
            if (roll := rng.random()) < 0.45:
                model.drum(x, y + 2, 6, height + 8, STEEL, side=("#d85038", "#e8c860")[rng.integers(2)])
            elif roll < 0.85:
                model.block(x, y + 2, 13, 16, height + 9, ("#e0c898", "#84945c")[rng.integers(2)], bevel=1)
    for x in (-42, 42):
        model.block(x, -6, 5, 50, 38, _PINE, bevel=1)
    for x in (-26, 0, 26)[seed % 2 :]:
        with model.at(x, 33, rng.uniform(-25, 25)):
            model.block(0, 0, 25, 20, 15, shade("#e4d8b8", rng.uniform(0.85, 1)), r=8, bevel=9)
    return model.photograph()


def bunks(seed: int) -> Image.Image:
    model = Model(1.4, 1.5, seed)
    for y, height in ((-14, 26), (26, 14)):
        blanket = ("#748060", "#7c8894", "#9c6c54")[model.rng.integers(3)]
        with model.at(0, y, 180 * (seed % 2) + model.rng.uniform(-3, 3)):
            model.block(0, 0, 84, 34, height, _OAK, bevel=1)
            model.block(0, 0, 78, 28, height + 3, "#d0c8b0", r=4, bevel=3)
            model.block(10, 0, 56, 31, height + 5, blanket, r=3, bevel=4)
            model.block(-15, 0, 8, 31, height + 6, shade(blanket, 1.3), r=2, bevel=3)
            model.block(-29, 0, 15, 21, height + 8, PAPER, r=5, bevel=5)
            for x in (-41, 41):
                model.block(x, 0, 4, 36, height + 10, _PINE, bevel=1)
    model.weather("#4a3a28", 0.2, 10, 0.35)
    return model.photograph()


def map_table(width: int, height: int, seed: int) -> Image.Image:
    model, length, turn = yard(width, height, seed)
    half = length / 2 - 8
    with model.at(0, 7, turn):
        for x in np.arange(40 - half, half, 52):
            for y in (-36, 36):
                model.drum(x + model.rng.uniform(-12, 12), y, 9, 11, _PINE)
        model.block(0, 0, half * 2, 60, 22, _OAK, r=2)
        with model.at(-6, 0, model.rng.uniform(-4, 4)):
            edge = half - 14
            model.block(0, 0, edge * 2, 48, 23, "#ece0bc", bevel=0.4)
            for x in np.arange(8 - edge, edge, 11):
                model.paint(f"M {x} -22 {x} 22", "#a89870", width=0.7)
            model.paint(f"M {3 - edge} 14 Q 0 4 {edge - 3} 16", "#5c9cc0", width=5)
            for x, colour in ((-edge / 2, "#d03020"), (edge / 3, "#28488c")):
                model.paint(f"M {x - 6} -18 Q {x + 4} -12 {x + 2} 0 M {x - 4} -5 {x + 2} 0 {x + 7} -6", colour, 2.4)
        model.block(half - 10, -14, 12, 16, 30, "#2c2c30", r=2, bevel=3)
        model.drum(half - 10, 14, 5, 32, BRASS, bevel=3)
    return model.photograph()


def shop_counter(arms: int) -> Image.Image:
    model, turns = Model(1.8, 1.8, arms), arm_turns(arms)
    reach = 100 if turns else 40
    for grow, height, colour in ((0, 26, _OAK), (-8, 27, "#c8905c")):
        for turn in turns or (0, 180):
            with model.at(0, 8, turn):
                model.add(box(-24 - grow / 2, -24 - grow / 2, reach + 24 + grow, 48 + grow), height, colour, bevel=0.6)
    for turn in turns:
        with model.at(0, 8, turn):
            model.block(33, 0, 24, 30, 28, "#a4ccd0", bevel=0.8)
            model.paint("M 26 8 38 -9 M 33 9 41 -2", "#ffffff", width=1.4)
    if len(turns) == 2:
        for y, cloth in ((-1, "#b84838"), (9, "#e0d0a0"), (19, "#54749c")):
            model.tube(f"M -9 {y} 9 {y}", 4.5, 35, cloth)
    else:
        model.block(0, 8, 26, 24, 38, BRASS, r=3, bevel=5)
        model.paint("M -8 10 8 10 M -8 15 8 15", "#3c2c1c", width=2)
    model.weather("#b8ae9a", 0.2, 14, 0.4)
    return trimmed(model.photograph(), 1, 1)


def radio(seed: int) -> Image.Image:
    model = Model(1.4, 1.5, seed)
    model.drum(seed % 2 * 20 - 10, 36, 11, 12, _PINE)
    model.block(0, 0, 84, 54, 20, _OAK, r=2)
    for x, wide in ((-17, 42), (23, 30)):
        model.block(x, -7, wide, 30, 36, "#748468", r=2, bevel=2)
        model.block(x, -7, wide - 7, 23, 35, "#2c322e", carve=True)
        model.drum(x - wide / 5, -8, 6, 37, "#f8e4a0")
        model.paint(f"M {x - wide / 5} -8 {x - wide / 5 + 3} -12", "#20201c", width=1.2)
        for y in (-13, -2):
            model.drum(x + wide / 5, y, 2.8, 38, STEEL)
    model.block(-20, 18, 18, 12, 21, PAPER, bevel=0.3)
    model.tube("M 12 21 Q 20 9 28 21", 1.6, 24, "#202024")
    for x in (12, 28):
        model.drum(x, 21, 4, 25, "#202024")
    model.tube("M 34 -18 44 -40", 1.1, 44, STEEL)
    return model.photograph()


def stove(seed: int) -> Image.Image:
    """An iron stove on a hearth of bricks, with its firewood."""
    model = Model(1.4, 1.6, seed)
    for row in range(5):
        for column in range(3):
            brick = shade("#b87050", model.rng.uniform(0.8, 1.1))
            model.block(column * 20 - 30, row * 14 - 20, 19, 13, 6, brick, bevel=1)
    for place in range(5):
        y = place * 13 - 17
        model.tube(f"M 26 {y} 40 {y + model.rng.uniform(-3, 3)}", 6, 13 + place % 2 * 6, shade(_PINE, 0.9))
    model.drum(-10, 10, 23, 34, "#6c7074", side="#74787c", bevel=3)
    model.paint(oval(-10, 13, 13), "#f08030", width=2)
    model.drum(-10, 13, 9, 42, STEEL, bevel=6)
    model.tube("M -10 -6 -10 -26", 6.5, 44, IRON)
    model.weather(RUST, 0.15, 9, 0.6)
    model.overlay().inked(box(-18, 21, 16, 9, 2), ("#d8400c", "#ffd870"), 1)
    return model.photograph()
