"""Flat things that the rules ignore. They have no outline and no shadow, which is how the eye knows it."""

from collections.abc import Iterator

import numpy as np
import skia
from PIL import Image

from tools.art.board.model import Model, finished, flat, trimmed
from tools.art.board.ruins import BRICKS, STONES, chunk, fallen_leaves
from tools.art.fields import mix, picture, ramp, stain
from tools.art.palette import INK, Field, shade
from tools.art.pen import Pen, box


def _courses(pen: Pen, arms: int, offset: float) -> Iterator[skia.Path]:
    """A line through a square to the neighbours that it joins, `offset` to one side. It turns the pen to suit each."""
    sides = [side for side in range(4) if arms >> side & 1] or [1]
    straight = [side for side in sides if side + 2 in sides] or (sides if len(sides) == 1 else [])
    for side in straight:
        with pen.at(turn=side * 90):
            yield skia.Path().moveTo(offset, -60).lineTo(offset, 60)
    for side in sides:
        if (side + 1) % 4 in sides and len(sides) < 4:
            with pen.at(turn=side * 90):
                radius = 50 + offset
                yield skia.Path().addArc(skia.Rect(50 - radius, -50 - radius, 50 + radius, -50 + radius), 80, 110)


def tram_lines(arms: int) -> Image.Image:
    pen = flat(1, 1)
    strokes = (("#4a3324", 14, 0.35, 2.5), ("#17130f", 6.5, 0.85, 0), ("#c4c8c6", 2.6, 0.95, 0))
    for colour, width, alpha, blur in strokes:
        for offset in (-19, 19):
            for course in _courses(pen, arms, offset):
                pen.path(course, colour, width=width, alpha=alpha, blur=blur)
    return finished(pen)


def railway(arms: int) -> Image.Image:
    pen = flat(1, 1)
    for colour, width, dash in (("#1c1712", 68, [10.5, 9.5]), ("#6e563c", 65, [8, 12])):
        for course in _courses(pen, arms, 0):
            pen.path(course, colour, width=width, alpha=0.85, dash=dash)
    for colour, width in (("#17130f", 7), ("#c4c8c6", 3)):
        for offset in (-20, 20):
            for course in _courses(pen, arms, offset):
                pen.path(course, colour, width=width)
    return finished(pen)


def tank_tracks(arms: int) -> Image.Image:
    pen = flat(1, 1)
    for offset in (-22, 22):
        for course in _courses(pen, arms, offset):
            pen.path(course, "#2a2219", width=17, alpha=0.16, blur=3)
            pen.path(course, "#1c1712", width=13, alpha=0.2, blur=0.7, dash=[3.4, 3.74])
    return finished(pen)


def gutter(arms: int) -> Image.Image:
    """A shallow runnel, too thin and dull to be taken for water."""
    pen = flat(1, 1)
    ends = [((0, -60), (60, 0), (0, 60), (-60, 0))[side] for side in range(4) if arms >> side & 1]
    course = " ".join(f"M 0 0 {x} {y}" for x, y in ends or [(-20, 0), (20, 0)])
    pen.path(course, "#3c4428", width=34, alpha=0.3, blur=5)
    with pen.at(1.2, 1.2):
        pen.path(course, "#d0c8b0", width=17, alpha=0.5)
    pen.path(course, "#22221c", width=17, alpha=0.8)
    with pen.at(2, 2):
        pen.path(course, "#6a6c52", width=10, alpha=0.9, blur=1.4)
    return finished(pen)


def kerb(side: int, seed: int) -> Image.Image:
    """On the given side of a square of roadway."""
    pen, rng = flat(1, 1), np.random.default_rng(seed * 4 + side)
    with pen.at(turn=side * 90):
        pen.rect(-60, 0, 120, 7 if side in (0, 3) else 3.5, INK, alpha=0.5, blur=2)
        for left in (-50, -16.7, 16.7):
            pen.rect(left, -9, 33.3, 9.5, "#4c4a44")
            pen.rect(left + 0.6, -8.2, 32.1, 8.2, shade("#bdbaae", rng.uniform(0.84, 1.04)), r=1.4)
    return trimmed(finished(pen), *((1, 0.3) if side % 2 == 0 else (0.3, 1)))


def _blot(seed: int, radius: float, ragged: float) -> tuple[Model, Field]:
    """How far out each point is in an uneven patch: 1 at its edge."""
    model = Model(1.5, 1.5, seed)
    x, y = model.rng.normal(0, 5, 2)
    out = np.hypot(model.x - x, (model.y - y) * model.rng.uniform(1, 1.4)) / radius
    return model, out + model.noise(34, 1.6) * ragged * ramp(out, 2, 1.2)


def _halved(colour: Field, alpha: Field) -> Image.Image:
    return picture(colour, alpha).reduce(2)


def scorch(seed: int) -> Image.Image:
    model, out = _blot(seed, 46, 0.2)
    grit = model.noise(6, 1)
    return _halved(mix("#16130f", "#2e2822", ramp(grit, -1, 2)), ramp(out + grit * 0.07, 1.15, 0.1) * 0.66)


def puddle(seed: int) -> Image.Image:
    """A damp patch that the paving shows through, with none of a pool's colour or edge."""
    model, out = _blot(seed, 30, 0.3)
    out = out + model.noise(9, 1.3) * 0.12
    colour = mix("#26231e", "#4a4c4a", ramp(out, 0.9, 0.8))
    stain(colour, "#c4c6c2", ramp(out, 0.8, 0.7) * ramp(model.noise(30) + model.y / 30, -0.6, 2) * 0.8)
    return _halved(colour, ramp(out, 1.35, 0.8) * 0.46)


def moss(seed: int) -> Image.Image:
    model, out = _blot(seed, 40, 0.3)
    grit = model.noise(5, 1)
    return _halved(mix("#3c4a28", "#6c7a40", ramp(grit, -2, 2)), ramp(out + grit * 0.2, 1, 0.4) * 0.55)


def embers(seed: int) -> Image.Image:
    model, out = _blot(seed, 44, 0.2)
    heat = ramp(model.noise(7, 1.5) - out * 2.4, -0.9, 0.7)
    colour = mix("#16110e", "#d8440e", ramp(heat, 0, 0.5))
    stain(colour, "#ffc050", ramp(heat, 0.55, 1))
    return _halved(colour, np.maximum(ramp(out, 1.15, 0.4) * 0.75, heat))


def debris(seed: int) -> Image.Image:
    model = Model(1.4, 1.4, seed)
    for x, y in model.rng.uniform(-30, 30, (2, 2)):
        for across, down in np.clip(model.rng.normal((x, y), 13, (15, 2)), -58, 58):
            chunk(model, across, down, model.rng.uniform(1, 3.3), BRICKS + STONES * 2, square=True)
    model.weather("#8a7c6a", 0.8, 20, 0.45)
    return model.photograph(ink=0.08, shadow=0.3)


def shore(seed: int) -> Image.Image:
    """Slimy stones that break up the edge of a pool."""
    model = Model(0.6, 0.6, seed)
    for x, y in np.clip(model.rng.normal(0, 6.5, (4 + seed % 4, 2)), -15, 15):
        chunk(model, x, y, model.rng.uniform(2, 6.5), ("#9a9680", "#7c8262", "#aaa28a", "#96664a"))
    model.weather("#566a38", 0.4, 8, 0.6)
    return model.photograph(ink=0.4, shadow=0.4)


def ripples(seed: int) -> Image.Image:
    pen, rng = flat(0.8, 0.8), np.random.default_rng(seed)
    for y, half in ((-13, 15), (1, 21), (15, 13)):
        with pen.at(rng.uniform(-4, 4), y, clip=box(-half, -9, 2 * half, 18)):
            wave = "M -28 0 " + " ".join(f"Q {x + 7} 8 {x + 14} 0" for x in range(-28, 28, 14))
            pen.path(wave, "#06283c", width=6, alpha=0.45)
            pen.path(wave, "#e4faff", width=2.8, alpha=0.9)
    return finished(pen)


def leaves(seed: int) -> Image.Image:
    pen = flat(1.3, 1.3)
    fallen_leaves(pen, np.random.default_rng(seed), 60, 0.75)
    return finished(pen)


def papers(seed: int) -> Image.Image:
    pen, rng = flat(1.2, 1.2), np.random.default_rng(seed)
    for x, y in rng.uniform(-32, 32, (rng.integers(3, 6), 2)):
        with pen.at(x, y, turn=rng.uniform(0, 180)):
            pen.rect(-5, -6, 11, 14, INK, alpha=0.2, blur=0.8)
            pen.rect(-5.5, -7, 11, 14, shade("#d8d0b8", rng.uniform(0.8, 1)), alpha=0.85)
            pen.path("M -3 -4 3 -4 M -3 -1 3 -1 M -3 2 1 2", "#6a6458", width=0.7, alpha=0.7)
    return finished(pen)


def assembly_line(arms: int) -> Image.Image:
    """A chain conveyor, flush with the floor, between painted lines."""
    pen = flat(1, 1)
    strokes = (
        (0, "#1e2022", 62, 0.6, ()),
        (0, "#8c9294", 54, 0.4, (9.5, 3)),
        (0, "#17130f", 8, 0.7, ()),
        (0, "#b0b4b0", 4, 0.7, (6, 4)),
        *((offset, "#dcb440", 5, 0.7, (12, 8)) for offset in (-39, 39)),
    )
    for offset, colour, width, alpha, dash in strokes:
        for course in _courses(pen, arms, offset):
            pen.path(course, colour, width=width, alpha=alpha, dash=dash)
    return finished(pen)


def footprints(arms: int) -> Image.Image:
    pen = flat(1, 1)
    for course in _courses(pen, arms, 0):
        pen.path(course, "#2c303a", width=34, alpha=0.1, blur=6)
    for offset, dash in ((-7, (9, 1, 4, 19.3)), (7, (0, 16, 9, 1, 4, 3.3))):
        for course in _courses(pen, arms, offset):
            pen.path(course, "#22242c", width=6, alpha=0.42, blur=0.9, dash=dash)
    return finished(pen)


def oil_stain(seed: int) -> Image.Image:
    model, out = _blot(seed, 30, 0.3)
    colour = mix("#0e0e12", "#34304a", ramp(model.noise(14), 0.2, 1.6))
    return _halved(colour, ramp(out + model.noise(8, 1.3) * 0.1, 1.1, 0.8) * 0.55)


def swarf(seed: int) -> Image.Image:
    """Curls of metal from the lathes."""
    pen, rng = flat(1.2, 1.2), np.random.default_rng(seed)
    for x, y in np.clip(rng.normal(0, 19, (46, 2)), -50, 50):
        with pen.at(x, y, scale=rng.uniform(0.6, 1.3), turn=rng.uniform(0, 360)):
            colour = str(rng.choice(["#d0d8dc", "#9ca8b8", "#c89858"]))
            pen.path("M -4 0 Q -2 -5 0 0 Q 2 4 4 -1", colour, width=1.1, alpha=0.65)
    return finished(pen)
