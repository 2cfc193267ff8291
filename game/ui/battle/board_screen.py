"""What the battle and the replay have in common: a board to look at, films on it, and panels about it."""

from collections.abc import Callable, Mapping
from functools import partial

from arcade import MOUSE_BUTTON_LEFT, key

from game.board.places import Place
from game.content.sides import Side
from game.match import LogEntry, Step
from game.rules.views.view import View
from game.scenario.scenery import Scenery
from game.ui.battle.animation.reel import Reel
from game.ui.battle.board.camera import Camera, Viewport, whole_level
from game.ui.battle.board.display import BoardDisplay
from game.ui.battle.board.overlays import Lenses, Overlay
from game.ui.battle.board.pictures import Shape
from game.ui.battle.board.pieces import counters, ground_markers, high_markers
from game.ui.battle.board.pointer import BoardPointer
from game.ui.battle.board.scene import Scene
from game.ui.battle.board.stamps import Marks, Stamp
from game.ui.battle.deciding.options import Spot
from game.ui.battle.geometry import Point, middle, point_named
from game.ui.battle.panels.log import LogPanel
from game.ui.battle.panels.parts import Settled
from game.ui.kit import Action, Child, Screen, Widget, Window, theme

_STILL = 0.7
"""With reduced motion, each effect is shown as it stands at this moment."""
_ADDING = key.MOD_SHIFT | key.MOD_CTRL
_ARROWS = {"cursor_left": (-1, 0), "cursor_right": (1, 0), "cursor_up": (0, -1), "cursor_down": (0, 1)}


class BoardScreen(Screen):
    owns_keyboard = True

    def __init__(self, window: Window, view: View, scenery: Scenery) -> None:
        super().__init__(window)
        self.reel, self.lenses, self.log = Reel(), Lenses(), LogPanel(self.point_out)
        self.spot = Spot()
        """What the mouse or the keyboard's cursor is on."""
        self.board_pointer = BoardPointer(self._hover, self._click, self._pan, self._zoom)
        self.small_pointer = BoardPointer(self._hover_small, self._click_small)
        self._mouse: tuple[float, float] | None = None
        """Where it is over the large level, unless the keyboard has moved the cursor since."""
        self._pointed_out: Point | None = None
        self._marks: Marks | None = None
        self._pieces: tuple[Scene, list[Stamp], list[Stamp], list[Stamp], list[Stamp]] | None = None
        self._kept: dict[str, tuple[object, Widget | None]] = {}
        self.refreshes = 0
        """How often anything but `spot` has changed."""
        self.set_board(view, scenery)
        self.rest_on(view)

    # For subclasses to fill in

    def log_entries(self) -> list[LogEntry]:
        raise NotImplementedError

    def marks(self) -> Marks:
        return Marks()

    def pointed(self) -> bool:
        """`spot` has moved. Says whether that changes anything, though it is on the same square."""
        return False

    def clicked(self, *, primary: bool, adding: bool) -> None:
        """On `spot`."""

    def film_ended(self) -> None: ...

    @property
    def selected_place(self) -> Place | None:
        return None

    # What is on show

    def set_board(self, view: View, scenery: Scenery) -> None:
        self.camera, self._display = Camera(view.board.grid), BoardDisplay(self.window, scenery)
        self.lenses, self.spot, self._pointed_out = Lenses(), Spot(), None

    def rest_on(self, view: View) -> None:
        """What is shown once the films have run."""
        self.view, self.scene = view, Scene.of(view)
        self._pointed_out = None
        self.point_at(self.spot.point)
        self.refresh()

    @property
    def shown_view(self) -> View:
        return self.reel.shot.view if self.reel.shot else self.view

    @property
    def told(self) -> int:
        """How many events have been shown."""
        return self.reel.shot.told if self.reel.shot else len(self.view.history)

    def show(self, step: Step, viewer: Side | None, *, hurried: bool) -> None:
        self.reel.add(step, viewer, hurried=hurried)
        self.window.wake()

    def skip(self) -> None:
        if self.reel.shot:
            self.reel.skip()
            self.film_ended()
            self.refresh()

    def point_out(self, name: str) -> None:
        self._pointed_out = point_named(self.camera.grid, name)
        self.camera.reveal(self._pointed_out)
        self.refresh()

    def point_at(self, point: Point | None) -> None:
        before, self.spot = self.spot, Spot.at(self.view, point) if point else Spot()
        if self.pointed() or before.square != self.spot.square:
            self._marks = None
            super().refresh()

    def kept(self, name: str, build: Callable[[], Child], *depends_on: object) -> Widget | None:
        """A panel that is built again only when one of those has changed. Laying out is most of a rebuild's cost."""
        state = self.window.metrics, self.window.size, self.window.settings, *depends_on
        if name not in self._kept or self._kept[name][0] != state:
            self._kept[name] = state, Settled(panel) if (panel := build()) else None
        return self._kept[name][1]

    def put_cursor(self, point: Point) -> None:
        self._mouse = None
        self.camera.reveal(point)
        self.point_at(point)

    def show_level(self, level: int) -> None:
        self.camera.show_level(level)
        self._keep_cursor()

    def look_at(self, place: Place | None) -> None:
        """The keyboard's cursor goes there too, while the mouse stays on whatever comes to lie under it."""
        point = None if place is None else middle(self.camera.grid, place)
        if point:
            self.camera.reveal(point)
        if self._mouse:
            self.point_at(self.camera.viewport.to_board(*self._mouse))
        elif self.spot.point:
            self.point_at(point or self.spot.point._replace(level=self.camera.level))

    def window_point(self, point: Point) -> tuple[float, float]:
        """Where it lies in the window, if its level is the large one."""
        return self._large().to_window(point)

    # Screen

    def commands(self) -> Mapping[str, Action]:
        return {
            "swap_levels": self._swap_levels,
            "zoom_in": partial(self.camera.zoom, 1),
            "zoom_out": partial(self.camera.zoom, -1),
            "zoom_fit": self.camera.fit,
            "cursor_click": partial(self._work_spot, primary=True, adding=False),
            "cursor_add": partial(self._work_spot, primary=True, adding=True),
            **{name: partial(self._move_cursor, *way) for name, way in _ARROWS.items()},
            **{f"overlay_{overlay}": partial(self.lenses.toggle, overlay) for overlay in Overlay},
        }

    def refresh(self) -> None:
        self._marks, self.refreshes = None, self.refreshes + 1
        super().refresh()

    def tick(self, seconds: float) -> bool:
        if self.reel.shot is None:
            return False
        before = self.reel.shot
        for beat in self.reel.advance(seconds * self.window.settings.animation_speed):
            if beat.focus:
                self.camera.reveal(beat.focus)
            if beat.sound:
                level = beat.focus.level if beat.focus else self.camera.level
                self.window.sounds.play(beat.sound, self.view.board.is_sewer(self.camera.grid.place(level, 0, 0)))
        if self.reel.shot is None:
            self.film_ended()
        (self.redraw if self.reel.shot is before else self.refresh)()
        return True

    def draw(self) -> None:
        shot = self.reel.shot
        scene = shot.beat.scene if shot else self.scene
        if self._pieces is None or self._pieces[0] is not scene:
            self._pieces = scene, list(ground_markers(scene)), *counters(scene, {}), list(high_markers(scene))
        _, low, plates, badges, high = self._pieces
        if shot:
            still = self.window.settings.reduced_motion
            if moving := {} if still else shot.beat.poses(self.reel.progress):
                plates, badges = counters(scene, moving)
            marks = Marks(over=list(shot.beat.effect(_STILL if still else self.reel.progress)))
        else:
            marks = self._marks = self._marks or self._marked()
        layers = [*marks.under, *low], [*plates, *marks.frames, *high, *badges], marks.over
        self._display.draw(scene, self._large(), self._small(), layers, self.spot.point)

    def _marked(self) -> Marks:
        square = self.spot.square
        under = list(self.lenses.shading(self.view, self.selected_place, square))
        over = list(self.lenses.measuring(self.view, square))
        if square is not None:
            under.append(Stamp(Shape("frame", theme.TEXT), middle(self.camera.grid, square), 1.04))
        if self._pointed_out:
            over.append(Stamp(Shape("ring", theme.BRASS), self._pointed_out, 1.7))
        return self.marks().plus(under, over)

    def _large(self) -> Viewport:
        if rect := self.rect_of("board"):
            self.camera.frame(self._display.inside_gutters(rect))
        return self.camera.viewport

    def _small(self) -> Viewport | None:
        rect, level = self.rect_of("small_board"), self.camera.small_level
        return whole_level(self.camera.grid, level, rect) if rect and level is not None else None

    # The mouse and the cursor

    def _hover(self, at: tuple[float, float] | None) -> None:
        self._mouse = at
        self.point_at(self._large().to_board(*at) if at else None)

    def _hover_small(self, at: tuple[float, float] | None) -> None:
        small = self._small()
        self.point_at(small.to_board(*at) if at and small else None)

    def _click(self, x: float, y: float, button: int) -> None:
        self._hover((x, y))
        self._work_spot(primary=button == MOUSE_BUTTON_LEFT, adding=bool(self.window.input.modifiers & _ADDING))

    def _click_small(self, x: float, y: float, _button: int) -> None:
        if small := self._small():
            self.camera.centre_on(small.to_board(x, y))
            self.show_level(small.level)
            self.refresh()

    def _work_spot(self, *, primary: bool, adding: bool) -> None:
        self._pointed_out = None
        if self.lenses.is_on(Overlay.RULER):
            self.lenses.measure_from(self.spot.square if primary else None)
        else:
            self.clicked(primary=primary, adding=adding)
        self.point_at(self.spot.point)
        self.refresh()

    def _pan(self, across: float, up: float) -> None:
        self.camera.pan(across, up)
        self.redraw()

    def _zoom(self, clicks: float, about: tuple[float, float]) -> None:
        self.camera.zoom(clicks, about)
        self.redraw()

    def _swap_levels(self) -> None:
        self.camera.next_level()
        self._keep_cursor()

    def _keep_cursor(self) -> None:
        self.point_at(self.spot.point and self.spot.point._replace(level=self.camera.level))

    def _move_cursor(self, across: int, down: int) -> None:
        """It starts from the selected unit, or else from the middle of the board."""
        grid, level = self.camera.grid, self.camera.level
        start = self.spot.square if self.spot.square is not None else self.selected_place
        square = grid.place(level, *(grid.cell(start) if start is not None else (grid.width // 2, grid.height // 2)))
        following = grid.shifted(square, (across, down))
        point = middle(grid, square if following is None else following)
        self.put_cursor(point)
