"""Places callouts, such as the roll needed against a unit, where they cover no counter and no other label."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.board.grid import Grid
from game.ui.battle.board.graphics import Graphic, paint
from game.ui.battle.board.sprites import THREAT, Sprite, bar
from game.ui.battle.geometry import Point

_STEPS = sorted(
    ((across / 4, down / 4) for across, down in product(range(-12, 13), repeat=2)),
    key=lambda step: (math.hypot(*step), abs(step[0])),
)
"""The shifts that are tried, in squares, the shortest first."""
_COUNTER = 0.94


class Bounds(NamedTuple):
    """A rectangle of the board, in squares."""

    at: Point
    width: float
    height: float

    @classmethod
    def of(cls, sprite: Sprite, square: float) -> "Bounds":
        """Return the room that a sprite takes when a square is that many window units wide."""
        height = max(sprite.size, sprite.min_height / square)
        return cls(sprite.at, height * _aspect(sprite.picture), height)

    def overlaps(self, other: "Bounds") -> bool:
        return (
            self.at.level == other.at.level
            and 2 * abs(self.at.x - other.at.x) < self.width + other.width
            and 2 * abs(self.at.y - other.at.y) < self.height + other.height
        )

    def is_on(self, grid: Grid) -> bool:
        across, down = self.width / 2, self.height / 2
        return across <= self.at.x <= grid.width - across and down <= self.at.y <= grid.height - down


def place_callouts(
    callouts: Iterable[Sprite], counters: Iterable[Point], labels: Iterable[Sprite], grid: Grid, square: float
) -> Iterator[Sprite]:
    """Yield each callout at the nearest free spot, after a line to what it is about if it had to move.

    One with no free spot within three squares stays where it is.
    """
    taken = [*(Bounds(at, _COUNTER, _COUNTER) for at in counters), *(Bounds.of(label, square) for label in labels)]
    for callout in callouts:
        box, about = Bounds.of(callout, square), callout.about or callout.at
        spots = (about.shifted(*step) for step in _STEPS)
        around = Bounds(about, box.width + 6, box.height + 6)
        near = [other for other in taken if around.overlaps(other)]
        tried = (box._replace(at=spot) for spot in (callout.at, *spots))
        box = next((each for each in tried if each.is_on(grid) and not any(map(each.overlaps, near))), box)
        taken.append(box)
        if box.at != callout.at and (length := about.distance(box.at)) > 0.5:
            yield bar(about.towards(box.at, 0.12 / length), box.at, THREAT, 4 / square)._replace(
                visible_at=callout.visible_at
            )
        yield callout._replace(at=box.at)


@lru_cache(maxsize=256)
def _aspect(picture: Graphic) -> float:
    image = paint(picture, 24)
    return image.width / image.height
