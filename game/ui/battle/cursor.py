"""The mouse and the keyboard's cursor over the two levels on show: pointing, clicking, panning and zooming."""

from functools import partial
from typing import TYPE_CHECKING

from arcade import MOUSE_BUTTON_LEFT, key

from game.ui.battle.board.pointer import BoardPointer
from game.ui.battle.geometry import Point, middle
from game.ui.kit import Action

if TYPE_CHECKING:
    from game.ui.battle.board_screen import BoardScreen

_ADDING = key.MOD_SHIFT | key.MOD_CTRL | key.MOD_COMMAND
_ARROWS = {"cursor_left": (-1, 0), "cursor_right": (1, 0), "cursor_up": (0, -1), "cursor_down": (0, 1)}


class Cursor:
    def __init__(self, screen: "BoardScreen") -> None:
        self._screen = screen
        self.over_large = BoardPointer(self._hover, self._click, self._pan, self._zoom)
        self.over_small = BoardPointer(self._hover_small, self._click_small)
        self._mouse: tuple[float, float] | None = None
        """Where it is over the large level, unless the keyboard has moved the cursor since."""

    def commands(self) -> dict[str, Action]:
        screen, camera = self._screen, self._screen.camera
        return {
            "swap_levels": self._swap_levels,
            "zoom_in": partial(camera.zoom, 1),
            "zoom_out": partial(camera.zoom, -1),
            "zoom_fit": camera.fit,
            "cursor_click": partial(screen.work_spot, primary=True, adding=False),
            "cursor_add": partial(screen.work_spot, primary=True, adding=True),
            **{name: partial(self._step, *way) for name, way in _ARROWS.items()},
        }

    def put(self, point: Point) -> None:
        self._mouse = None
        self._screen.camera.reveal(point)
        self._screen.point_at(point)

    def follow(self, point: Point | None) -> None:
        """The camera has moved. The keyboard's cursor goes too, while the mouse stays on what now lies under it."""
        screen = self._screen
        if self._mouse:
            screen.point_at(screen.camera.viewport.to_board(*self._mouse))
        elif point and screen.spot.point:
            screen.point_at(point)
        else:
            self.follow_level()

    def follow_level(self) -> None:
        screen = self._screen
        screen.point_at(screen.spot.point and screen.spot.point._replace(level=screen.camera.level))

    def _hover(self, at: tuple[float, float] | None) -> None:
        self._mouse = at
        self._screen.point_at(self._screen.large().to_board(*at) if at else None)

    def _hover_small(self, at: tuple[float, float] | None) -> None:
        small = self._screen.small()
        self._screen.point_at(small.to_board(*at) if at and small else None)

    def _click(self, x: float, y: float, button: int) -> None:
        self._hover((x, y))
        adding = bool(self._screen.window.input.modifiers & _ADDING)
        self._screen.work_spot(primary=button == MOUSE_BUTTON_LEFT, adding=adding)

    def _click_small(self, x: float, y: float, _button: int) -> None:
        screen = self._screen
        if small := screen.small():
            screen.camera.centre_on(small.to_board(x, y))
            screen.show_level(small.level)
            screen.refresh()

    def _pan(self, across: float, up: float) -> None:
        self._screen.camera.pan(across, up)
        self._screen.redraw()

    def _zoom(self, clicks: float, about: tuple[float, float]) -> None:
        self._screen.camera.zoom(clicks, about)
        self._screen.redraw()

    def _swap_levels(self) -> None:
        self._screen.camera.next_level()
        self.follow_level()

    def _step(self, across: int, down: int) -> None:
        """It starts from the selected unit, or else from the middle of the board."""
        screen, grid = self._screen, self._screen.camera.grid
        start = screen.spot.square if screen.spot.square is not None else screen.selected_place
        cell = grid.cell(start) if start is not None else (grid.width // 2, grid.height // 2)
        square = grid.place(screen.camera.level, *cell)
        following = grid.shifted(square, (across, down))
        self.put(middle(grid, square if following is None else following))
