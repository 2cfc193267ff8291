"""What the battle and the replay have in common: a board to look at, films on it, and panels about it."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.board.places import Place
from game.match import Step, ViewEntry
from game.rules.views.view import View
from game.scenario.scenery import Scenery
from game.ui.battle.animation.reel import Reel
from game.ui.battle.board.camera import Camera, Viewport, whole_level
from game.ui.battle.board.display import BoardDisplay
from game.ui.battle.board.overlays import Lenses, Overlay
from game.ui.battle.board.pictures import Shape
from game.ui.battle.board.scene import Scene
from game.ui.battle.board.stamps import Marks, Stamp
from game.ui.battle.cursor import Cursor
from game.ui.battle.deciding.options import Spot
from game.ui.battle.geometry import Point, middle, point_named
from game.ui.battle.panels.log import LogPanel
from game.ui.kit import Action, Screen, Window, theme
from game.ui.kit.kept import KeptPanels

_STILL = 0.7
"""With reduced motion, each effect is shown as it stands at this moment."""


class BoardScreen(Screen):
    owns_keyboard = True

    def __init__(self, window: Window, view: View, scenery: Scenery) -> None:
        super().__init__(window)
        self.reel, self.lenses, self.log = Reel(), Lenses(), LogPanel(self.point_out)
        self.spot = Spot()
        """What the mouse or the keyboard's cursor is on."""
        self.cursor, self.kept = Cursor(self), KeptPanels(window)
        self._pointed_out: Point | None = None
        self._marks: Marks | None = None
        self.refreshes = 0
        """How often anything but `spot` has changed."""
        self.set_board(view, scenery)
        self.rest_on(view)

    # For subclasses to fill in

    def log_entries(self) -> Sequence[ViewEntry]:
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

    def show(self, step: Step, *, hurried: bool) -> None:
        self.reel.add(step, hurried=hurried)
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

    def show_level(self, level: int) -> None:
        self.camera.show_level(level)
        self.cursor.follow_level()

    def look_at(self, place: Place | None) -> None:
        point = None if place is None else middle(self.camera.grid, place)
        if point:
            self.camera.reveal(point)
        self.cursor.follow(point)

    def work_spot(self, *, primary: bool, adding: bool) -> None:
        """A click on `spot`, by mouse or by key."""
        self._pointed_out = None
        if self.lenses.is_on(Overlay.RULER):
            self.lenses.measure_from(self.spot.square if primary else None)
        else:
            self.clicked(primary=primary, adding=adding)
        self.point_at(self.spot.point)
        self.refresh()

    def window_point(self, point: Point) -> tuple[float, float]:
        """Where it lies in the window, if its level is the large one."""
        return self.large().to_window(point)

    # Screen

    def commands(self) -> Mapping[str, Action]:
        overlays = {f"overlay_{overlay}": partial(self.lenses.toggle, overlay) for overlay in Overlay}
        return {**self.cursor.commands(), **overlays}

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
        if shot:
            still = self.window.settings.reduced_motion
            moving = {} if still else shot.beat.poses(self.reel.progress)
            marks = Marks(over=list(shot.beat.effect(_STILL if still else self.reel.progress)))
        else:
            self._marks = self._marks or self._marked()
            moving, marks = {}, self._marks
        self._display.draw(scene, moving, marks, (self.large(), self.small()), self.spot.point)

    def _marked(self) -> Marks:
        square = self.spot.square
        under = list(self.lenses.shading(self.view, self.selected_place, square))
        over = list(self.lenses.measuring(self.view, square))
        if square is not None:
            under.append(Stamp(Shape("frame", theme.TEXT), middle(self.camera.grid, square), 1.04))
        if self._pointed_out:
            over.append(Stamp(Shape("ring", theme.BRASS), self._pointed_out, 1.7))
        return self.marks().plus(under, over)

    def large(self) -> Viewport:
        if rect := self.rect_of("board"):
            self.camera.frame(self._display.inside_gutters(rect))
        return self.camera.viewport

    def small(self) -> Viewport | None:
        rect, level = self.rect_of("small_board"), self.camera.small_level
        return whole_level(self.camera.grid, level, rect) if rect and level is not None else None
