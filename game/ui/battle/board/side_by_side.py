"""Decides whether the window has room to show the levels side by side. Lengths are in the units of `Screen.room`."""

from game.ui.battle.board.camera import Camera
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
FLOOR_PICKER_WIDTH = 44


def is_possible(screen: Screen, camera: Camera) -> bool:
    return _window_square(screen, camera) >= _USABLE


def is_comfortable(screen: Screen, camera: Camera) -> bool:
    return (
        is_possible(screen, camera) and screen.window.width >= _LARGE_WINDOW and _square(screen, camera) >= _COMFORTABLE
    )


def pane_height(screen: Screen, camera: Camera) -> float:
    """Return the height that each level takes, with its coordinates and caption."""
    return _square(screen, camera) * camera.grid.height + _PANE_MARGINS[1]


def _square(screen: Screen, camera: Camera) -> float:
    width, height = (side - margin for side, margin in zip(screen.room, _MARGINS, strict=True))
    grid, width = camera.grid, width - (FLOOR_PICKER_WIDTH if camera.floors > 1 else 0)
    return min((width / len(camera.stacks) - _PANE_MARGINS[0]) / grid.width, (height - _PANE_MARGINS[1]) / grid.height)


def _window_square(screen: Screen, camera: Camera) -> float:
    if len(camera.stacks) == 1 or screen.room[0] < _NARROWEST_WINDOW:
        return 0
    return _square(screen, camera) * float(screen.window.width) / screen.room[0]
