"""Per-pixel building blocks: noise that tiles, ramps, stains, brick bonds and relief."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image
from scipy import fft, ndimage

from tools.art.palette import Field, rgb

_TABLE = np.random.default_rng(1942).random((256, 256), np.float32)


def chance(a: ArrayLike, b: ArrayLike) -> Field:
    """A repeatable random number for each pair of whole numbers."""
    return np.asarray(_TABLE[np.asarray(a, np.int32) & 255, np.asarray(b, np.int32) & 255])


def noise(shape: tuple[int, ...], size: float, seed: int, rough: float = 1.5, stretch: float = 1) -> Field:
    """Seamless clouds about `size` pixels across, with mean 0 and spread 1. A lower `rough` keeps more fine detail."""
    white = np.random.default_rng(seed).standard_normal(shape[:2], np.float32)
    pitch = np.hypot(fft.fftfreq(shape[0])[:, None], fft.rfftfreq(shape[1]) * stretch) * size
    clouds = fft.irfft2(fft.rfft2(white) * ((1 + (pitch * 2) ** 2) ** -rough).astype(np.float32), shape[:2])
    return np.asarray((clouds - clouds.mean()) / clouds.std(), np.float32)


def ramp(field: ArrayLike, low: float, high: float) -> Field:
    return np.asarray(np.clip((np.asarray(field) - low) / (high - low), 0, 1), np.float32)


def mix(first: str, second: str, amount: Field) -> Field:
    return np.asarray(rgb(first) + (rgb(second) - rgb(first)) * amount[..., None], np.float32)


def stain(colour: Field, tint: str, amount: Field) -> None:
    colour += (rgb(tint) - colour) * amount[..., None]


def blurred(field: Field, radius: float) -> Field:
    return np.asarray(ndimage.gaussian_filter(field.astype(np.float32), radius, mode="nearest"))


class Bond(NamedTuple):
    """A way of laying bricks, flags or boards. Lengths are in pixels."""

    length: float
    depth: float
    dark: str
    light: str
    joint: str
    stagger: float = 0.5
    bevel: float = 3

    def laid(self, along: Field, across: Field, seed: int = 0, period: float = 1e6) -> tuple[Field, Field]:
        """A colour and a height for each point. It repeats after `period` pixels each way."""
        row = np.floor(across / self.depth)
        into_row, row = across - row * self.depth, row % round(period / self.depth)
        run = along / self.length + row * self.stagger
        into_unit, unit = run % 1 * self.length, np.floor(run) % round(period / self.length) + seed * 13
        ends, sides = np.minimum(into_unit, self.length - into_unit), np.minimum(into_row, self.depth - into_row)
        edge = self.bevel - np.hypot(np.maximum(self.bevel - ends, 0), np.maximum(self.bevel - sides, 0))
        odd = chance(unit + 91, row + 17 + seed)
        colour = mix(self.dark, self.light, chance(unit, row + seed * 7))
        colour *= np.where(odd < 0.05, 0.84, np.where(odd > 0.96, 1.1, 1))[..., None]
        stain(colour, self.joint, ramp(edge, 1.9, 0.5))
        return colour, np.sqrt(ramp(edge, 0, self.bevel)) * (0.8 + odd * 0.7)


def relief(height: Field, strength: float) -> Field:
    """How bright a seamless height map is under a soft light from the north-west."""
    down, right = ((np.roll(height, -1, axis) - np.roll(height, 1, axis)) / 2 for axis in (0, 1))
    return np.asarray(1 + np.clip(right * 0.6 + down * 0.8, -1, 1) * strength)[..., None]


def picture(colour: Field, alpha: Field | None = None) -> Image.Image:
    pixels = colour if alpha is None else np.dstack([np.broadcast_to(colour, (*alpha.shape, 3)), alpha])
    return Image.fromarray((np.clip(pixels, 0, 1) * 255 + 0.5).astype(np.uint8))
