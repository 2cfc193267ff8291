"""Takes the window's mouse and key events to the top screen."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from pyglet import clock

from game.commands import bindings
from game.settings import Settings
from game.ui.kit.area import Area
from game.ui.kit.controls import Callback
from game.ui.kit.keys import REPEATING, key_name
from game.ui.kit.text_field import TextField
from game.ui.kit.tree import WidgetTree
from game.ui.kit.widget import Widget

_TIP_DELAY, _REPEAT_DELAY, _REPEAT_INTERVAL = 0.35, 0.35, 0.06
_PASTE = ("Ctrl+V", "Shift+Insert")


class InputScreen(Protocol):
    """What input needs of a `Screen`."""

    owns_keyboard: bool

    @property
    def tree(self) -> WidgetTree: ...
    def commands(self) -> Mapping[str, Callback]: ...
    def intercept(self, key: str | None) -> bool: ...
    def refresh(self) -> None: ...


class InputWindow(Protocol):
    """What input needs of the `Window`."""

    settings: Settings
    clipboard: str

    @property
    def screens(self) -> Sequence[InputScreen]: ...
    @property
    def top(self) -> InputScreen: ...
    def commands(self) -> Mapping[str, Callback]: ...
    def to_pixels(self, x: float, y: float) -> tuple[int, int]: ...
    def repaint(self) -> None: ...
    def wake(self) -> None: ...


class InputHandler:
    """Handles the window's mouse and key events, the delay before a tip, and the repeating of held keys."""

    def __init__(self, window: InputWindow) -> None:
        self._window = window
        self._pointer: tuple[int, int] | None = None
        """Where the mouse is; nothing once it has left, or while the keyboard is in use."""
        self.modifiers = 0
        """Shift, Ctrl and so on, as they were at the last mouse press."""
        self.tip_due = False
        self._still_since_a_click = False
        """What then comes to lie under the pointer was not asked about, and its tip would only hide things."""

    def on_mouse_motion(self, x: float, y: float, *_: float) -> None:
        self._pointer, self._still_since_a_click = self._window.to_pixels(x, y), False
        if control := self._hover():
            control.point(*self._pointer)
        self._window.wake()

    def on_mouse_leave(self, *_: float) -> None:
        self._pointer = None
        self._hover()

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self._pointer, self.modifiers = self._window.to_pixels(x, y), modifiers
        screen, self._still_since_a_click = self._window.top, True
        self.interrupt()
        if not screen.intercept(None):
            screen.tree.press(*self._pointer, button)
            self._after_input(screen, screen.tree.pressed)
        self._window.repaint()

    def on_mouse_drag(self, x: float, y: float, *_: float) -> None:
        self._pointer, screen = self._window.to_pixels(x, y), self._window.top
        if pressed := screen.tree.pressed:
            pressed.drag(*self._pointer)
            self._after_input(screen, pressed)

    def on_mouse_release(self, x: float, y: float, button: int, _modifiers: int) -> None:
        screen = self._window.top
        pressed = screen.tree.pressed
        screen.tree.release(*self._window.to_pixels(x, y), button)
        self._after_input(screen, pressed)

    def on_mouse_scroll(self, x: float, y: float, _across: float, clicks: float) -> None:
        self._pointer = self._window.to_pixels(x, y)
        self._window.top.tree.wheel(*self._pointer, clicks)
        self._window.repaint()

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        if key := key_name(symbol, modifiers):
            self.interrupt()
            if key.rpartition("+")[2] in REPEATING:
                clock.schedule_once(self._repeat, _REPEAT_DELAY, key)
            self._press(key)
        return True  # Or pyglet would close the window on Esc.

    def on_key_release(self, *_: int) -> None:
        clock.unschedule(self._repeat)

    def on_deactivate(self) -> None:
        clock.unschedule(self._repeat)

    def on_text(self, text: str) -> None:
        screen = self._window.top
        if isinstance(field := screen.tree.focused, TextField):
            field.type(text)
            screen.refresh()

    def interrupt(self) -> None:
        """Put away the tip, and stop a held key from repeating."""
        self.tip_due = False
        clock.unschedule(self._show_tip)
        clock.unschedule(self._repeat)

    def update_hover(self) -> None:
        """Find what is under the pointer again, since the widgets may have moved."""
        if self._pointer and self._window.screens and not self._window.top.tree.pressed:
            self._hover()

    def _hover(self) -> Widget | None:
        tree = self._window.top.tree
        before, tipped = tree.interaction, tree.tipped and tree.tipped.key
        control = tree.point(self._pointer)
        if tipped != (tree.tipped and tree.tipped.key) and not self._still_since_a_click:
            self._await_tip()
        elif before != tree.interaction:
            self._window.repaint()
        return control

    def _after_input(self, screen: InputScreen, widget: Widget | None) -> None:
        """Rebuild the screen after a control was used. An `Area` is used too often, so there the screen decides."""
        if widget and not isinstance(widget, Area):
            screen.refresh()
        self._window.wake()

    def _press(self, key: str) -> None:
        screen = self._window.top
        if not screen.intercept(key):
            tree = screen.tree
            focused = tree.focused
            if key in _PASTE and isinstance(focused, TextField):
                focused.paste(self._window.clipboard)
            elif key == "Ctrl+C" and isinstance(focused, TextField) and focused.value:
                self._window.clipboard = focused.value
            elif focused and screen.owns_keyboard and key == "Esc":
                tree.focus(None)
            elif focused and tree.navigate(key):
                pass
            elif not self._command(screen, key) and not screen.owns_keyboard:
                tree.navigate(key)
            if tree.focused and tree.focused is not focused:
                self._pointer = None
                tree.rest_pointer()
                self._await_tip()
        screen.refresh()

    def _command(self, screen: InputScreen, key: str) -> bool:
        actions = {**self._window.commands(), **screen.commands()}
        for command, bound in bindings(self._window.settings.keys).items():
            if bound == key and command in actions:
                actions[command]()
                return True
        return False

    def _repeat(self, _seconds: float, key: str) -> None:
        clock.schedule_once(self._repeat, _REPEAT_INTERVAL, key)
        self._press(key)

    def _await_tip(self) -> None:
        self.tip_due = False
        clock.unschedule(self._show_tip)
        clock.schedule_once(self._show_tip, _TIP_DELAY)
        self._window.repaint()

    def _show_tip(self, _seconds: float) -> None:
        self.tip_due = True
        self._window.repaint()
