"""The one window, and the stack of screens in it."""

import time
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import arcade
from arcade.types import LBWH, Rect
from pyglet import clock, display

from game.commands import bindings
from game.settings import Settings, SettingsFile
from game.text import say
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.controls import Callback
from game.ui.kit.input import InputHandler
from game.ui.kit.notices import Toast, paint_tip, paint_toasts
from game.ui.kit.paint.canvas import WidgetCanvas
from game.ui.kit.paint.compositor import Compositor
from game.ui.kit.placement import SMALLEST, Desktop, Size, load_size, place, save_size
from game.ui.kit.sounds import Sounds
from game.ui.kit.system_window import SystemWindow
from game.ui.kit.tree import WidgetTree, visible_part
from game.ui.kit.widget import Widget, WidgetContext

_DESIGN = (1280, 760)
_FRAME = 1 / 60
_LONGEST_TICK = 0.1
_MOST_TOASTS = 3
_RESIZE_REST = 1
_SCRIM = "#060708b8"


class Screen:
    """One page or dialog. It builds its widgets from its own state, afresh after each `refresh`."""

    overlay = False
    """Whether the screen beneath shows through. Only the top screen gets input and ticks."""
    dims = True
    """Whether an overlay dims what lies beneath."""
    owns_keyboard = False
    """Whether arrows, Tab and Enter are left to its commands until the player goes to a control with F6."""

    def __init__(self, window: "Window") -> None:
        self.window = window
        self._tree = WidgetTree(WidgetContext(play=window.sounds.play, toast=window.toast, to_window=window.to_window))
        self._stale = True

    def build(self) -> Widget:
        raise NotImplementedError

    def commands(self) -> Mapping[str, Callback]:
        """Return what the commands of `game.commands` do here. The screen is refreshed after each."""
        return {}

    def draw(self) -> None:
        """Draw with arcade, beneath the widgets."""

    def tick(self, seconds: float) -> bool:  # noqa: ARG002
        """Let time pass. This is called after any input, and then every frame for as long as it returns true."""
        return False

    def intercept(self, key: str | None) -> bool:  # noqa: ARG002
        """See each key first, and each mouse press as `None`. Return true to swallow it."""
        return False

    def cover(self) -> "Screen | None":
        """Return a screen to hide this one when another is pushed over it, if this one is showing secrets."""
        return None

    def music(self) -> str | None:
        """Return the playlist for this screen, or None to go on with that of the screen beneath."""
        return None

    def ambience(self) -> str | None:
        """Return the ambience for this screen, or None to go on with that of the screen beneath."""
        return None

    def entered(self) -> None:
        """Handle coming to the top: newly pushed, or uncovered."""

    def removed(self) -> None:
        """Handle leaving the stack for good."""

    def refresh(self) -> None:
        """Rebuild the widgets before they are next needed. Using a control does this by itself."""
        self._stale = True
        self.window.repaint()

    def redraw(self) -> None:
        """Ask for a frame with the same widgets, since what `draw` shows has changed."""
        self.window.redraw()

    def close(self) -> None:
        self.window.remove(self)

    def release_pointer(self) -> None:
        """Forget the pointer, since another screen has come or gone."""
        self._tree.release_pointer()

    @property
    def tree(self) -> WidgetTree:
        if self._stale:
            self._stale = False
            self._tree.set_root(self.build(), self.window.bounds, self.window.metrics)
        return self._tree

    @property
    def room(self) -> tuple[float, float]:
        """The window's size in text-scaled design units: 1280 by 720 is 640 by 360 when text is doubled."""
        metrics, bounds = self.window.metrics, self.window.bounds
        return bounds.width / metrics.zoom / metrics.text, bounds.height / metrics.zoom / metrics.text

    @property
    def headroom(self) -> float:
        """How much lower than usual toasts appear, to keep off words that it has at the top."""
        return 0

    def focus(self, name: str | None) -> None:
        """Give the keyboard to the widget with that id, or to none."""
        self.tree.focus(self.tree.find(name) if name else None)
        self.window.repaint()

    def scroll_to(self, name: str) -> None:
        """Bring the widget with that id to the top of its list."""
        if widget := self.tree.find(name):
            self.tree.bring_to_top(widget)
            self.window.repaint()

    def rect_of(self, name: str) -> Rect | None:
        """Return where the widget with that id lies, in arcade's window coordinates."""
        if (widget := self.tree.find(name)) is None:
            return None
        left, bottom = self.window.to_window(widget.box.x, widget.box.bottom)
        right, top = self.window.to_window(widget.box.right, widget.box.y)
        return LBWH(left, bottom, right - left, top - bottom)


class Window(SystemWindow):
    """Holds the screens and the settings, and draws only when something has changed."""

    def __init__(self, settings_file: SettingsFile, size: Size | None = None) -> None:
        """Open the window. Without a `size`, it opens as it was left, or else as large as fits."""
        self.screens: list[Screen] = []
        self.toasts: list[Toast] = []
        self._frame_due = self._wants_frame = self._wants_paint = False
        self._busy_since: float | None = None
        # Not among the settings, or closing the window would overwrite changes that were made to them elsewhere.
        self._size_file = settings_file.path.with_name("window.json")
        self._size_to_save: Size | None = None
        placement = place(Desktop.of(display.get_display().get_default_screen()), load_size(self._size_file))
        super().__init__(
            *(size or placement.size), say("ui.title"), resizable=True, antialiasing=False, enable_polling=False
        )
        # arcade would wake sixty times a second; here a frame is asked for when it is needed.
        clock.unschedule(self._dispatch_frame)
        self.set_minimum_size(*placement.minimum_size)
        if size is None:
            self.set_location(*placement.location)
            if placement.maximised:
                self.maximize()
        self.background_color = arcade.types.Color.from_hex_string(theme.NIGHT)
        self._settings_file = settings_file
        self.settings = settings_file.settings
        self.sounds = Sounds(lambda: self.settings)
        self._compositor = Compositor(self.ctx)
        self.input = InputHandler(self)
        self.push_handlers(self.input)
        self._follow_settings()

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def push(self, screen: Screen) -> None:
        """Put a screen on top, over the last one's cover if that has secrets to hide."""
        if cover := self.screens and self.top.cover():
            self.toasts = []  # They may speak of what is being covered.
            self._restack([*self.screens, cover])
        self._restack([*self.screens, screen])

    def remove(self, screen: Screen) -> None:
        self._restack([other for other in self.screens if other is not screen])

    def show(self, *screens: Screen) -> None:
        """Replace the whole stack."""
        self._restack(list(screens))

    def abandon_screens(self) -> None:
        """Drop all screens after an error, when none can be trusted even to tidy up."""
        self.screens = []
        self.ctx.screen.use()
        self.ctx.screen.scissor = None

    def toast(self, text: str, *, warning: bool = False) -> None:
        """Show a line that goes away by itself."""
        toast = Toast(text, warning)
        self.toasts = [*(other for other in self.toasts if other != toast), toast][-_MOST_TOASTS:]
        clock.unschedule(self._drop_toasts)
        clock.schedule_once(self._drop_toasts, toast.seconds)
        self.repaint()

    def change_settings(self, **changes: Any) -> None:
        self.use_settings(replace(self.settings, **changes))

    def use_settings(self, settings: Settings) -> None:
        self.settings = settings
        try:
            self._settings_file.save(settings)
        except OSError as error:
            self.toast(say("settings.not_saved", cause=error.strerror), warning=True)
        self._follow_settings()

    def key_for(self, command: str) -> str:
        """Return the name of a command's key, which is empty if it has none."""
        return bindings(self.settings.keys)[command]

    def commands(self) -> dict[str, Callback]:
        """Return the commands that work on every screen."""
        return {
            "next_control": lambda: self.top.tree.step_focus(1),
            "full_screen": lambda: self.change_settings(full_screen=not self.settings.full_screen),
        }

    @property
    def bounds(self) -> Box:
        return Box(0, 0, *(max(1, side) for side in self.get_framebuffer_size()))

    @property
    def metrics(self) -> theme.Metrics:
        """The interface's scale, which follows the window's size and the screen's density."""
        growth = max(1, min(self.width / _DESIGN[0], self.height / _DESIGN[1]))
        growth = max(0.25, min(growth, self.width / SMALLEST[0], self.height / SMALLEST[1]))
        return theme.Metrics(int(growth * 20) / 20 * self._density, self.settings.text_size / 100)

    def to_pixels(self, x: float, y: float) -> tuple[int, int]:
        return round(x * self._density), round((self.height - y) * self._density)

    def to_window(self, x: int, y: int) -> tuple[float, float]:
        return x / self._density, self.height - y / self._density

    def repaint(self) -> None:
        """Ask for a frame in which the widgets may look different."""
        self._wants_paint = True
        self.redraw()

    def redraw(self) -> None:
        self._wants_frame = True
        self.wake()

    def wake(self, delay: float = 0) -> None:
        """Give the top screen a tick soon."""
        if not self._frame_due and not self.closed:
            self._frame_due = True
            clock.schedule_once(self.frame, delay)

    def frame(self, _seconds: float = 0) -> None:
        """Tick the top screen, draw if need be, and ask for another frame while the screen is busy."""
        clock.unschedule(self.frame)
        self._frame_due = True
        now = time.perf_counter()
        seconds = _FRAME if self._busy_since is None else min(now - self._busy_since, _LONGEST_TICK)
        try:
            self._busy_since = now if self.advance(seconds) else None
            if self._wants_frame and not self.closed:
                self.switch_to()
                self.on_draw()
                self.flip()
        finally:
            self._frame_due = False
        if self._busy_since is not None or self._wants_frame:
            self.wake(max(0, now + _FRAME - time.perf_counter()))

    def advance(self, seconds: float) -> bool:
        """Tick the top screen, and return whether there may be more to do."""
        if not self.screens:
            return False
        ticked = self.top
        is_busy = ticked.tick(seconds)
        self._follow_screens_with_sound()
        return is_busy or self.screens[-1:] != [ticked]

    def on_draw(self) -> None:
        shown = self._shown()
        if self._wants_paint:
            self.input.update_hover()
            self._compositor.show(self._painted(shown).commands, self.bounds[2:])
        self._wants_frame = self._wants_paint = False
        self.clear()
        if shown:
            shown[0].draw()
        self.default_camera.use()
        self._compositor.draw()

    def on_resize(self, width: int, height: int) -> None:
        if not self.fullscreen:
            self._size_to_save = width, height
            clock.unschedule(self._save_size)
            clock.schedule_once(self._save_size, _RESIZE_REST)
        self._refresh_all()

    def on_activate(self) -> None:
        # On X11, pyglet ignores the next press of a key that came up while the window was away, as F11 does.
        getattr(self, "pressed_keys", set()).clear()

    def on_expose(self) -> None:
        self.redraw()

    def close(self) -> None:
        self.remove_handlers(self.input)
        self._restack([])
        self.sounds.stop_background()
        for timer in (self.frame, self._drop_toasts, self._save_size):
            clock.unschedule(timer)
        self._save_size()
        super().close()

    @property
    def _density(self) -> float:
        return self.bounds.width / max(1, self.width)

    def _shown(self) -> list[Screen]:
        """Return the top screen, and any that show through it."""
        first = max((index for index, screen in enumerate(self.screens) if not screen.overlay), default=0)
        return self.screens[first:]

    def _painted(self, shown: list[Screen]) -> WidgetCanvas:
        canvas = WidgetCanvas(self.bounds, self.metrics)
        for screen in shown:
            if screen.overlay and screen.dims:
                canvas.fill(self.bounds, _SCRIM)
            screen.tree.paint(canvas)
        if self.toasts:
            paint_toasts(canvas, self.toasts, self.top.headroom if shown else 0)
        if shown and self.input.tip_due and (tipped := self.top.tree.tipped):
            paint_tip(canvas, tipped.tip, visible_part(tipped))
        return canvas

    def _restack(self, screens: list[Screen]) -> None:
        self.input.interrupt()
        # A screen may rebuild itself when it loses the pointer, so it must still be on the stack.
        for screen in self.screens:
            screen.release_pointer()
        before, self.screens = self.screens, screens
        for screen in before:
            if screen not in screens:
                screen.removed()
        if screens and before[-1:] != screens[-1:]:
            screens[-1].refresh()
            screens[-1].entered()

    def _follow_screens_with_sound(self) -> None:
        if from_top := self.screens[::-1]:
            music = next(filter(None, (screen.music() for screen in from_top)), "menu")
            ambience = next(filter(None, (screen.ambience() for screen in from_top)), None)
            self.sounds.set_background(music, ambience)

    def _follow_settings(self) -> None:
        if self.settings.full_screen != self.fullscreen and not self.headless:
            self.set_fullscreen(self.settings.full_screen)
        self._refresh_all()

    def _refresh_all(self) -> None:
        for screen in self.screens:
            screen.refresh()

    def _drop_toasts(self, _seconds: float) -> None:
        self.toasts = []
        self.repaint()

    def _save_size(self, _seconds: float = 0) -> None:
        if self._size_to_save:
            save_size(self._size_file, self._size_to_save)
