"""The overlays of sight, light and zones of control, and the sight tool's line."""

from collections.abc import Iterator
from enum import StrEnum

from game.board.places import Place, members, set_of, union
from game.content.sides import Side
from game.painting.cutaway import share_a_picture, stack_of
from game.rules.views.view import View
from game.text import signed
from game.ui.battle.board.graphics import Sign, Symbol
from game.ui.battle.board.sprites import BLOOD, THREAT, Sprite, bar, outline, tag, tiles
from game.ui.battle.geometry import middle, point_named
from game.ui.kit import theme

_SHADE = "#05060a"


class Overlay(StrEnum):
    """An aid that the player can switch on over the board."""

    RULER = "ruler"
    """The line of sight between two squares."""
    SIGHT = "sight"
    LIGHT = "light"
    CONTROL = "control"


class OverlayState:
    """Which overlays are on."""

    def __init__(self) -> None:
        self._on: set[Overlay] = set()
        self.origin: Place | None = None
        """Where the sight tool measures from."""

    def is_on(self, overlay: Overlay) -> bool:
        return overlay in self._on

    def toggle(self, overlay: Overlay) -> None:
        self._on ^= {overlay}
        self.origin = self.origin if self.is_on(Overlay.RULER) else None

    def measure_from(self, square: Place | None) -> None:
        """Set where the sight tool measures from, or with no square put it away."""
        self.origin = square
        if square is None:
            self._on.discard(Overlay.RULER)

    def shading(self, view: View, selected: Place | None, pointed_at: Place | None) -> Iterator[Sprite]:
        origin = next((place for place in (self.origin, pointed_at, selected) if place is not None), None)
        if self.is_on(Overlay.SIGHT) and origin is not None:
            yield from _sight(view, origin)
        if self.is_on(Overlay.LIGHT):
            yield from _light(view)
        if self.is_on(Overlay.CONTROL):
            yield from _control(view)

    def measuring(self, view: View, pointed_at: Place | None) -> Iterator[Sprite]:
        if self.origin is not None:
            yield from _ruler(view, self.origin, pointed_at)


def _sight(view: View, origin: Place) -> Iterator[Sprite]:
    """Shade what cannot be seen from a square, and stripe what is obscured."""
    grid = view.board.grid
    clear, obscured = view.field_of_view(origin)
    picture = union(map(grid.whole_level, stack_of(view.board, grid.level(origin))))
    yield from tiles(grid, picture & ~(clear | obscured), "wash", _SHADE, 0.66)
    yield from tiles(grid, obscured, "stripes", theme.BRASS, 0.7)
    yield Sprite(Symbol("frame", theme.TEXT), middle(grid, origin))


def _light(view: View) -> Iterator[Sprite]:
    grid, floor = view.board.grid, view.ground.unlit & ~view.ground.opaque
    yield from tiles(grid, floor & view.dark, "stripes", "#6f86c9", 0.6)
    yield from outline(grid, floor & ~view.dark, "#ffe9a8", 0.16)


def _control(view: View) -> Iterator[Sprite]:
    """Stripe the zones of control, each side's leaning its own way."""
    grid = view.board.grid
    for turn, side in enumerate(Side):
        for square in members(view.zones_of_control(side)):
            yield Sprite(Symbol("stripes", theme.SIDE_COLOURS[side]), middle(grid, square), angle=90 * turn)


def _ruler(view: View, origin: Place, to: Place | None) -> Iterator[Sprite]:
    grid = view.board.grid
    start = middle(grid, origin)
    yield Sprite(Sign("eye", theme.TEXT, theme.INK), start, 0.55)
    if to is None or to == origin or not share_a_picture(view.board, grid.level(to), start.level):
        return
    report, end = view.sight(origin, to), middle(grid, to)
    yield from tiles(grid, set_of(map(grid.place_named, report.crossed)), "frame", theme.TEXT, 0.4)
    yield bar(start, end, THREAT if report.blocked_at else theme.BRASS if report.penalties else theme.GOOD, 0.14)
    for penalty in report.penalties:
        yield tag(signed(penalty.amount), point_named(grid, penalty.at) if penalty.at else end, BLOOD)
    for name in report.screened_by:
        yield Sprite(Sign("person", "#ffa733", theme.INK), point_named(grid, name), 0.5)
    if report.blocked_at:
        yield Sprite(Symbol("cross", THREAT), point_named(grid, report.blocked_at), 0.7)
