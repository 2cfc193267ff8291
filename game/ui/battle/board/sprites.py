"""Sprites, and helpers that make them. Everything that is drawn over the painted board is one."""

import math
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from game.board.grid import AROUND, Grid
from game.board.places import PlaceSet, has, members
from game.rules.actions import Action
from game.rules.views.unit_sheet import UnitSheet
from game.ui.battle.board.graphics import Graphic, Symbol, Tag
from game.ui.battle.geometry import Point, middle
from game.ui.hooks import CollectHook
from game.ui.kit import theme

REACH, ROUTE, THREAT, WATER, STEALTH = theme.REACH, "#f2c25e", "#ff7a5e", "#6ff0d2", "#d9b8ff"
BLOOD = "#8f1f16"
LEGIBLE = 15
"""The least height of words, in window units."""


class ZoomRange(Enum):
    """The sizes of square, in window units, at which a sprite is shown."""

    ANY = (0, math.inf)
    CLOSE = (17, math.inf)
    FAR = (0, 17)
    """Too small to read a counter, so the icon of its kind stands in."""
    LABELLED = (20, math.inf)
    """Large enough for a counter's number and stars, as the levels are wherever they may lie side by side."""
    SMALL = (20, 24)
    """The figures are set close, to fit the counter's width."""
    MEDIUM = (24, 56)
    """The figures need the band at the counter's foot, and cover the kind's letters there."""
    LARGE = (56, math.inf)
    TIGHT = (0, 40)
    """Too small to pick out a counter in a crowd by its frame."""


class Sprite(NamedTuple):
    """A graphic at a point of the board."""

    picture: Graphic
    at: Point
    size: float = 1
    """Its height, in squares."""
    alpha: float = 1
    angle: float = 0
    scale: float = 1
    """Enlarges it without painting it again: for what changes size from frame to frame."""
    length: float | None = None
    """Stretches it along its angle."""
    visible_at: ZoomRange = ZoomRange.ANY
    keep_inside: bool = False
    """Nudges it inwards where the edge of the board would cut it off."""
    min_height: float = 0
    """Its least height, in window units, for what must be read however small the squares are."""
    about: Point | None = None
    """Makes it a callout for that point, which moves aside rather than cover a counter."""
    on_ground: bool = False
    """Makes it a mark on its square's floor, which is hidden when that floor is."""


class Highlights(NamedTuple):
    """The sprites that a screen adds to a scene, by layer."""

    under: Sequence[Sprite] = ()
    frames: Sequence[Sprite] = ()
    """Round the counters, but beneath their badges."""
    over: Sequence[Sprite] = ()

    def plus(self, under: Iterable[Sprite] = (), over: Iterable[Sprite] = ()) -> "Highlights":
        return self._replace(under=[*self.under, *under], over=[*self.over, *over])


GROUND_SPRITES = CollectHook[Sprite, []]()
"""What a feature draws on the ground, beneath everything else."""
TOOL_SPRITES = CollectHook[Sprite, [str]]()
"""What it draws over the counters while the tool of that name is in hand."""
PREVIEW_SPRITES = CollectHook[Sprite, [Action]]()
"""What it adds to the preview of an action."""
UNIT_BADGES = CollectHook[Graphic, [UnitSheet]]()
"""What it pins on a unit's counter."""


def tag(text: str, at: Point, fill: str = theme.INK, ink: str = theme.TEXT, size: float = 0.44) -> Sprite:
    return Sprite(Tag(text, fill, ink), at, size, visible_at=ZoomRange.CLOSE, keep_inside=True, min_height=LEGIBLE)


def callout(text: str, about: Point, fill: str = theme.INK, ink: str = theme.TEXT, size: float = 0.38) -> Sprite:
    """Return a tag that goes below the counter at a point, or else wherever it covers no counter."""
    return tag(text, about.shifted(0, 0.85), fill, ink, size)._replace(about=about)


def tiles(grid: Grid, places: PlaceSet, shape: str, colour: str, alpha: float = 1) -> Iterator[Sprite]:
    return (
        Sprite(Symbol(shape, colour), middle(grid, place), alpha=alpha, on_ground=True) for place in members(places)
    )


def bar(start: Point, end: Point, colour: str, width: float = 0.2, alpha: float = 1) -> Sprite:
    middle_of_it = start.towards(end, 0.5)
    return Sprite(Symbol("bar", colour), middle_of_it, width, alpha, start.bearing(end), length=start.distance(end))


def dashes(start: Point, end: Point, colour: str, width: float = 0.17, margin: float = 0.42) -> Iterator[Sprite]:
    """Yield a dashed line that stops `margin` short at each end, to keep off the counters."""
    length = start.distance(end)
    count = max(0, round((length - 2 * margin) / 0.36))
    for dash in range(count):
        begins = margin + (length - 2 * margin) * (dash + 0.15) / count
        yield bar(start.towards(end, begins / length), start.towards(end, (begins + 0.24) / length), colour, width)


def arrow(points: list[Point], colour: str, width: float = 0.2, alpha: float = 1) -> Iterator[Sprite]:
    """Yield an arrow through some points, along the stretches that stay on one level."""
    legs = [(a, b) for a, b in pairwise(points) if a.level == b.level and a != b]
    for start, end in legs:
        yield bar(start, end, colour, width, alpha)
    if legs and legs[-1][1] == points[-1]:
        start, end = legs[-1]
        yield Sprite(Symbol("head", colour), end, width * 2.6, alpha, start.bearing(end))


def outline(
    grid: Grid, places: PlaceSet, colour: str, width: float = 0.12, *, dashed: bool = False
) -> Iterator[Sprite]:
    """Yield a line round some squares."""
    spans = [(0.08, 0.25), (0.415, 0.585), (0.75, 0.92)] if dashed else [(0.0, 1.0)]
    for place in members(places):
        for across, down in AROUND[:4]:
            beside = grid.shifted(place, (across, down))
            if beside is None or not has(places, beside):
                edge = middle(grid, place).shifted(across * 0.47, down * 0.47)
                start, end = edge.shifted(-down / 2, -across / 2), edge.shifted(down / 2, across / 2)
                for near, far in spans:
                    yield bar(start.towards(end, near), start.towards(end, far), colour, width)._replace(on_ground=True)
