"""What animations are made of. Anything with a direction points east."""

import numpy as np
from PIL import Image

from tools.art.fields import blurred, mix, noise, picture, ramp, relief, stain
from tools.art.pen import Pen, oval, star
from tools.art.sprites.drawing import Named, drawn


def effects() -> Named:
    yield "muzzle_flash", drawn(128, _muzzle_flash)
    yield "tracer", drawn(128, _tracer).crop((0, 52, 128, 76))
    yield "splash", drawn(192, _splash)
    yield "sparks", drawn(128, _sparks)
    yield "shockwave", drawn(192, lambda pen: pen.circle(0, 0, 42, "#fff0d0", width=4, blur=2.2))
    yield "explosion", fireball(256, 5)
    yield "flame", fireball(96, 8)
    yield "smoke", cloud(320, 2, "#7d848a", "#e6e8e6")
    yield "soot", cloud(64, 9, "#0e0d0c", "#34302c")
    yield "fire", drawn(96, _fire)
    yield "glint", drawn(96, _glint).crop((0, 34, 96, 62))
    yield "dust", cloud(192, 4, "#6e604e", "#cbbba0")


def _billows(size: int, seed: int) -> np.ndarray:
    """The height of a heap of puffs: about 1 in the middle and 0 outside."""
    rng = np.random.default_rng(seed)
    y, x = np.mgrid[-1 : 1 : size * 1j, -1 : 1 : size * 1j]
    x, y = (axis + noise(x.shape, size / 8, seed + k) * 0.018 for k, axis in enumerate((x, y)))
    height = np.zeros_like(x)
    for angle, out in rng.uniform((0, 0), (6.3, 1), (70, 2)):
        out = out**0.5 * 0.68
        radius = rng.uniform(0.14, 0.34 - out * 0.15)
        dome = radius**2 - (x - out * np.cos(angle)) ** 2 - (y - out * np.sin(angle)) ** 2
        height = np.maximum(height, np.sqrt(np.maximum(dome, 0)) + (0.7 - out) * (dome > 0))
    return blurred(height, size / 110)


def cloud(size: int, seed: int, dark: str, light: str) -> Image.Image:
    height = _billows(size, seed)
    colour = mix(dark, light, ramp(height, 0, 0.9)) * relief(blurred(height, size / 70) * size * 0.4, 0.22)
    return picture(colour, ramp(blurred(height, size / 40), 0.02, 0.42) * 0.92)


def fireball(size: int, seed: int) -> Image.Image:
    height = _billows(size, seed)
    heat = height + noise(height.shape, size / 6, seed) * 0.06 + (height - blurred(height, size / 30)) * 2
    colour = mix("#2a1a14", "#d8400e", ramp(heat, 0.12, 0.34))
    stain(colour, "#ffa428", ramp(heat, 0.3, 0.56))
    stain(colour, "#fff8d8", ramp(heat, 0.55, 0.85))
    return picture(colour, ramp(blurred(height, size / 80), 0.02, 0.2))


def _muzzle_flash(pen: Pen) -> None:
    pen.glow(-8, 0, 42, "#ff9030", 0.8)
    shape = "M -30 0 -22 -24 -12 -8 6 -17 4 -6 46 0 4 6 6 17 -12 8 -22 24 Z"
    pen.path(shape, "#ffb040", blur=1.2)
    with pen.at(-9, 0, scale=0.62):
        pen.path(shape, "#fffbe0", blur=1.2)


def _fire(pen: Pen) -> None:
    pen.glow(0, 18, 32, "#ff7a1e", 0.7)
    tongues = "M 0 38 Q -30 34 -22 -6 Q -14 8 -10 2 Q -12 -26 4 -46 Q 4 -18 14 -4 Q 20 -8 20 -18 Q 34 32 0 38 Z"
    for scale, colour in ((1, "#e8480e"), (0.72, "#ffa428"), (0.4, "#fff4c0")):
        with pen.at(0, 32 * (1 - scale), scale=scale):
            pen.path(tongues, colour, blur=1.6)


def _glint(pen: Pen) -> None:
    pen.path("M -46 2 Q -28 -10 -8 0 Q 8 7 24 -1 Q 8 13 -9 6 Q -28 -3 -46 2 Z", "#eafcff", blur=0.8)
    pen.path("M 12 -8 Q 30 -14 46 -5 Q 30 -7 12 -8 Z", "#eafcff", blur=0.8)


def _tracer(pen: Pen) -> None:
    pen.path("M -48 0 40 -4 Q 50 0 40 4 Z", "#ff8a30", blur=2)
    pen.path("M -30 0 41 -1.7 Q 47 0 41 1.7 Z", "#fffbe0", blur=0.4)


def _splash(pen: Pen) -> None:
    rng = np.random.default_rng(6)
    for radius, alpha in ((44, 0.4), (33, 0.7)):
        pen.circle(0, 0, radius, "#d8fff6", width=2, alpha=alpha, blur=0.7)
    pen.path(star(0, 0, 30, 13, 0.55), "#bfeee6", alpha=0.8, blur=1.4)
    pen.circle(0, 0, 11, "#3c8a88", blur=3)
    for turn, out, size in rng.uniform((0, 16, 0.8), (360, 43, 2.4), (60, 3)):
        with pen.at(turn=turn):
            pen.path(oval(out, 0, size * 1.7, size * 0.8), "#f4fffc", alpha=0.9)


def _sparks(pen: Pen) -> None:
    rng = np.random.default_rng(7)
    pen.glow(0, 0, 30, "#ffc060", 0.9)
    for turn, out, length in rng.uniform((0, 5, 6), (360, 30, 17), (30, 3)):
        with pen.at(turn=turn):
            pen.line([(out, 0), (out + length, 0)], "#ff9a30", 2.8, blur=1)
            pen.line([(out + 2, 0), (out + length, 0)], "#fff8d8", 1.1)
