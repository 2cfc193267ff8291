"""What shelling leaves: rubble, craters and stripped trees."""

import numpy as np
from PIL import Image

from tools.art.board.model import FINE, SNOW, SNOWING, Model, finished, flat
from tools.art.fields import mix, picture, ramp, relief, stain
from tools.art.palette import INK, shade
from tools.art.pen import Pen, oval, polygon

BRICKS = ("#a85c3c", "#b87050", "#8c4c36", "#c08460")
STONES = ("#a09888", "#cac0a8", "#8a8276")
COAL = ("#3a3c44", "#2a2c32", "#4c505c", "#24242a", "#6c7484")
SLAG = ("#5c4c48", "#8c847e", "#443a3c", "#a06038", "#74584c")
_HEAP = 50


def chunk(model: Model, x: float, y: float, size: float, colours: tuple[str, ...], square: bool = False) -> None:
    """A brick or a stone, lying on whatever is there already."""
    rng = model.rng
    row, column = (
        int(np.clip(at * FINE + side / 2, 0, side - 1)) for at, side in zip((y, x), model.shape, strict=True)
    )
    corners = np.array([0.47, 2.67, 3.61, 5.81]) if square else np.arange(5) * 1.26 + rng.normal(0, 0.25, 5)
    angles = corners + rng.uniform(0, 6.3)
    colour = shade(colours[rng.integers(len(colours))], rng.uniform(0.85, 1.12))
    shape = polygon(np.c_[np.cos(angles), np.sin(angles)] * size + (x, y))
    top = min(model.height[row, column], 32) + 1.5 + size * 0.35
    model.add(shape, top, colour, bevel=0.9, slope=tuple(rng.normal(0, 0.28, 2)))


def rubble(seed: int, radius: float = _HEAP) -> Image.Image:
    """A heap that fills a square or, if smaller, a spill to lie between two heaps."""
    model = Model(1.5, 1.5, seed)
    rng = model.rng
    heap = radius >= _HEAP
    if heap:
        model.ground.circle(0, 2, radius + 2, "#3e342c", alpha=0.8, blur=6)
    out = (abs(model.x) ** 2.8 + abs(model.y - 4) ** 2.8) ** (1 / 2.8) / radius + model.noise(26) * 0.08
    model.solid = out < 0.88
    model.height = (ramp(out, 0.88, 0.05) * radius * 0.54 + abs(model.noise(5)) * 0.8) * model.solid
    model.top = mix("#64554a", "#8c7a68", ramp(model.noise(6, 1), -2, 2))
    model.side = model.top.copy()
    stony = (0.25, 0.5, 0.35, 0.65)[seed % 4]
    for count, smallest, largest, spread in (
        (110, 1.2, 2.6, 1.24),
        (130, 1.8, 3.6, 0.98),
        (60, 5, 7.5, 0.88),
        (5, 9, 14, 0.6),
    ):
        for x, y in rng.uniform(-1, 1, (int(count * (radius / _HEAP) ** 2), 2)) * radius * spread:
            if np.hypot(x, y) < radius * spread * 1.1:
                stone = rng.random() < stony or smallest > 8
                chunk(model, x, y + 3, rng.uniform(smallest, largest), STONES if stone else BRICKS, not stone)
    if heap and seed % 5:
        with model.at(rng.normal(0, 11), rng.normal(0, 11), rng.uniform(0, 180)):
            _relic(model, seed)
    model.weather("#b0a088", 0.35, 18, 0.35)
    return model.photograph(ink=0.45 if heap else 0.25, shadow=0.68 if heap else 0.2)


def spoil_heap(colours: tuple[str, ...], seed: int, radius: float = _HEAP) -> Image.Image:
    """A heap of coal or slag, or a spill between two heaps. The first colour is that of its dust."""
    model = Model(1.5, 1.5, seed)
    heap = radius >= _HEAP
    if heap:
        model.ground.circle(0, 2, radius + 3, shade(colours[0], 0.6), alpha=0.85, blur=6)
    out = (abs(model.x) ** 2.5 + abs(model.y - 5) ** 2.5) ** 0.4 / radius + model.noise(26) * 0.06
    model.solid = out < 0.94
    model.height = (ramp(out, 0.94, 0) * radius * 0.64 + abs(model.noise(4)) * 0.9) * model.solid
    model.top = mix(shade(colours[0], 0.7), colours[0], ramp(model.noise(4, 1), -1.5, 1.5))
    model.side = model.top.copy()
    for count, smallest, largest, spread in ((90, 1.4, 2.8, 1.1), (110, 3, 6.5, 0.86)):
        for x, y in model.rng.uniform(-1, 1, (int(count * (radius / _HEAP) ** 2), 2)) * radius * spread:
            if np.hypot(x, y) < radius * spread * 1.1:
                chunk(model, x, y + 4, model.rng.uniform(smallest, largest), colours)
    return model.photograph(ink=0.6 if heap else 0.25, shadow=0.68 if heap else 0.2)


def _relic(model: Model, seed: int) -> None:
    """One large thing that tells this heap from the next."""
    if seed % 4 == 0:
        model.block(0, 0, 74, 8, 36, "#6a4c30", slope=(0.14, 0.1))
        with model.at(8, 10, 50):
            model.block(0, 0, 48, 6, 33, "#3a2c22", slope=(-0.1, 0.1))
    elif seed % 4 == 1:
        for row in range(4):
            for brick in range(3 - row // 3):
                colour = BRICKS[model.rng.integers(4)]
                model.block(brick * 13 - 15 + row % 2 * 6, row * 7 - 10, 12.6, 6.6, 37, colour, bevel=0.8)
    elif seed % 4 == 2:
        for rod in (-7, 0, 7):
            model.tube(f"M 0 {rod} Q 24 {rod} 33 {rod * 2 - 5}", 1.1, 36, "#4a2e20")
        model.add("M -22 -14 12 -15 17 -4 11 3 15 14 -19 13 Z", 37, "#b8b2a4", slope=(0.2, 0.15))


def crater(seed: int) -> Image.Image:
    model = Model(1.7, 1.7, seed)
    rng, grit = model.rng, model.noise(5, 1.1)
    angle = np.arctan2(model.y, model.x)
    rays = sum(np.sin(angle * k + rng.uniform(0, 6.3)) for k in (7, 11, 17, 23, 31)) / 3
    out = np.hypot(model.x, model.y) * rng.uniform(0.95, 1.06) + model.noise(30) * 2 + grit * 0.8
    colour = mix("#25211d", "#85735a", ramp(out, 52, 43))
    stain(colour, "#2a231c", ramp(out, 36, 8) * 0.92)
    bowl = np.exp(-(((out - 38) / 8) ** 2)) * 9 - ramp(out, 38, 0) ** 0.7 * 24
    colour *= relief(bowl * FINE * 0.8 + grit * 0.55 * (out < 52), 0.6) * (1 + grit * 0.05)[..., None]
    if seed % 3 == 1:
        stain(colour, "#56636a", ramp(out, 15, 13) * 0.8)
    alpha = np.maximum(ramp(out, 52, 46), ramp(out - rays * 9, 74, 42) * 0.7)
    across = model.shape[1] / FINE
    model.ground.image(picture(colour, alpha), -across / 2, -across / 2, across, across)
    for turn, reach in rng.uniform((0, 35), (6.3, 58), (44, 2)):
        size = rng.uniform(90, 220) / reach
        chunk(model, reach * np.cos(turn), reach * np.sin(turn), size, ("#7c7e80", "#6b5a44", "#95907f"))
    return model.photograph(ink=0.3, shadow=0.4)


def fallen_leaves(pen: Pen, rng: np.random.Generator, count: int, alpha: float) -> None:
    for x, y in np.clip(rng.normal(0, 22, (count, 2)), -54, 54):
        with pen.at(x, y, turn=rng.uniform(0, 180)):
            colour = str(rng.choice(["#b8822c", "#94561f", "#cfa040", "#7a5a2a"]))
            pen.path("M -3 0 Q 0 -2.8 3 0 Q 0 2.8 -3 0 Z", colour, alpha=alpha)


def dead_tree(seed: int) -> Image.Image:
    """It stands in a kerbed pit that fills the square, so that there is no doubt which square has the cover."""
    pen, rng = flat(1.9, 1.9), np.random.default_rng(seed)
    boughs: list[tuple[np.ndarray, float]] = []

    def grow(start: np.ndarray, angle: float, length: float, width: float) -> None:
        end = start + length * np.array([np.sin(angle), -np.cos(angle) * 0.85])
        boughs.append((np.array([start, end]), width))
        shot_off = width < 7 and rng.random() < 0.14
        for bend in (-0.6, 0.55, 0)[: 2 + (width > 10)] if width > 1.5 and not shot_off else ():
            spread = bend * (1.5 if width > 10 else 0.85) + rng.normal(0, 0.2)
            grow(end, angle + spread, length * rng.uniform(0.6, 0.8), width * 0.58)

    foot = np.array([0, 24])
    grow(foot, rng.normal(0, 0.12), 33, 13)
    pen.circle(0, 5, 41, "#8c8c94" if SNOWING.get() else "#3e3428")
    pen.inked(oval(0, 5, 41), ("#c0b9a6", "#8e887a"), 1, width=5.5, dash=[16.8, 1.6])
    fallen_leaves(pen, rng, 0 if SNOWING.get() else 170, 0.9)
    for ends, width in boughs:
        tall = foot[1] - ends[:, 1]
        pen.line(
            np.c_[ends[:, 0] * 0.6 + tall * 0.6, foot[1] + tall * 0.35 - ends[:, 0] * 0.3],
            INK,
            width,
            alpha=0.35,
            blur=1.5,
        )
    pen.inked("M -13 31 Q -5 24 -5 12 L 5 12 Q 5 24 14 31 Q 0 28 -13 31 Z", "#5e4a36", 1)
    for ends, width in boughs:
        pen.line(ends, "#17110c", width + 1.8)
    for ends, width in boughs:
        pen.line(ends, "#6a543e", width * 0.85)
        pen.line(ends - np.array([width * 0.22, 0]), SNOW if SNOWING.get() else "#c4ac88", width * 0.26)
    for ends, width in boughs:
        for spot in rng.normal(ends[1], 3, (rng.integers(3), 2)) if width < 3 and not SNOWING.get() else ():
            with pen.at(spot[0], spot[1], scale=1.2, turn=rng.uniform(0, 180)):
                pen.inked("M -3 0 Q 0 -3 3 0 Q 0 3 -3 0 Z", str(rng.choice(["#e0a838", "#c8742a"])), 0.4)
    return finished(pen)
