"""The burning city: sky, gutted buildings, rubble and sparks. Lengths are pixels of a 1920 by 1080 picture."""

from typing import NamedTuple

import numpy as np
import skia
from PIL import Image

from tools.art.fields import blurred, mix, noise, picture, ramp, stain
from tools.art.palette import blend
from tools.art.pen import Pen, box, polygon

WIDTH, HEIGHT = 1920, 1080
_WITHOUT = skia.PathOp.kDifference_PathOp
Dice = np.random.Generator


class Hour(NamedTuple):
    overhead: str
    haze: str
    blaze: str
    core: str


NIGHT = Hour("#0c121a", "#5a2a20", "#e8601c", "#ffd488")
DAWN = Hour("#18242f", "#62626a", "#d8864a", "#ffe8b8")
BLACK = "#09090b"


def sky(pen: Pen, hour: Hour, fire: tuple[float, float], seed: int) -> None:
    """Clouds of smoke, lit from below by a fire at that point."""
    y, x = np.indices((HEIGHT // 2, WIDTH // 2), np.float32) * 2
    clouds, wisps = noise(x.shape, 110, seed, 1.5, 2.4), noise(x.shape, 44, seed + 1, 1.4)
    under = clouds - np.roll(clouds, 5, 0)
    heat = (
        np.exp(-(np.hypot((x - fire[0]) / 900, (y - fire[1]) / 430) ** 1.3))
        + clouds * 0.045
        - under * 0.2
        + wisps * 0.012
    )
    colour = mix(hour.overhead, hour.haze, ramp(heat, 0.04, 0.3))
    stain(colour, hour.blaze, ramp(heat, 0.24, 0.66))
    stain(colour, hour.core, ramp(heat, 0.56, 1))
    for foot in (fire[0] - 520, fire[0] + 430, fire[0] - 1050):
        risen = np.maximum(fire[1] - y, 0)
        off = abs(x - foot + risen**1.5 / 42) / (34 + risen * 0.26)
        plume = ramp(off + wisps * 0.26, 1.05, 0.55)
        stain(colour, blend(hour.overhead, BLACK, 0.3), plume * 0.7)
        stain(colour, hour.blaze, ramp(blurred(plume - np.roll(plume, -5, 1), 1.5), 0, 0.6) * ramp(heat, 0, 0.6) * 0.4)
    pen.image(picture(colour), 0, 0, WIDTH, HEIGHT)


def ruin(pen: Pen, dice: Dice, bays: int, storeys: int, colour: str, burning: bool = False) -> None:
    """A gutted front standing on the origin, one unit to a bay, with the sky showing through its windows."""
    steps = np.arange(bays * 6 + 1) / 6
    fallen = np.clip(
        (steps - dice.uniform(0.2, 0.7) * bays) * dice.choice([-1, 1]) * dice.uniform(0.7, 1.8), 0, storeys * 0.8
    )
    tops = storeys * 1.3 + 0.3 - fallen * 1.3 - np.round(dice.random(len(steps)) * 2.4) * 0.13 * (fallen > 0)
    edge = [(x + side / 6, -top) for x, top in zip(steps[:-1], tops, strict=False) for side in (0, 1)]
    front = polygon([(0, 3), *edge, (bays, 3)])
    windows, shell_holes, arched = skia.Path(), skia.Path(), dice.random() < 0.5
    for bay in range(bays):
        for storey in range(storeys):
            top, chance = -storey * 1.3 - 1.15, dice.random()
            if 0.62 < chance < 0.8:
                for left, down, tall in ((0.28, 0, 0.24), (0.52, 0, 0.24), (0.28, 0.28, 0.48), (0.52, 0.28, 0.48)):
                    windows.addPath(box(bay + left, top + down, 0.2, tall))
            elif chance < 0.8:
                windows.addPath(box(bay + 0.28, top, 0.44, 0.76, 0.2 * (arched and storey == storeys - 1)))
            if chance < 0.07 and 0 < bay < bays - 1:
                round_ = np.c_[np.cos(np.arange(18) * 0.35), np.sin(np.arange(18) * 0.35) * 1.2]
                shell_holes.addPath(
                    polygon(round_ * dice.uniform(0.55, 0.9, (18, 1)) + np.array([bay + 0.7, top + 0.5]))
                )
            if burning and 0.5 < chance < 0.62 and tops[bay * 6 + 3] > 0.2 - top:
                pen.rect(bay + 0.28, top, 0.44, 0.76, ("#40120a", "#e8500f"))
                for tongue in dice.uniform(0.36, 0.64, 4):
                    with pen.at(bay + tongue, top + 0.76, dice.uniform(0.4, 0.75)):
                        pen.path(
                            "M -0.16 0 Q -0.2 -0.4 -0.03 -1 Q 0.2 -0.4 0.16 0 Z", ("#ff7a1e", "#ffe090"), blur=0.03
                        )
                pen.glow(bay + 0.5, top + 0.4, 1.6, "#ff6a20", 0.4)
    pen.path(skia.Op(skia.Op(front, windows, _WITHOUT), shell_holes, _WITHOUT), colour)
    for step in dice.integers(1, bays * 6 - 1, bays):
        x, y = steps[step], 0.2 - tops[step]
        if fallen[step]:
            pen.line([(x, y), (x + dice.uniform(-0.7, 0.7), y - dice.uniform(0.4, 1))], colour, 0.05)
        elif step % 2:
            pen.rect(x - 0.1, y - 0.75, 0.26, 0.8, colour)


def skyline(
    pen: Pen, dice: Dice, base: float, bay: float, colour: str, span: tuple[float, float], storeys: int = 5
) -> None:
    x = span[0]
    while x < span[1]:
        bays = int(dice.integers(3, 9))
        with pen.at(x, base, bay):
            ruin(pen, dice, bays, int(dice.integers(2, storeys + 1)), colour, burning=bay > 20)
            if dice.random() < 0.3:
                pen.poly(
                    [(bays, 0), (bays + 0.2, -storeys * 1.9), (bays + 0.6, -storeys * 1.9 + 0.2), (bays + 0.8, 0)],
                    colour,
                )
        x += (bays + dice.uniform(0.3, 2.5)) * bay


def haze(pen: Pen, base: float, colour: str, alpha: float) -> None:
    pen.rect(0, base - 220, WIDTH, 300, (colour + "00", colour), alpha=alpha)


def ridge(pen: Pen, dice: Dice, base: float, swell: float, colour: str) -> None:
    """Heaped rubble along the foot of the picture."""
    xs = np.arange(-10, WIDTH + 20, 8)
    ys = base - np.maximum(noise((2, len(xs)), 40, int(dice.integers(999)), 1.2)[0] + 0.6, 0) * swell
    pen.poly([(0, HEIGHT), *np.c_[xs, ys], (WIDTH, HEIGHT)], colour)
    for at in dice.integers(0, len(xs), 150):
        with pen.at(xs[at], ys[at], turn=dice.uniform(-60, 60)):
            if at % 11:
                pen.rect(-7, -4, dice.uniform(6, 18), 9, colour)
            else:
                pen.rect(-2, -dice.uniform(1, 3) * swell, dice.uniform(2, 6), swell * 3, colour)


def sparks(pen: Pen, dice: Dice, x: float, y: float, count: int = 170) -> None:
    for (across, down), size in zip(
        dice.normal((x, y), (420, 190), (count, 2)), dice.uniform(0.5, 1.7, count), strict=True
    ):
        pen.glow(across, down, size * 6, "#ff7020", 0.5)
        pen.line([(across, down), (across - size * 3, down - size * 2)], "#ffd890", size, alpha=0.85)


def graded(image: Image.Image, quiet: float = 0.6) -> Image.Image:
    """Bloom, dark corners and a little grain. The west of the picture is dimmed by `quiet`, for text to stand on."""
    colour = np.asarray(image.convert("RGB"), np.float32) / 255
    bright = np.maximum(colour[::4, ::4] - 0.5, 0)
    bloom = picture(np.dstack([blurred(bright[..., part], 7) for part in range(3)])).resize(
        image.size, Image.Resampling.BICUBIC
    )
    colour += np.asarray(bloom, np.float32) / 255 * 0.45
    y, x = np.mgrid[-1 : 1 : image.height * 1j, -1 : 1 : image.width * 1j]
    colour *= ((1 - 0.4 * ramp(np.hypot(x, y), 0.7, 1.45)) * (1 - quiet * ramp(x, 0.1, -0.6)))[..., None]
    return picture(colour + noise(x.shape, 2, 1, 1)[..., None] * 0.006)
