"""How large the window opens, and where. Sizes are in window units: pixels at a display scaling of 100%."""

import json
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pyglet
from pyglet.display.base import Screen

Size = tuple[int, int]

SMALLEST = (1024, 640)
"""The least size that the screens are laid out for. In a smaller window the interface shrinks."""
_BORDER, _TITLE_BAR, _TASK_BAR = 8, 40, 50
_DOCKS = (120, 160)
"""The most that a desktop's bars and docks usually take from a maximised window."""


class Desktop(NamedTuple):
    """A screen, in the coordinates that the system places windows by, and how many of those make a window unit."""

    x: int
    y: int
    width: int
    height: int
    scale: float

    @classmethod
    def of(cls, screen: Screen) -> "Desktop":
        # macOS already counts in window units, and a headless screen has no scale.
        scale = 1 if sys.platform == "darwin" or pyglet.options.headless else screen.get_scale()
        return cls(screen.x, screen.y, screen.width, screen.height, scale)


class Placement(NamedTuple):
    """The size and position at which the window opens."""

    size: Size
    location: tuple[int, int]
    minimum_size: Size
    """It and `location` are in the system's coordinates."""
    maximised: bool


def place(desktop: Desktop, remembered: Size | None) -> Placement:
    """Centre a window of the remembered size, or of as much of it as fits.

    Only the system knows its work area exactly, so a window that is to fill it is maximised as well.
    """
    scale = desktop.scale
    screen = int(desktop.width / scale), int(desktop.height / scale)
    room = screen[0] - 2 * _BORDER, screen[1] - _TITLE_BAR - _TASK_BAR
    minimum = min(SMALLEST[0], int(room[0] * scale)), min(SMALLEST[1], int(room[1] * scale))
    wanted = remembered or room
    width, height = (min(room[axis], max(wanted[axis], round(minimum[axis] / scale))) for axis in (0, 1))
    left, top = _BORDER + (room[0] - width) / 2, _TITLE_BAR + (room[1] - height) / 2
    location = desktop.x + round(left * scale), desktop.y + round(top * scale)
    fills = all(wanted[axis] >= screen[axis] - _DOCKS[axis] for axis in (0, 1))
    return Placement((width, height), location, minimum, fills)


def load_size(path: Path) -> Size | None:
    """Return the size that `save_size` kept, if the file still holds one."""
    with suppress(OSError, ValueError, RecursionError):
        match json.loads(path.read_bytes()):
            case {"width": int(width), "height": int(height)}:
                return width, height
    return None


def save_size(path: Path, size: Size) -> None:
    """Keep the size if the disk allows. Losing it is not worth a message."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({"width": size[0], "height": size[1]}) + "\n", encoding="utf-8")
