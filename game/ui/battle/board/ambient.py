"""Ambient motion: drifting smoke, glints on water and flickering fires. None of it counts in the rules.

It runs for a few seconds after the last input and then eases to a stop, so that an idle window draws nothing.
"""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pyglet import clock

from game.painting.cells import Cell, stable_hash
from game.painting.plan import PaintPlan
from game.ui.battle.board.scene import Scene
from game.ui.battle.board.sprites import Sprite, ZoomRange
from game.ui.battle.geometry import Point, corner_point

RUNS_FOR = 6.0
"""Seconds from the last input to stillness."""
_EASING = 2.0
_FRAME = 1 / 20
_MOST_GLINTS, _MOST_FIRES = 48, 16
"""On one level, however large."""


class AmbientClock:
    """The time that ambient motion is drawn at."""

    def __init__(self, may_run: Callable[[], bool], redraw: Callable[[], object]) -> None:
        self.seconds = 0.0
        self._may_run, self._redraw = may_run, redraw
        self._left = 0.0

    @property
    def is_running(self) -> bool:
        return self._left > 0

    def wake(self) -> None:
        """Start the motion, or put off its end."""
        if not self.is_running:
            clock.schedule_once(self.advance, _FRAME)
        self._left = RUNS_FOR

    def advance(self, seconds: float) -> None:
        clock.unschedule(self.advance)
        if not self._may_run():
            self._left = 0
        if self.is_running:
            self.seconds += min(seconds, 2 * _FRAME) * min(1, self._left / _EASING)
            self._left -= seconds
            self._redraw()
        if self.is_running:
            clock.schedule_once(self.advance, _FRAME)


class Emitter(NamedTuple):
    """Where one glint or fire is, and how far through its cycle it begins."""

    at: Point
    phase: float


class Emitters(NamedTuple):
    """The water and the fires of one level."""

    glints: list[Emitter]
    fires: list[Emitter]
    is_dim: bool

    @classmethod
    def of(cls, plan: PaintPlan, level: int) -> "Emitters":
        def some(cells: set[Cell], most: int) -> list[Emitter]:
            chosen = sorted(cells, key=lambda cell: (stable_hash(cell), cell))[:most]
            return [Emitter(Point(level, x + 0.5, y + 0.5), stable_hash(y, x) % 97 / 97) for x, y in chosen]

        return cls(some(plan.with_feature("water", "river"), _MOST_GLINTS), some(plan.fires(), _MOST_FIRES), plan.sewer)

    def sprites(self, seconds: float) -> Iterator[Sprite]:
        for at, phase in self.glints:
            age = (seconds / 3.2 + phase) % 1
            where = at.shifted(0.16 * _wave(phase * 7), 0.44 * (age - 0.5))
            alpha = math.sin(math.pi * age) * (0.45 if self.is_dim else 0.8)
            yield Sprite("glint", where, 0.2, alpha, scale=0.7 + 0.4 * age, visible_at=ZoomRange.CLOSE)
        for at, phase in self.fires:
            # The wisp is small and black, so that it is not taken for the smoke that hinders fire.
            age = (seconds / 2.6 + phase) % 1
            where, alpha = at.shifted(0.35 * age, -0.2 - 0.55 * age), 0.6 * math.sin(math.pi * age)
            yield Sprite("soot", where, 0.5, alpha, 70 * age, 0.5 + 0.7 * age, visible_at=ZoomRange.CLOSE)
            flicker = 0.6 * _wave(seconds * 2.3 + phase) + 0.4 * _wave(seconds * 3.7 + 3 * phase)
            lean = 8 + 9 * _wave(seconds * 1.3 + 5 * phase)
            where = at.shifted(0, -0.1 - 0.03 * flicker)
            yield Sprite("fire", where, 0.44, 0.85, lean, 1 + 0.14 * flicker, visible_at=ZoomRange.CLOSE)


def smoke_clouds(scene: Scene, seconds: float) -> Iterator[Sprite]:
    """Yield the smoke screens, each turning and swaying over the four squares that it covers."""
    for corner in scene.smoke:
        time = seconds + corner.column + 3 * corner.row
        at = corner_point(corner).shifted(0.08 * _wave(time / 7), 0.06 * _wave(time / 5))
        yield Sprite("smoke", at, 2.6, 0.72, 5 * time, 1 + 0.04 * _wave(time / 4))


def _wave(turns: float) -> float:
    return math.sin(math.tau * turns)
