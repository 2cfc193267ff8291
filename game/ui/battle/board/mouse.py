"""Tells a click on the board from a drag that pans it."""

import math
from collections.abc import Callable
from dataclasses import dataclass

_LEAST_DRAG = 7


@dataclass
class BoardMouse:
    """Calls back with hovers, clicks, pans and zooms, all in window coordinates."""

    on_hover: Callable[[tuple[float, float] | None], object]
    on_click: Callable[[float, float, int], object]
    on_pan: Callable[[float, float], object] | None = None
    on_zoom: Callable[[float, tuple[float, float]], object] | None = None
    _held_at: tuple[float, float] = (0, 0)
    _dragging: bool = False

    def move(self, x: float, y: float) -> None:
        self.on_hover((x, y))

    def leave(self) -> None:
        self.on_hover(None)

    def press(self, x: float, y: float, button: int) -> None:  # noqa: ARG002
        self._held_at, self._dragging = (x, y), False

    def drag(self, x: float, y: float) -> None:
        if self.on_pan and (self._dragging or math.dist(self._held_at, (x, y)) > _LEAST_DRAG):
            self.on_pan(x - self._held_at[0], y - self._held_at[1])
            self._held_at, self._dragging = (x, y), True

    def release(self, x: float, y: float, button: int) -> None:
        if not self._dragging:
            self.on_click(*self._held_at, button)
            self.on_hover((x, y))

    def wheel(self, x: float, y: float, clicks: float) -> None:
        if self.on_zoom and clicks:
            self.on_zoom(max(-3, min(3, clicks)), (x, y))
