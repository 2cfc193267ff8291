"""Wrecked vehicles and the sewer's machinery. Each is modelled lying east to west, and turned to fit."""

import numpy as np
from PIL import Image

from tools.art.board.model import Model
from tools.art.board.ruins import STONES, chunk
from tools.art.fields import Bond
from tools.art.palette import shade
from tools.art.pen import box, oval, star

RUST, SOOT, _BRASS = "#8a4a24", "#17130f", "#e8bc60"


def yard(width: int, height: int, seed: int) -> tuple[Model, float, float]:
    """A model of that many squares, the length to fill, and how far to turn."""
    return Model(width + 0.5, height + 0.6, seed), max(width, height) * 100, 90 if height > width else 0


def footing(model: Model, width: int, height: int, colour: str = "#57544e") -> None:
    """Add a slab that fills the squares of something solid, so that there is no doubt which they are."""
    model.block(0, 2, width * 100 - 2, height * 100 - 4, 8, colour, bevel=1)


def scorch(model: Model, across: float, down: float) -> None:
    model.ground.path(oval(0, 4, across, down), "#141210", alpha=0.6, blur=7)
    for x, y in model.rng.uniform(-1, 1, (int(across * down / 110), 2)) * (across, down):
        chunk(model, x, y, model.rng.uniform(1.5, 3.2), ("#4a4038", "#7a4a2c", *STONES))


def hole(model: Model, x: float, y: float, radius: float, depth: float) -> None:
    with model.at(x, y, model.rng.uniform(0, 90)):
        model.paint(oval(0, 0, radius * 1.25), SOOT, alpha=0.55)
        model.add(star(0, 0, radius, 7, 0.68), depth, "#0c0a09", carve=True)


def wrecked_tram(width: int, height: int, seed: int) -> Image.Image:
    model, length, turn = yard(width, height, seed)
    half = length / 2 - 5
    scorch(model, width * 48, height * 48)
    with model.at(0, 11, turn + (-4, 3)[seed % 2]):
        model.block(0, 0, half * 2, 68, 24, "#c8402a", r=17, side="#e04a30")
        model.block(0, 0, half * 2 - 3, 64, 28, "#f0dca8", r=16)
        model.block(0, 0, half * 2 - 8, 58, 42, "#1a2024", r=14)
        for x in np.linspace(16 - half, half - 16, round(half / 10)):
            model.block(x, 0, 5, 61, 42, "#f8e8b8", bevel=0.6)
        model.block(0, 0, half * 2 - 12, 53, 49, "#b4ad98", r=15, bevel=16, rise=6, side="#e8d8a8")
        model.block(0, 0, half * 2 - 48, 20, 53, "#c8c0a8", r=4, side="#3a3c3c")
        for x in np.arange(34 - half, half - 30, 22):
            model.block(x, 0, 8, 8, 55, "#6a665a", r=2)
        torn = half * (0.42, -0.4)[seed % 2]
        hole(model, torn, 0, 26, 26)
        for rib in (-12, 0, 12):
            model.tube(f"M {torn + rib} -22 Q {torn + rib + 3} 0 {torn + rib} 22", 1.4, 46, "#8a5a38")
        model.tube(f"M {-torn} -9 {-torn * 1.7} -20 {-torn * 1.8} 8 {-torn} 9", 1.3, 57, "#2a2826")
    model.weather(RUST, 0.26, 16, 0.7)
    model.weather(SOOT, 0.14, 30, 0.7)
    return model.photograph()


def wrecked_lorry(width: int, height: int, seed: int) -> Image.Image:
    model, length, turn = yard(width, height, seed)
    nose, tail, wide = length / 2 - 6, 6 - length / 2, 62 if length > 100 else 48
    bonnet, cab = length * 0.19, length * 0.19
    bed = nose - bonnet - cab - tail
    scorch(model, width * 48, height * 48)
    with model.at(0, 8, turn + (6, 173)[seed % 2]):
        for x in (nose - bonnet / 2, tail + bed * 0.4):
            model.block(x, 0, wide * 0.42, wide + 12, 13, "#26262a", r=4, bevel=3)
        model.block(nose - bonnet / 2, 0, bonnet, wide, 17, "#4c583c", r=10, bevel=7)
        model.block(nose - bonnet / 2, 0, bonnet + 2, wide * 0.52, 27, "#8a9a68", r=4, bevel=8, rise=5)
        model.block(nose - bonnet - 2, 0, 10, wide - 12, 31, "#5c8294")
        model.block(nose - bonnet - cab / 2 - 3, 0, cab - 4, wide - 6, 39, "#9aaa78", r=6, bevel=7, rise=3)
        model.block(tail + bed / 2 - 2, 0, bed, wide, 28, "#c89c60")
        for plank in range(5):
            wood, across = shade("#a8804e", model.rng.uniform(0.6, 1.1)), (wide - 8) / 5
            model.block(tail + bed / 2 - 2, (plank - 2) * across, bed - 8, across, 19, wood, carve=True)
        hole(model, tail + bed * 0.35, 5, wide * 0.3, 6)
        for share in (0.2, 0.55, 0.88):
            x = tail + bed * share
            model.tube(f"M {x} {-wide / 2} Q {x - 7} 0 {x} {wide / 2}", 1.4, 30, "#3a342e")
    model.weather(RUST, 0.26, 14, 0.7)
    model.weather(SOOT, 0.08, 26, 0.6)
    return model.photograph()


def wreck(seed: int) -> Image.Image:
    """Any vehicle destroyed in the battle: a burnt hull, still glowing, with its turret knocked askew."""
    model = Model(1.5, 1.5, seed)
    scorch(model, 54, 52)
    with model.at(0, 6, 25 + seed * 57):
        for y in (-24, 24):
            for x in range(-39, 40 - 16 * (y > 0), 6):
                model.block(x, y, 5.4, 13, 11, "#8a847a", bevel=1)
        model.block(0, 0, 78, 40, 19, "#948e82", r=4, bevel=7, rise=5)
        for x in (-34, -29):
            model.block(x, 0, 2.4, 24, 20, "#22201e")
        with model.at(8, 3, 28 - seed % 2 * 60):
            model.tube("M 8 0 30 0 44 6", 3, 27, "#8c8880")
            model.block(0, 0, 32, 28, 29, "#aaa496", r=9, bevel=4)
            model.drum(-3, 0, 6, 27, "#0c0a09", carve=True)
        model.weather(RUST, 0.36, 10)
        model.weather(SOOT, 0.2, 18, 0.7)
        hole(model, -17, -3, 12, 13)
        model.paint(star(-17, -3, 8, 6, 0.5), "#ffa030")
    return model.photograph(ink=0.9)


def handwheel(model: Model, x: float, y: float, radius: float, height: float, colour: str) -> None:
    with model.at(x, y, model.rng.uniform(0, 90)):
        model.tube(f"M {-radius} 0 {radius} 0 M 0 {-radius} 0 {radius}", 1.4, height - 0.5, colour)
        model.add(oval(0, 0, radius), height, colour, width=4.4, bevel=2.2)
        model.drum(0, 0, 3.2, height + 2, _BRASS)


def valves(seed: int) -> Image.Image:
    model = Model(1.4, 1.4, seed)
    with model.at(0, 6, seed * 90):
        for y, radius, colour in ((-20, 12, "#6e8c7c"), (20, 9.5, "#a07858")):
            model.tube(f"M -31 {y} 31 {y}", radius, 22, colour)
            for x in (-28, 28):
                model.block(x, y, 5.5, radius * 2 + 7, 24, shade(colour, 1.2), r=2, bevel=3)
        model.tube(f"M {seed % 3 * 12 - 12} -20 {seed % 3 * 12 - 12} 20", 6, 17, "#7c8480")
        model.weather(RUST, 0.3, 10)
        handwheel(model, -6, -20, 15, 29, "#e04a30")
        handwheel(model, 8, 20, 11.5, 28, "#e04a30" if seed % 2 else _BRASS)
    return model.photograph()


def pump(width: int, height: int, seed: int) -> Image.Image:
    """An engine on a brick bed that fills its squares, since they are solid."""
    model, length, turn = yard(width, height, seed)
    model.block(0, 4, width * 100 - 4, height * 100 - 10, 20, "#4a4440", side="#c87850", bevel=2)
    model.add(box(5 - width * 50, 12 - height * 50, width * 100 - 10, height * 100 - 16), 21, "#c89468", width=6)
    for y in (-46, 46) if min(width, height) > 1 else (0,):
        with model.at(0, 8, turn), model.at(0, y, 180 * ((seed + (y > 0)) % 2)):
            _engine(model, length / 2 - 14)
    model.weather(RUST, 0.2, 12, 0.6)
    model.courses = Bond(38, 9, "#e4e4e4", "#ffffff", "#a8a4a0", bevel=2)
    return model.photograph()


def _engine(model: Model, half: float) -> None:
    green, boiler = "#4e9478", half * 0.25
    model.tube(f"M {-half + 6} 26 {half - 6} 26", 4.5, 29, "#d08850")
    model.block((boiler - half) / 2, -4, half + boiler, 48, 46, green, r=12, bevel=22)
    for x in np.arange(14 - half, boiler - 8, 26):
        model.paint(box(x - 2, -27, 4, 46), _BRASS)
    model.drum((boiler - half) / 2, -4, 9, 53, _BRASS, bevel=8)
    model.tube(f"M {boiler} -4 {half - 8} -4", 3.4, 36, "#d8dee0")
    if half > 50:
        model.drum(half - 27, -4, 28, 27, "#22282a")
        handwheel(model, half - 27, -4, 25, 38, "#d84830")
        model.drum(16 - half, -4, 7.5, 49, _BRASS)
        model.drum(16 - half, -4, 5.5, 49.5, "#fffbe8", bevel=0.4)
    else:
        handwheel(model, half - 10, -4, 12, 40, "#d84830")
