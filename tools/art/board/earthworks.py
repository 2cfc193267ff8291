"""The brickwork round solid squares, and what is fixed to it."""

from collections.abc import Iterator

import numpy as np
from PIL import Image
from scipy import ndimage

from game.painting.art import BAKED_PX
from game.painting.earthworks import EDGINGS, FACE
from tools.art.board.model import finished, flat
from tools.art.fields import Bond, blurred, noise, picture, ramp, relief, stain
from tools.art.palette import INK

_PX = BAKED_PX * 2
_CAPS = {"vault": 36, "block": 20}
"""How wide the top of the wall is."""
_OPEN = {
    "pillar": ("...", ".#.", "..."),
    "across": ("...", "###", "..."),
    "along": (".#.", ".#.", ".#."),
    "corners": (".#.", "###", ".#."),
}
_FACES = {
    "vault": Bond(_PX / 5, 14, "#96503a", "#cc7c52", "#3c2c24"),
    "block": Bond(_PX / 5, 14, "#74402e", "#a06044", "#3c2c24"),
}
_TOPS = {
    "vault": Bond(_PX / 4, 18, "#a86a4c", "#d4946a", "#44322a"),
    "block": Bond(_PX / 4, 20, "#a49a86", "#cfc5ae", "#6d6454", stagger=0),
}
_IRON = ("#d4dccc", "#77816f", "#282c24")


def earthworks() -> Iterator[tuple[str, list[Image.Image]]]:
    for style in _FACES:
        for edging in EDGINGS:
            yield f"{style}_{edging}", [_edging(style, edging, seed) for seed in range(6)]
    yield "wall_stain", [_stain(seed) for seed in range(8)]
    yield "wall_pipe", [_pipe(part) for part in range(3)]
    yield "wall_cable", [_cable(part) for part in range(3)]


def _edging(style: str, edging: str, seed: int) -> Image.Image:
    floor = np.array([[mark == "." for mark in row] for row in _OPEN[edging]]).repeat(_PX, 0).repeat(_PX, 1)
    y, x = np.indices(floor.shape, np.float32) + 0.5
    grit, cloud = noise(floor.shape, 7, seed, 1), noise(floor.shape, 70, seed + 9, 1.2)
    rise = np.minimum.accumulate(np.where(floor, y, 1e6)[::-1])[::-1] - y
    face = (rise > 0) & (rise <= FACE * _PX)
    out = ndimage.distance_transform_cdt(~(floor | face), "chessboard").astype(np.float32)
    upright = abs(np.gradient(out, axis=1)) > 0.4
    top, top_height = _TOPS[style].laid(np.where(upright, y, x), out, seed)
    top *= (1 + 0.5 * ramp(abs(out - 5), 3, 1) - 0.75 * ramp(out, 3, 1))[..., None]
    wall, wall_height = _FACES[style].laid(x, np.minimum(rise, _PX), seed)
    wall *= (0.6 + 0.5 * ramp(rise, 0, 30) - 0.55 * ramp(rise, FACE * _PX - 26, FACE * _PX))[..., None]
    if style == "vault":
        stain(wall, "#3c5030", ramp(grit * 5 + cloud * 6 - rise, -20, 0) * 0.75)
        stain(top, "#66604c", ramp(cloud + grit * 0.3, 0.4, 1.8) * 0.6)
    else:
        stain(
            wall,
            "#b8a684",
            ramp(cloud * ramp(abs(x - 1.5 * _PX), _PX / 2, _PX / 3) + grit * 0.15, 0.35, 0.45)
            * ramp(rise, FACE * _PX, 50)
            * 0.6,
        )
        stain(top, "#9a5a3c", ramp(cloud + grit * 0.2, 0.7, 0.8) * 0.9)
    colour = np.where(face[..., None], wall, top)
    colour *= relief(np.where(face, wall_height, top_height) * 1.5 + grit * 0.12, 0.4) * (1 + grit * 0.04)[..., None]
    built = out <= _CAPS[style]
    colour *= built[..., None]
    alpha = np.where(built, 1, ramp(blurred(out, 3), _CAPS[style] * 1.5, _CAPS[style] - 2) * 0.8).astype(np.float32)
    middle = (_PX, _PX, 2 * _PX, 2 * _PX)
    return picture(colour, alpha).crop(middle).resize((BAKED_PX, BAKED_PX), Image.Resampling.LANCZOS)


def _stain(seed: int) -> Image.Image:
    """Seepage, saltpetre and cracks. Nothing here is round or barred, as a conduit's mouth is."""
    pen, rng = flat(1, 1), np.random.default_rng(seed)
    middle = rng.uniform(-20, 20)
    if seed % 4 == 3:
        crack = np.c_[middle + np.cumsum(rng.normal(0, 4, 8)), np.linspace(8, 48, 8)]
        pen.line(crack + 1, "#e0b090", 1.6, alpha=0.5)
        pen.line(crack, INK, 2, alpha=0.85)
        return finished(pen)
    colour = ("#1c2418", "#e4e0cc", "#5c8038")[seed % 4]
    for x, length, width in zip(rng.normal(middle, 8, 14), rng.uniform(12, 40, 14), rng.uniform(1, 4, 14), strict=True):
        pen.line([(x, 10), (x, 9 + length)], (colour, colour + "20"), width, alpha=0.5, blur=0.7)
    return finished(pen)


def _pipe(part: int) -> Image.Image:
    """The west end, a middle length or the east end."""
    pen = flat(1, 1)
    course = ("M -30 46 -30 30 Q -30 24 -24 24 L 60 24", "M -60 24 60 24", "M -60 24 24 24 Q 30 24 30 18 L 30 11")[part]
    with pen.at(1, 5):
        pen.path(course, INK, width=8, alpha=0.6, blur=2)
    pen.inked(course, "#66756c", 1, width=7)
    with pen.at(-0.8, -1.6):
        pen.path(course, "#c8d6cc", width=2, blur=0.6)
    pen.rect(-4, 17.5, 7, 13, _IRON, r=1.5)
    pen.rect(-4, 17.5, 7, 13, INK, r=1.5, width=1)
    return finished(pen)


def _cable(part: int) -> Image.Image:
    pen = flat(1, 1)
    left, right = (-34 if part == 0 else -50), (34 if part == 2 else 50)
    for sag in (34, 43):
        pen.path(f"M {left} 19 Q 0 {sag} {right} 19", "#141210", width=2.4)
        pen.path(f"M {left} 18.2 Q 0 {sag - 0.8} {right} 18.2", "#8a8478", width=0.6)
    for x in (left, right):
        pen.circle(x, 19, 3.6, INK)
        pen.circle(x, 19, 2.6, "#e8e4d4")
    return finished(pen)
