"""A brick sewer seen along its length, traced ray by ray."""

from collections.abc import Sequence

import numpy as np
from PIL import Image
from scipy import ndimage

from tools.art.fields import Bond, noise, picture, ramp, stain
from tools.art.palette import Field, rgb

Lamp = tuple[float, float, float]
"""Metres to the right of the tunnel's axis, below it, and away."""

_RADIUS, _WATER, _FAR, _BAY, _RIB = 1.9, 1.05, 26, 3.4, 0.16
_EYE = (-0.25, 0.1)
_BRICK = Bond(46, 17, "#643a2a", "#ac7050", "#2c221c", bevel=4)
_PER_METRE = 150


class Tunnel:
    def __init__(
        self, size: tuple[int, int], vanishing: tuple[float, float], lamps: Sequence[Lamp], power: float
    ) -> None:
        self._size, self._vanishing, self._lamps, self._power = size, vanishing, lamps, power
        self.focus = size[1] * 0.85
        self._grime = noise((512, 512), 90, 3, 0.92)

    def place(self, right: float, down: float, away: float) -> tuple[float, float]:
        """Where a point falls in the picture."""
        return (
            self._vanishing[0] + (right - _EYE[0]) / away * self.focus,
            self._vanishing[1] + (down - _EYE[1]) / away * self.focus,
        )

    def photograph(self) -> Image.Image:
        rows, columns = np.indices((self._size[1] * 3 // 2, self._size[0] * 3 // 2), np.float32) / 1.5 + 0.3
        across, down = (columns - self._vanishing[0]) / self.focus, (rows - self._vanishing[1]) / self.focus
        colour, away = self._look(across, down, _EYE[1])
        to_water = (_WATER - _EYE[1]) / np.maximum(down, 1e-4)
        wet = to_water < away
        ripple = self._sample((across * to_water)[wet] * 60, to_water[wet] * 330)
        # A reflection is the view of an eye as far under the water as ours is above it.
        mirrored, _ = self._look(across[wet] + ripple * 0.012, ripple * 0.012 - down[wet], 2 * _WATER - _EYE[1])
        colour[wet] = mirrored * np.array([0.5, 0.58, 0.55], np.float32) * (1 + ripple * 0.12)[:, None] + rgb("#03090a")
        smeared = ndimage.gaussian_filter(colour, (2, 7, 0))
        colour[wet] = (
            smeared[wet] * (1 + ramp(self._sample(columns[wet] * 0.5, to_water[wet] * 1500), 0, 2) * 0.7)[:, None]
        )
        away = np.where(wet, to_water, away)
        stain(colour, "#27485a", (1 - np.exp(-((away / 17) ** 2))) * 0.9)
        return picture((1 - np.exp(-colour * 1.5)) ** 0.85).resize(self._size, Image.Resampling.LANCZOS)

    def _sample(self, u: Field, v: Field) -> Field:
        return np.asarray(self._grime[v.astype(int) % 512, u.astype(int) % 512])

    def _look(self, across: Field, down: Field, eye_down: float) -> tuple[Field, Field]:
        def reach(radius: float) -> Field:
            spread, lean = across**2 + down**2 + 1e-9, across * _EYE[0] + down * eye_down
            room = np.maximum(lean**2 - spread * (_EYE[0] ** 2 + eye_down**2 - radius**2), 0)
            return np.asarray(np.clip((np.sqrt(room) - lean) / spread, 0.1, _FAR))

        wall, inner = reach(_RADIUS), reach(_RADIUS - _RIB)
        next_rib = np.ceil(inner / _BAY) * _BAY
        under_rib = inner % _BAY < 0.45
        on_face = ~under_rib & (next_rib < wall)
        away = np.where(under_rib, inner, np.where(on_face, next_rib, wall))
        x, y = _EYE[0] + across * away, eye_down + down * away
        round_, out = np.arctan2(x, -y) * _RADIUS * _PER_METRE, np.hypot(x, y)
        along = np.where(on_face, out, away) * _PER_METRE
        colour, height = _BRICK.laid(along, round_)
        grime = self._sample(along * 0.9, round_ * 0.45)
        stain(colour, "#2c3420", ramp(grime * 0.25 + y, 0.3, 1.1) * 0.85)
        stain(colour, "#8a8270", ramp(grime, 0.7, 1.8) * 0.5)
        colour *= ((0.55 + height * 0.4) * (1 + grime * 0.2))[..., None]
        light = np.broadcast_to(np.array([0.05, 0.11, 0.2], np.float32), colour.shape).copy()
        for right, below, distance in self._lamps:
            dx, dy, dz = right - x, below - y, distance - away
            gap = np.sqrt(dx**2 + dy**2 + dz**2)
            facing = np.maximum(np.where(on_face, -dz, -(dx * x + dy * y) / (out + 1e-6)) / gap, 0)
            light += ((facing + 0.05) * self._power / (gap**2.5 + 0.7))[..., None] * np.array(
                [1, 0.7, 0.34], np.float32
            )
        return colour * light, away
