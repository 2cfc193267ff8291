"""Decides whether the window has room to show the levels side by side. Lengths are in the units of `Screen.room`."""

from game.board.grid import Grid
from game.ui.kit import Screen

_NARROWEST_WINDOW = 1200
_LARGE_WINDOW = 1500
"""In window units. A narrower window opens with one large level, however small the map."""
_MARGINS = 124, 322
"""Across, the tray. Down, the top bar and the panels that go beneath the levels."""
_PANE_MARGINS = 22, 40
"""Each level's coordinates and caption."""
_USABLE = 20
"""The least square at which this layout is offered, in window units."""
_COMFORTABLE = 25
"""The least square at which a battle opens in it."""


def is_possible(screen: Screen, grid: Grid) -> bool:
    return _window_square(screen, grid) >= _USABLE


def is_comfortable(screen: Screen, grid: Grid) -> bool:
    return is_possible(screen, grid) and screen.window.width >= _LARGE_WINDOW and _square(screen, grid) >= _COMFORTABLE


def pane_height(screen: Screen, grid: Grid) -> float:
    """Return the height that each level takes, with its coordinates and caption."""
    return _square(screen, grid) * grid.height + _PANE_MARGINS[1]


def _square(screen: Screen, grid: Grid) -> float:
    width, height = (side - margin for side, margin in zip(screen.room, _MARGINS, strict=True))
    return min((width / len(grid.levels) - _PANE_MARGINS[0]) / grid.width, (height - _PANE_MARGINS[1]) / grid.height)


def _window_square(screen: Screen, grid: Grid) -> float:
    if len(grid.levels) == 1 or screen.room[0] < _NARROWEST_WINDOW:
        return 0
    return _square(screen, grid) * float(screen.window.width) / screen.room[0]
