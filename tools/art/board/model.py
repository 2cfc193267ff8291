"""Small things modelled as height maps, and photographed from above and a little to the south.

Every piece shares this camera and this light, which is what makes them look like one set.
Lengths are in hundredths of a square, from the middle of the piece.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

import numpy as np
from PIL import Image, ImageFilter
from scipy import ndimage

from game.painting.art import BAKED_PX
from tools.art.fields import Bond, blurred, noise, picture, ramp, stain
from tools.art.palette import Field, rgb
from tools.art.pen import Pen, box, outline, oval

FINE = BAKED_PX * 2 / 100
"""Pixels to a unit, before the finished piece is halved."""

TILT = 0.5
"""How far north a point seems to move for each unit of its height."""

SNOWING = ContextVar("snowing", default=False)
"""Whether the pieces now being made are those for winter."""

SNOW = "#d8e0ee"

_TO_LIGHT = np.array([-0.45, -0.52, 0.73], np.float32)
_SHADE = np.array([0.04, 0.05, 0.09], np.float32)


class Model:
    def __init__(self, across: float, down: float, seed: int = 0) -> None:
        """Its size is in squares."""
        self._size = (round(across * BAKED_PX / 2) * 2, round(down * BAKED_PX / 2) * 2)
        self.shape = (self._size[1] * 2, self._size[0] * 2)
        rows, columns = np.indices(self.shape, np.float32)
        self.x, self.y = (columns + 0.5 - self._size[0]) / FINE, (rows + 0.5 - self._size[1]) / FINE
        self.rng = np.random.default_rng(seed)
        self.height: Field = np.zeros(self.shape, np.float32)
        self.top = np.zeros((*self.shape, 3), np.float32)
        self.side = self.top.copy()
        self.solid = np.zeros(self.shape, bool)
        self.ground = Pen.centred(self.shape[1], self.shape[0], FINE)
        """For what lies flat underneath."""
        self.courses: Bond | None = None
        """Brickwork for the upright faces."""
        self._overlay: Pen | None = None
        self._frames: list[tuple[float, float, float]] = []

    def noise(self, size: float, rough: float = 1.5) -> Field:
        return noise(self.shape, size * FINE, int(self.rng.integers(1 << 30)), rough)

    @contextmanager
    def at(self, x: float = 0, y: float = 0, turn: float = 0) -> Iterator[None]:
        self._frames.append((x, y, turn))
        yield
        self._frames.pop()

    def add(
        self,
        shape: Any,
        height: float,
        colour: str,
        *,
        bevel: float = 1.5,
        rise: float | None = None,
        slope: tuple[float, float] = (0, 0),
        side: str | None = None,
        width: float = 0,
        carve: bool = False,
    ) -> None:
        """A block whose edges round off by `rise` over `bevel`. Only `carve` lets it lower what is there."""
        inside, window = self._cover(shape, width)
        if not inside.any():
            return
        inward = np.minimum(ndimage.distance_transform_edt(inside) / (bevel * FINE), 1)
        level = height - (bevel if rise is None else rise) * (1 - np.sqrt(1 - (1 - inward) ** 2))
        for axis, lean in zip((self.x, self.y), slope, strict=True):
            level = level + (axis[window] - axis[window][inside].mean()) * lean
        where = inside if carve else inside & (level >= self.height[window])
        self.height[window][where] = np.maximum(level[where], 0)
        self.top[window][where] = rgb(colour)
        self.side[window][where] = rgb(side or colour)
        self.solid[window] |= where

    def block(
        self, x: float, y: float, w: float, d: float, height: float, colour: str, r: float = 0, **how: Any
    ) -> None:
        """Centred on x and y."""
        self.add(box(x - w / 2, y - d / 2, w, d, r), height, colour, **how)

    def drum(self, x: float, y: float, radius: float, height: float, colour: str, **how: Any) -> None:
        self.add(oval(x, y, radius), height, colour, **how)

    def tube(self, course: str, radius: float, height: float, colour: str, **how: Any) -> None:
        self.add(course, height, colour, width=radius * 2, bevel=radius, **how)

    def paint(self, shape: Any, colour: str, width: float = 0, alpha: float = 1) -> None:
        inside, window = self._cover(shape, width)
        stain(self.top[window], colour, inside * np.float32(alpha))

    def weather(self, colour: str, share: float, size: float = 14, strength: float = 0.8) -> None:
        """Blotches of rust, soot or dust, over about that share of it."""
        blotches = ramp(self.noise(size, 1.1), 1 - share * 2.6, 1.9 - share * 2.6) * strength
        stain(self.top, colour, blotches)
        stain(self.side, colour, blotches * 0.6)

    def overlay(self) -> Pen:
        """Return a pen that draws over the photograph, for what is on an upright face or gives its own light."""
        self._overlay = self._overlay or Pen.centred(self.shape[1], self.shape[0], FINE)
        return self._overlay

    def _cover(self, shape: Any, width: float) -> tuple[np.ndarray, tuple[slice, slice]]:
        """Which pixels a shape covers, within a window just large enough for it."""
        path = outline(shape) if isinstance(shape, str) else type(shape)(shape)
        for x, y, turn in reversed(self._frames):
            path = Pen.moved(path, x, y, turn)
        edges, margin = path.computeTightBounds(), width / 2 + 2
        left, right = (
            int(np.clip(x * FINE + self._size[0], 0, self.shape[1]))
            for x in (edges.left() - margin, edges.right() + margin)
        )
        top, bottom = (
            int(np.clip(y * FINE + self._size[1], 0, self.shape[0]))
            for y in (edges.top() - margin, edges.bottom() + margin)
        )
        window = (slice(top, bottom), slice(left, right))
        if left == right or top == bottom:
            return np.zeros(self.height[window].shape, bool), window
        pen = Pen(right - left, bottom - top, FINE)
        with pen.at((self._size[0] - left) / FINE, (self._size[1] - top) / FINE):
            pen.path(path, "#ffffff", width=width)
        return np.asarray(pen.result())[..., 3] > 127, window

    def photograph(
        self, ink: float = 0.75, shadow: float = 0.5, grain: float = 0.035, halved: bool = True
    ) -> Image.Image:
        if SNOWING.get():
            self._lay_snow()
        sunless = self._shadows()
        colour, body, depth = self._project(self._shaded_tops(sunless, grain), grain)
        # A dark line wherever something stands clear of what is behind it.
        step = ndimage.maximum_filter(depth, 3) - depth
        colour *= (1 - ramp(step, 3, 8) * 0.6)[..., None]
        line = ndimage.binary_dilation(body, iterations=3) * np.float32(ink)
        contact = ramp(blurred(np.minimum(self.height, 12), 5 * FINE), 0, 8) * 0.55
        dark = 1 - (1 - line) * (1 - np.maximum(sunless, contact) * shadow)
        colour = np.where(body[..., None], colour, _SHADE)
        whole = self.ground.result()
        whole.alpha_composite(picture(colour, np.where(body, np.float32(1), dark)))
        if self._overlay:
            whole.alpha_composite(self._overlay.result())
        return whole.resize(self._size, Image.Resampling.LANCZOS) if halved else whole

    def _lay_snow(self) -> None:
        """Whiten level tops in drifts. Edges, hollows and some patches stay bare, so that the thing is still known."""
        steepness = np.hypot(*np.gradient(blurred(self.height, 1.2 * FINE))) * FINE
        hollow = ramp(blurred(self.height, 6 * FINE) - self.height, 2, 6)
        depth = self.noise(34, 1.3) * 0.45 + 0.42 - np.minimum(steepness, 1.6) * 0.7 - hollow
        stain(self.top, SNOW, np.maximum(ramp(depth, 0.15, 0.3) * 0.94, 0.06))

    def _shadows(self) -> Field:
        ceiling = np.zeros_like(self.height)
        for step in range(2, int(self.height.max() * FINE * 0.5) + 2, 2):
            ceiling[step:, step:] = np.maximum(ceiling[step:, step:], self.height[:-step, :-step] - step * 2 / FINE)
        return blurred(ramp(ceiling - self.height, 0.3, 2), 1.1 * FINE)

    def _shaded_tops(self, sunless: Field, grain: float) -> Field:
        down, right = (np.clip(slope * FINE, -2, 2) for slope in np.gradient(blurred(self.height, 0.7)))
        facing = (_TO_LIGHT[2] - right * _TO_LIGHT[0] - down * _TO_LIGHT[1]) / np.sqrt(right**2 + down**2 + 1)
        sun = np.maximum(facing, 0) * (1 - sunless * 0.75)
        hollow = ramp(blurred(self.height, 3.5 * FINE) - self.height, 0, 7)
        light = sun[..., None] * np.array([0.8, 0.75, 0.66], np.float32) + np.array([0.42, 0.45, 0.52], np.float32)
        return np.asarray(self.top * light * ((1 - hollow * 0.5) * (1 + self.noise(2.5, 0.8) * grain))[..., None])

    def _project(self, tops: Field, grain: float) -> tuple[Field, np.ndarray, Field]:
        """Stacks the model a pixel at a time, so that its south faces show below its tops."""
        lift = np.round(self.height * TILT * FINE).astype(int)
        ahead = np.pad(lift * self.solid, ((0, 1), (0, 0)))[1:]
        turning = np.gradient(blurred(self.height, 2.5), axis=1)
        sides = self.side * (0.66 + np.clip(turning * 0.12, -0.2, 0.25))[..., None]
        colour, body, depth = np.zeros_like(tops), np.zeros(self.shape, bool), np.zeros_like(self.height)
        for level in range(lift.max() + 1):
            ys, xs = np.nonzero(self.solid & (lift >= level) & (np.minimum(ahead, lift) <= level))
            ys, xs = ys[ys >= level], xs[ys >= level]
            face = sides[ys, xs] * (0.78 + 0.3 * min(level / 30, 1)) * (1 + self.rng.normal(0, grain, (len(ys), 1)))
            if self.courses:
                face *= self.courses.laid(xs.astype(np.float32), np.full(len(ys), level + 0.5, np.float32))[0]
            on_top = (lift[ys, xs] == level) | (lift[ys, xs] - ahead[ys, xs] < 3)
            colour[ys - level, xs] = np.where(on_top[:, None], tops[ys, xs], face)
            body[ys - level, xs], depth[ys - level, xs] = True, level
        return colour, body, depth


def flat(across: float, down: float) -> Pen:
    """A pen for a piece that needs no modelling, in the same units. `finished` makes the piece."""
    return Pen.centred(round(across * BAKED_PX / 2) * 4, round(down * BAKED_PX / 2) * 4, FINE)


def finished(pen: Pen) -> Image.Image:
    image = pen.result()
    return image.resize((image.width // 2, image.height // 2), Image.Resampling.LANCZOS)


def trimmed(piece: Image.Image, across: float, down: float) -> Image.Image:
    """Its middle, measured in squares."""
    x, y = (round((side - length * BAKED_PX) / 2) for side, length in zip(piece.size, (across, down), strict=True))
    return piece.crop((x, y, piece.width - x, piece.height - y))


def lifted(base: Image.Image, upper: Image.Image, height: float) -> Image.Image:
    """Return one photograph held above another, with its shadow. A height map alone cannot overhang."""
    rise = round(height * TILT * BAKED_PX / 100)
    whole, shadow = base.copy(), Image.new("RGBA", base.size, "#0a0d17")
    shadow.putalpha(upper.getchannel("A").point(lambda alpha: alpha * 0.4).filter(ImageFilter.GaussianBlur(1.5)))
    whole.alpha_composite(shadow, (rise // 2, rise // 2))
    whole.alpha_composite(upper, source=(0, rise))
    return whole


def arm_turns(arms: int) -> list[int]:
    """Return the degrees clockwise from east of each neighbour that a joining piece reaches out to."""
    return sorted((side - 1) * 90 % 360 for side in range(4) if arms >> side & 1)
