"""The camera: which part of which level is on show, and where that lies in the window."""

from typing import NamedTuple

from arcade.types import LBWH, Rect

from game.board.grid import Grid
from game.painting.cutaway import LevelStack
from game.ui.battle.geometry import Point

_LARGEST_SQUARE = 150
_ZOOM_STEP = 1.25
_NEARLY_FITTING = 1.05
_COMFORTABLE = 30
"""The least square at which a battle opens, in window units. A map that is too large for that is scrolled."""


class Viewport(NamedTuple):
    """One level in one rectangle of the window. `left` and `top` are where the board's north-west corner falls."""

    level: int
    rect: Rect
    square: float
    left: float
    top: float

    def to_window(self, point: Point) -> tuple[float, float]:
        return self.left + point.x * self.square, self.top - point.y * self.square

    def to_board(self, x: float, y: float) -> Point:
        return Point(self.level, (x - self.left) / self.square, (self.top - y) / self.square)

    def extent(self, grid: Grid) -> Rect:
        width, height = grid.width * self.square, grid.height * self.square
        return LBWH(self.left, self.top - height, width, height)


def whole_level(grid: Grid, level: int, rect: Rect) -> Viewport:
    """Return the viewport that fits a whole level into a rectangle."""
    square = _fitting(grid, rect)
    return Viewport(
        level, rect, square, round(rect.x - grid.width * square / 2), round(rect.y + grid.height * square / 2)
    )


def _fitting(grid: Grid, rect: Rect) -> float:
    return _even(max(0.1, min(rect.width / grid.width, rect.height / grid.height, _LARGEST_SQUARE * 0.75)))


def _even(square: float) -> float:
    """Round a square's size down to whole units, where it is large enough for uneven grid lines to show."""
    return int(square) if square > 16 else square


class Camera:
    """The level, zoom and scroll of the large board, and the level of the small one.

    The street and its storeys are one picture, a stack of levels, of which `floor` is on show. Pictures that lie side
    by side share one zoom and scroll, and `level` is then in the one that the cursor is on.
    """

    def __init__(self, grid: Grid, stacks: tuple[LevelStack, ...]) -> None:
        self.grid, self.stacks = grid, stacks
        self.floors = max(map(len, stacks))
        self.floor = self.floors - 1
        self.stack = stacks[0]
        self._small_stack = stacks[1] if len(stacks) > 1 else None
        self._rect = LBWH(0, 0, 1, 1)
        self._stride = 0
        """How far each level lies to the right of the one before, or 0 if only one is on show."""
        self._square: float | None = None
        """None while the whole level is fitted into the room. Not rounded, so that a trackpad's tiny steps add up."""
        self._centre = grid.width / 2, grid.height / 2

    @property
    def level(self) -> int:
        return self._level_in(self.stack)

    @property
    def small_level(self) -> int | None:
        return None if self._small_stack is None else self._level_in(self._small_stack)

    def _level_in(self, stack: LevelStack) -> int:
        return stack[min(self.floor, len(stack) - 1)]

    def _stack_of(self, level: int) -> LevelStack:
        return next(stack for stack in self.stacks if level in stack)

    def copy_from(self, other: "Camera") -> None:
        """Look where another camera looks, though its board may be of another size or have other levels."""
        self._rect, self._square, self._centre = other._rect, other._square, other._centre
        self.show_floor(other.floor)
        if (name := other.grid.levels[other.level]) in self.grid.levels:
            self.show_level(self.grid.levels.index(name))

    def frame(self, rect: Rect, stride: int = 0) -> None:
        """Set the rectangle of the window that the board is drawn in. With a `stride`, the other levels follow it."""
        if self._rect.width == 1 and _fitting(self.grid, rect) < _COMFORTABLE / 2:
            self._square = _COMFORTABLE
        self._rect, self._stride = rect, stride

    @property
    def viewport(self) -> Viewport:
        return self.viewport_of(self.level)

    @property
    def viewports(self) -> list[Viewport]:
        """The large levels, from left to right."""
        return [self.viewport_of(self._level_in(stack)) for stack in (self.stacks if self._stride else [self.stack])]

    def viewport_of(self, level: int) -> Viewport:
        """Return where a level lies, or would lie if it were on show."""
        grid, rect = self.grid, self._rect.move(dx=self.stacks.index(self._stack_of(level)) * self._stride)
        if self._square is None or _even(self._square) <= _fitting(grid, rect):
            return whole_level(grid, level, rect)
        square = _even(self._square)
        x = _kept_in_sight(self._centre[0], grid.width, rect.width / square)
        y = _kept_in_sight(self._centre[1], grid.height, rect.height / square)
        return Viewport(level, rect, square, round(rect.x - x * square), round(rect.y + y * square))

    def viewport_at(self, x: float) -> Viewport:
        """Return the large level that lies at some distance across the window."""
        *others, last = self.viewports
        return next((viewport for viewport in others if x <= viewport.rect.right), last)

    def show_level(self, level: int) -> None:
        self.show_picture(level)
        if len(self.stack) > 1:
            self.floor = self.stack.index(level)

    def show_picture(self, level: int) -> None:
        """Go to the picture that holds a level, without changing floor."""
        if level not in self.stack:
            self.stack, self._small_stack = self._stack_of(level), self.stack

    def show_floor(self, floor: int) -> None:
        self.floor = min(max(floor, 0), self.floors - 1)

    def next_picture(self) -> None:
        if (count := len(self.stacks)) > 1:
            index = self.stacks.index(self.stack)
            self.stack, self._small_stack = self.stacks[(index + 1) % count], self.stacks[(index + 2) % count]

    def reveal(self, point: Point, *, keep_floor: bool = False) -> None:
        """Go to a point's level, and scroll if it is out of sight."""
        (self.show_picture if keep_floor else self.show_level)(point.level)
        viewport = self.viewport
        x, y = viewport.to_window(point)
        rect, margin = viewport.rect, viewport.square * 0.45
        if not (rect.left + margin <= x <= rect.right - margin and rect.bottom + margin <= y <= rect.top - margin):
            self.centre_on(point)

    def centre_on(self, point: Point) -> None:
        self._centre = point.x, point.y

    def pan(self, across: float, up: float) -> None:
        """Scroll by some window units, as when the board is dragged."""
        viewport = self.viewport
        self.centre_on(viewport.to_board(viewport.rect.x - across, viewport.rect.y - up))

    def zoom(self, steps: float, about: tuple[float, float] | None = None) -> None:
        """Zoom in, or with negative steps out, keeping what is at `about` in its place."""
        before = self.viewport_at(about[0]) if about else self.viewport
        x, y = about or (before.rect.x, before.rect.y)
        held = before.to_board(x, y)
        fitting = _fitting(self.grid, self._rect)
        wanted = min(_LARGEST_SQUARE, max(fitting, self._square or 0) * _ZOOM_STEP**steps)
        self._square = None if steps < 0 and wanted <= fitting * _NEARLY_FITTING else wanted
        if (square := self.viewport.square) != before.square:
            self._centre = held.x - (x - before.rect.x) / square, held.y + (y - before.rect.y) / square

    def fit(self) -> None:
        self._square = None


def _kept_in_sight(centre: float, length: int, shown: float) -> float:
    return length / 2 if shown >= length else min(max(centre, shown / 2), length - shown / 2)
