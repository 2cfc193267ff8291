"""The base of the battle and replay screens: a board with its camera, pointer, overlays and animations."""

from collections.abc import Mapping, Sequence
from functools import partial

from arcade import MOUSE_BUTTON_LEFT, key
from arcade.types import LBWH

from game.board.places import NOWHERE, Place, PlaceSet
from game.match import Step
from game.painting.cutaway import level_stacks
from game.rules.events.event import Event
from game.rules.views.view import View
from game.scenario.scenery import Scenery
from game.text import say
from game.ui.battle.animation.follow import CameraFollower
from game.ui.battle.animation.queue import AnimationQueue
from game.ui.battle.board import side_by_side
from game.ui.battle.board.ambient import AmbientClock
from game.ui.battle.board.camera import Camera, Viewport, whole_level
from game.ui.battle.board.graphics import Symbol
from game.ui.battle.board.insets import point_under, shown_point
from game.ui.battle.board.mouse import BoardMouse
from game.ui.battle.board.overlays import Overlay, OverlayState
from game.ui.battle.board.renderer import BoardDisplay
from game.ui.battle.board.scene import Scene
from game.ui.battle.board.sprites import Highlights, Sprite, ZoomRange
from game.ui.battle.geometry import Point, middle, point_named, square_at
from game.ui.battle.info.event_marks import place_of_event, ring, spotlight
from game.ui.battle.info.log import LogPanel
from game.ui.battle.input.targets import PointerTarget
from game.ui.hooks import Message
from game.ui.kit import Callback, Screen, Window, theme
from game.ui.kit.panel_cache import PanelCache

ADDING = key.MOD_SHIFT | key.MOD_CTRL | key.MOD_COMMAND
_ARROWS = {"cursor_left": (-1, 0), "cursor_right": (1, 0), "cursor_up": (0, -1), "cursor_down": (0, 1)}
_STILL = 0.7
"""With reduced motion, each effect is shown as it stands at this moment."""


class BoardScreen(Screen):
    """Shows a view on a board, and takes the mouse and the keyboard's cursor over it."""

    owns_keyboard = True

    def __init__(self, window: Window, view: View, scenery: Scenery) -> None:
        super().__init__(window)
        self.animations, self.overlays, self.log = (
            AnimationQueue(),
            OverlayState(),
            LogPanel(self.log_steps, self),
        )
        self.pointer = PointerTarget()
        """What the mouse or the keyboard's cursor is on."""
        self.ambient = AmbientClock(self._may_move, self.redraw)
        self.cached = PanelCache(window)
        self.large_mouse = BoardMouse(self._hover, self._mouse_click, self._pan, self._zoom)
        self.small_mouse = BoardMouse(self._hover_small, self.click_small)
        self._mouse_at: tuple[float, float] | None = None
        """Where the mouse is over the large level, unless the keyboard has moved the cursor since."""
        self._is_over_small = False
        self._wants_side_by_side: bool | None = None
        """What the player has chosen in this battle, if anything."""
        self._pointed_out: Point | None = None
        self._spotlight: Sequence[Sprite] = ()
        """The marks for the row of a panel that is pointed at."""
        self._highlights: Highlights | None = None
        self._highlighted_floor = 0
        self._clip_scene: tuple[Scene, Scene] | None = None
        self.messages_read = frozenset[Message]()
        self.refreshes = 0
        """How often anything but `pointer` has changed."""
        self.set_board(view, scenery)
        self.set_view(view)

    # For subclasses to fill in

    def log_steps(self) -> Sequence[Step]:
        raise NotImplementedError

    def is_own(self, step: Step) -> bool:  # noqa: ARG002
        """Return whether the person at the screen took a step just now. The camera follows all others."""
        return False

    def highlights(self) -> Highlights:
        return Highlights()

    def hidden_buttons(self) -> PlaceSet:
        """Return the squares on hidden floors that have a small button."""
        return NOWHERE

    def update_meaning(self) -> bool:
        """Work out what a click on `pointer` would do, and return whether that has changed."""
        return False

    def clicked(self, *, primary: bool, adding: bool) -> None:
        """Handle a click on `pointer`."""

    def animations_ended(self) -> None: ...

    @property
    def selected_place(self) -> Place | None:
        return None

    # What is on show

    def set_board(self, view: View, scenery: Scenery) -> None:
        self.camera, self._display = (
            Camera(view.board.grid, level_stacks(view.board)),
            BoardDisplay(self.window, scenery),
        )
        self.follower = CameraFollower()
        self.overlays, self.pointer, self._pointed_out = OverlayState(), PointerTarget(), None

    def set_view(self, view: View) -> None:
        """Set the view that is shown once the animations have played."""
        self.view, self._scene = view, Scene.of(view)
        self._pointed_out, self._spotlight = None, ()
        self.point_at(self.pointer.point)
        self.refresh()

    @property
    def scene(self) -> Scene:
        """The view's scene, as it looks on the floor that is on show."""
        self._scene = self._scene.on_floor(self.camera.floor)
        return self._scene

    @property
    def shown_view(self) -> View:
        return self.animations.current.view if self.animations.current else self.view

    @property
    def is_side_by_side(self) -> bool:
        """Whether all the levels are large at once."""
        if self._wants_side_by_side is None:
            return self.window.settings.side_by_side and side_by_side.is_comfortable(self, self.camera)
        return self._wants_side_by_side and side_by_side.is_possible(self, self.camera)

    @property
    def heard_level(self) -> int:
        """The level whose ambience plays: the one that is pointed at, or else the one that the camera is on."""
        if self._is_over_small and self.pointer.point and not self.animations.current:
            return self.pointer.point.level
        return self.camera.level

    @property
    def events_shown(self) -> int:
        """How many events have been shown."""
        return self.animations.current.events_shown if self.animations.current else len(self.view.history)

    def show(self, step: Step, *, hurried: bool) -> None:
        self.animations.add(step, hurried=hurried, follow=not self.is_own(step), linger=not self.is_side_by_side)
        self.window.wake()

    def skip(self) -> None:
        if self.animations.current:
            self.animations.skip()
            self.animations_ended()
            self.refresh()

    def reveal(self, point: Point) -> None:
        """Bring a point into sight, changing floor only if its own is hidden."""
        self.camera.reveal(point, keep_floor=self._is_on_show(point))

    def _is_on_show(self, point: Point) -> bool:
        square = square_at(self.camera.grid, point)
        return square is None or not self.scene.cutaway.is_hidden(square)

    def put_away(self, messages: Sequence[Message]) -> None:
        self.messages_read |= set(messages)
        self.refresh()

    def point_out(self, name: str) -> None:
        """Ring a square or corner, and bring it into sight."""
        self._pointed_out = point_named(self.camera.grid, name)
        self.reveal(self._pointed_out)
        self.refresh()

    def look_at_event(self, event: Event) -> None:
        if place := place_of_event(event, self.view):
            self.point_out(place)

    def spotlight_event(self, event: Event, is_on: bool) -> None:
        """Mark what an event did, or stop doing so. The camera stays where it is."""
        self._set_spotlight(list(spotlight(event, self.view)) if is_on else [])

    def spotlight_unit(self, unit: str | None, is_on: bool) -> None:
        place = self.view.units[unit].place if is_on and unit and unit in self.view.units else None
        self._set_spotlight([] if place is None else [ring(shown_point(self.scene, place))])

    def _set_spotlight(self, sprites: Sequence[Sprite]) -> None:
        self._spotlight, self._highlights = sprites, None
        self.redraw()

    def point_at(self, point: Point | None) -> None:
        """Move `pointer` to a point of the board, or off it."""
        self.ambient.wake()
        before, self.pointer = self.pointer, PointerTarget.at(self.view, point) if point else PointerTarget()
        if self.update_meaning() or before.square != self.pointer.square:
            self._highlights = None
            super().refresh()

    def show_level(self, level: int) -> None:
        self.camera.show_level(level)
        self._follow_level()

    def show_floor(self, floor: int) -> None:
        """Show the street's picture with the storeys above that floor lifted away."""
        if self.camera.floors > 1:
            self.camera.show_picture(max(self.camera.stacks, key=len)[0])
            self.camera.show_floor(floor)
            self._follow_level()
            self.refresh()

    def show_only(self, level: int) -> None:
        """Make the picture that holds a level the only large one."""
        if self.is_side_by_side:
            self.toggle_side_by_side()
        self.camera.show_picture(level)
        self._follow_level()

    def toggle_side_by_side(self) -> None:
        """Change between one large level and all of them. Later battles open the same way, if there is room."""
        if side_by_side.is_possible(self, self.camera):
            self._wants_side_by_side = not self.is_side_by_side
            self.window.change_settings(side_by_side=self._wants_side_by_side)
            self.camera.fit()
            self._mouse_at = None
        elif len(self.camera.stacks) > 1:
            self.window.toast(say("board.side_by_side.no_room", key=self.window.key_for("swap_levels")))

    def look_at(self, place: Place | None) -> None:
        """Bring a place into sight, on its own floor."""
        point = None if place is None else middle(self.camera.grid, place)
        if point:
            self.camera.reveal(point)
        # The keyboard's cursor goes with the camera, while the mouse stays on what now lies under it.
        if self._mouse_at:
            self.point_at(self._point_under(*self._mouse_at))
        elif point and self.pointer.point:
            self.point_at(point)
        else:
            self._follow_level()

    def put_cursor(self, point: Point) -> None:
        """Move the keyboard's cursor to a point, and bring that into sight."""
        self._mouse_at = None
        self.reveal(point)
        self.point_at(point)

    def click(self, *, primary: bool, adding: bool) -> None:
        """Click on `pointer`, by mouse or by key."""
        self._pointed_out = None
        if self.overlays.is_on(Overlay.RULER):
            self.overlays.measure_from(self.pointer.square if primary else None)
        else:
            self.clicked(primary=primary, adding=adding)
        self.point_at(self.pointer.point)
        self.refresh()

    def window_point(self, point: Point) -> tuple[float, float]:
        """Return where a point lies in the window, if its level is a large one."""
        self._frame_camera()
        return self.camera.viewport_of(point.level).to_window(point)

    # Screen

    def commands(self) -> Mapping[str, Callback]:
        return {
            "swap_levels": self._swap_levels,
            "floor_up": lambda: self.show_floor(self.camera.floor + 1),
            "floor_down": lambda: self.show_floor(self.camera.floor - 1),
            "side_by_side": self.toggle_side_by_side,
            "zoom_in": partial(self.camera.zoom, 1),
            "zoom_out": partial(self.camera.zoom, -1),
            "zoom_fit": self.camera.fit,
            "cursor_click": partial(self.click, primary=True, adding=False),
            "cursor_add": partial(self.click, primary=True, adding=True),
            **{name: partial(self._step_cursor, *way) for name, way in _ARROWS.items()},
            **{f"overlay_{overlay}": partial(self.overlays.toggle, overlay) for overlay in Overlay},
        }

    def refresh(self) -> None:
        self._highlights, self.refreshes = None, self.refreshes + 1
        super().refresh()

    def tick(self, seconds: float) -> bool:
        if self.animations.current is None:
            return False
        before = self.animations.current
        for clip in self.animations.advance(seconds * self.window.settings.animation_speed):
            if clip.focus and clip.is_excursion:
                self.follower.follow(self.camera, clip.focus, keep_floor=self._is_on_show(clip.focus))
            elif clip.focus:
                self.reveal(clip.focus)
            if clip.sound:
                level = clip.focus.level if clip.focus else self.heard_level
                self.window.sounds.play(clip.sound, self._is_sewer(level))
        if self.animations.current is None:
            self.animations_ended()
        (self.redraw if self.animations.current is before else self.refresh)()
        return True

    def music(self) -> str:
        return "battle"

    def ambience(self) -> str:
        return "sewer" if self._is_sewer(self.heard_level) else "street"

    def draw(self) -> None:
        current = self.animations.current
        scene = self._on_this_floor(current.clip.scene) if current else self.scene
        if self._highlighted_floor != self.camera.floor:
            self._highlights, self._highlighted_floor = None, self.camera.floor
        if current:
            still = self.window.settings.reduced_motion
            moving = {} if still else current.clip.poses(self.animations.progress)
            highlights = Highlights(over=list(current.clip.effect(_STILL if still else self.animations.progress)))
        else:
            self._highlights = self._highlights or self._all_highlights()
            moving, highlights = {}, self._highlights
        self._frame_camera()
        viewports = self.camera.viewports, self.small()
        self._display.draw(scene, moving, highlights, viewports, self.pointer.point, self.ambient.seconds)

    def _on_this_floor(self, scene: Scene) -> Scene:
        """Return a clip's scene on the floor on show: the same object in each frame, so that its sprites are kept."""
        last = self._clip_scene
        if last is None or last[0] is not scene or last[1].floor != self.camera.floor:
            self._clip_scene = last = scene, scene.on_floor(self.camera.floor)
        return last[1]

    def _may_move(self) -> bool:
        return self.window.screens[-1:] == [self] and not self.window.settings.reduced_motion

    def _all_highlights(self) -> Highlights:
        square = self.pointer.square
        under = list(self.overlays.shading(self.view, self.selected_place, square))
        over = list(self.overlays.measuring(self.view, square))
        if square is not None:
            cursor = Sprite(Symbol("frame", theme.TEXT), middle(self.camera.grid, square), 1.04)
            under.append(cursor)
            if self.scene.cutaway.is_hidden(square):
                over.append(cursor._replace(at=shown_point(self.scene, square), size=0.6))
            # The squares above and below it, which a hatch would join.
            others = (level for stack in self.camera.stacks if cursor.at.level not in stack for level in stack)
            under += [cursor._replace(at=cursor.at._replace(level=level), alpha=0.45) for level in others]
        if self._pointed_out:
            over.append(ring(self._pointed_out))
        over += self._spotlight
        return self.highlights().plus(under, over)

    def _frame_camera(self) -> None:
        if rect := self.rect_of("board"):
            stride = int(rect.width) // len(self.camera.stacks) if self.is_side_by_side else 0
            pane = LBWH(rect.left, rect.bottom, stride or rect.width, rect.height)
            self.camera.frame(self._display.inside_gutters(pane), stride)

    def large(self) -> Viewport:
        self._frame_camera()
        return self.camera.viewport

    def small(self) -> Viewport | None:
        rect, level = self.rect_of("small_board"), self.camera.small_level
        return whole_level(self.camera.grid, level, rect) if rect and level is not None else None

    def _is_sewer(self, level: int) -> bool:
        return self.view.board.is_sewer(self.camera.grid.place(level, 0, 0))

    # The mouse and the keyboard's cursor

    def _hover(self, at: tuple[float, float] | None) -> None:
        self._mouse_at = at
        if at:  # The pointer also leaves a screen that is closing, which must not be laid out again.
            self._frame_camera()
        point = self._point_under(*at) if at else None
        if point:
            self.camera.show_picture(point.level)
        self.point_at(point)

    def _point_under(self, x: float, y: float) -> Point:
        """Return the point of the large board under the mouse, on the floor that shows there."""
        viewport = self.camera.viewport_at(x)
        has_buttons = self.camera.floors > 1 and viewport.square >= ZoomRange.CLOSE.value[0]
        return point_under(self.scene, viewport.to_board(x, y), self.hidden_buttons() if has_buttons else NOWHERE)

    def small_point(self, x: float, y: float) -> Point | None:
        """Return the point of the small board under the mouse, on the floor that shows there."""
        small = self.small()
        return point_under(self.scene, small.to_board(x, y), NOWHERE) if small else None

    def _hover_small(self, at: tuple[float, float] | None) -> None:
        self._is_over_small = at is not None
        self.point_at(self.small_point(*at) if at else None)

    def _mouse_click(self, x: float, y: float, button: int) -> None:
        self._hover((x, y))
        self.click(primary=button == MOUSE_BUTTON_LEFT, adding=bool(self.window.input.modifiers & ADDING))

    def click_small(self, x: float, y: float, _button: int) -> None:
        if small := self.small():
            self.camera.centre_on(small.to_board(x, y))
            self.show_level(small.level)
            self.refresh()

    def _pan(self, across: float, up: float) -> None:
        self.camera.pan(across, up)
        self.redraw()

    def _zoom(self, clicks: float, about: tuple[float, float]) -> None:
        self.camera.zoom(clicks, about)
        self._hover(about)  # Near an edge of the board, another square comes to lie under the mouse.
        self.redraw()

    def _swap_levels(self) -> None:
        self.camera.next_picture()
        if self.is_side_by_side:  # No level moves, so it is the cursor that must be seen to.
            self._step_cursor(0, 0)
        self._follow_level()

    def _follow_level(self) -> None:
        point = self.pointer.point and self.pointer.point._replace(level=self.camera.level)
        self.point_at(point and point_under(self.scene, point, NOWHERE))

    def _step_cursor(self, across: int, down: int) -> None:
        """Move the cursor one square. It starts from the selected unit, or else from the middle of the board."""
        grid = self.camera.grid
        start = self.pointer.square if self.pointer.square is not None else self.selected_place
        cell = grid.cell(start) if start is not None else (grid.width // 2, grid.height // 2)
        square = grid.place(self.camera.level, *cell)
        following = grid.shifted(square, (across, down))
        self.put_cursor(middle(grid, self.scene.cutaway.showing(square if following is None else following)))
