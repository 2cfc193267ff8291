"""The walls of buildings, whole and ruined, with their doors and windows."""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from game.board.grid import STRAIGHT
from tools.art.board.model import FINE, TILT, Model, trimmed
from tools.art.fields import Bond, chance, ramp, stain
from tools.art.palette import rgb, shade
from tools.art.pen import box

HALF, TALL = 10.5, 38
DROP = TALL * TILT / 2
"""A wall stands this far south of its edge, so that its top and its face straddle it."""

_PX = 100 * FINE
_COPING = Bond(_PX / 4, _PX, "#d9d0b8", "#efe7d0", "#968c78", stagger=0)
_BRICK = Bond(_PX / 6, HALF * FINE, "#b4603e", "#dc8c5e", "#a08c78", bevel=2.5)
_COURSES = Bond(_PX / 6, 9, "#d8d8d8", "#ffffff", "#8a8480", bevel=2)
_DOOR, _FRAME, _GLASS = "#4fa882", "#f0ead8", "#62a8d4"


def walls() -> Iterator[tuple[str, list[Image.Image]]]:
    for style in ("house", "ruin"):
        for way in ("across", "along"):
            for opening, count in (("wall", 8), ("door", 3), ("window", 3)):
                yield f"{style}_{opening}_{way}", [_length(style, way, opening, seed) for seed in range(count)]
        yield f"{style}_junction", [_junction(style, arms) for arms in range(16)]


def _raise(model: Model, style: str, where: np.ndarray, upright: np.ndarray, broken: float, seed: int) -> None:
    x, y = model.x, model.y - DROP
    along, across = np.where(upright, y, x), np.where(upright, x, y) + HALF
    top, joints = _BRICK.laid((along + 50) * FINE, across * FINE, seed)
    # Damage dies away towards the ends, where the next length of wall must meet this one.
    course = np.floor(across / HALF)
    brick = (np.floor((along + 50) / (100 / 6) + course / 2) + 0.5 - course / 2) * 100 / 6 - 50
    bite = np.exp(-(((brick - model.rng.uniform(-18, 18)) / model.rng.uniform(16, 30)) ** 2))
    lost = np.round((bite + chance(brick + 60 + seed * 9, course) * 0.5 - 0.2) * ramp(abs(brick), 48, 30) * broken)
    height = TALL - np.clip(lost, 0, 3) * 6.5
    side = np.broadcast_to(rgb("#c4704a"), top.shape).copy()
    if style == "house":
        coping, seams = _COPING.laid((along + 50) * FINE, across * FINE + 20, seed)
        whole = lost < 1
        stain(coping, "#7a7060", ramp(model.noise(14, 1.1), 0.2, 2) * 0.55)
        top, joints = np.where(whole[..., None], coping, top), np.where(whole, seams, joints)
        stain(side, "#ffdcb4", ramp(model.noise(30) + ramp(abs(along), 25, 48) * 3, -0.5, -0.4) * whole)
    else:
        stain(top, "#e0d2b8", ramp(model.noise(12, 1.1), 0.1, 1) * 0.6)
        stain(top, "#2a2220", ramp(model.noise(30), 0.3, 1.8) * ramp(abs(along), 50, 30) * 0.6)
    model.height[where] = (height + joints - 1)[where]
    model.top[where], model.side[where] = top[where], side[where]
    model.solid |= where
    model.courses = _COURSES


def _length(style: str, way: str, opening: str, seed: int) -> Image.Image:
    along = way == "along"
    model = Model(1, 1.8, seed + 20) if along else Model(1.8, 1, seed)
    where = abs(model.x if along else model.y - DROP) < HALF
    broken = 0 if opening != "wall" else 2.6 if style == "ruin" else 0.7 * (seed % 3 == 0)
    _raise(model, style, where, np.full(model.shape, along), broken, seed)
    if opening != "wall":
        # Seen from the south, the near side of a gap hides some of it, so that gap is cut longer.
        start, end = (-36, 40) if along else (-35, 35)
        if opening == "window":
            start, end = start + 5, end - 5
        position = model.y - DROP if along else model.x
        gap = (position > start) & (position < end)
        model.height[gap], model.solid[gap] = 0, False
        with model.at(0, DROP, 90 if along else 0):
            (_door if opening == "door" else _window)(model, start, end, along, style == "ruin", seed)
    return trimmed(model.photograph(ink=0.92, shadow=0), *((0.9, 1) if along else (1, 0.9)))


def _door(model: Model, start: float, end: float, along: bool, ruined: bool, seed: int) -> None:
    """Two green leaves standing open over a step that is pale in a brick wall and dark in a pale one."""
    middle = (start + end) / 2
    step = "#e6d6a8" if ruined else "#4e3a2a"
    model.block(middle, 0 if along else -6, end - start, 32, 1.5, step, bevel=1)
    for across in (-6, 4):
        model.paint(box(start, across - (0 if along else 5), end - start, 1.4), shade(step, 0.66))
    for hinge, turn in ((start + 3, 0), (end - 3, 180)):
        swing = model.rng.uniform(40, 52) * (1 if seed % 2 else -1)
        with model.at(hinge, 0 if along else -7, turn + (swing if turn == 0 else -swing)):
            model.block(15, 0, 32, 8, 8, shade(_DOOR, 0.9 if ruined else 1.3), side=shade(_DOOR, 1.15))


def _window(model: Model, start: float, end: float, along: bool, ruined: bool, seed: int) -> None:
    middle, length = (start + end) / 2 - 2 * along, end - start
    model.block((start + end) / 2, 0, length, 2 * HALF + 7, 24, _FRAME, side="#c4704a")
    for pane in (-1, 0, 1):
        x = middle + pane * (length - 8) / 3
        model.block(x, 0, length / 3 - 6, 17, 23, _GLASS, bevel=0.5, carve=True)
        model.paint(f"M {x - 4} 5 {x + 4} -5", "#e4f6ff", width=2.6)
        if ruined and (pane + seed) % 3 == 0:
            model.paint(f"M {x - 6} -7 {x + 1} -3 {x + 6} -7 {x + 4} 2 {x + 6} 7 {x - 1} 3 {x - 5} 6 Z", "#14283a")


def _junction(style: str, arms: int) -> Image.Image:
    """A pier, which hides the ends of the lengths that meet there."""
    model = Model(0.8, 0.9, arms)
    colour = "#efe7d0" if style == "house" else "#d48c64"
    model.courses = _COURSES
    model.block(
        0, DROP, 2 * HALF + 5, 2 * HALF + 5, TALL + 3, colour, side="#ffdcb4" if style == "house" else "#c4704a"
    )
    model.weather("#8a7c68" if style == "house" else "#e0d2b8", 0.3, 8, 0.5)
    if arms >> STRAIGHT.index((0, 1)) & 1:
        where = (abs(model.x) < HALF) & (model.y > DROP + HALF + 2.5)
        _raise(model, style, where, np.full(model.shape, True), 0, arms)
    return trimmed(model.photograph(ink=0.92, shadow=0), 0.36, 0.54)
