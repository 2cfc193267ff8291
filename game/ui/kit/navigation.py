"""Which control an arrow key leads to."""

from collections.abc import Iterable

from game.ui.kit.box import Box
from game.ui.kit.widget import Widget

DIRECTIONS = ("Left", "Right", "Up", "Down")
_SIDEWAYS_COST = 4


def nearest_towards(start: Widget, direction: str, others: Iterable[Widget]) -> Widget | None:
    here = _facing_right(start.box, direction)

    def cost(other: Widget) -> float:
        there = _facing_right(other.box, direction)
        aside = max(0, there.y - here.bottom + 1, here.y - there.bottom + 1)
        return there.x - here.right + _SIDEWAYS_COST * aside + abs(there.centre[1] - here.centre[1]) / 100

    return min((o for o in others if _facing_right(o.box, direction).x >= here.right), key=cost, default=None)


def _facing_right(box: Box, direction: str) -> Box:
    """The box as it would lie if the window were turned so that `direction` pointed right."""
    if direction in ("Up", "Down"):
        box = Box(box.y, box.x, box.height, box.width)
    return box._replace(x=-box.right) if direction in ("Left", "Up") else box
