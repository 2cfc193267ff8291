"""An arcade window whose events mean the same on Windows, macOS and X11, where pyglet's differ."""

import sys
from typing import Any

import arcade
import pyglet
from pyglet.window import key, mouse

from game.ui.kit.keys import MAC_KEYS, PC_KEYS, hot_key_symbol

SYSTEM: str = sys.platform
_X11_KEYCODE_OFFSET = 8


class SystemWindow(arcade.Window):
    """Corrects pyglet's keys, clicks and wheel before they are dispatched, and sends `on_file_drop`."""

    _us_key: str | None = None
    """What a US keyboard has at the place of the latest key event."""
    _mouse_scale: float = 1
    _ctrl_click = False
    _headless_clipboard = ""

    @property
    def clipboard(self) -> str:
        """The text on the system's clipboard. Assign to it to copy."""
        return self._headless_clipboard if self.headless else self.get_clipboard_text()

    @clipboard.setter
    def clipboard(self, text: str) -> None:
        if self.headless:
            self._headless_clipboard = text
        else:
            self.set_clipboard_text(text)

    def set_fullscreen(self, fullscreen: bool = True, *args: Any, **kwargs: Any) -> None:
        if not self.fullscreen:
            # pyglet comes back to the size that was last asked for, not the one that the player dragged it to.
            self._requested_width, self._requested_height = self.size
        super().set_fullscreen(fullscreen, *args, **kwargs)

    def dispatch_event(self, *event: Any) -> None:
        match event:
            case "on_key_press", symbol, modifiers:
                us_key = _current_mac_key() if SYSTEM == "darwin" else self._us_key
                event = "on_key_press", hot_key_symbol(symbol, us_key), modifiers
            case "on_mouse_press" | "on_mouse_release" as name, x, y, mouse.LEFT, held if SYSTEM == "darwin":
                if name == "on_mouse_press":  # Ctrl may be let go before the button is.
                    self._ctrl_click = bool(held & key.MOD_CTRL)
                if self._ctrl_click:
                    event = name, x, y, mouse.RIGHT, held & ~key.MOD_CTRL
            case "on_mouse_scroll", x, y, across, up if SYSTEM == "darwin":
                event = "on_mouse_scroll", x, y, across, -up  # pyglet flips it, as it must a movement of the mouse.
            case "on_mouse_scroll", x, y, across, up if SYSTEM == "win32":
                # Of all the mouse events, pyglet leaves only this one in pixels.
                event = "on_mouse_scroll", x / self._mouse_scale, y / self._mouse_scale, across, up
        super().dispatch_event(*event)

    if sys.platform == "win32":

        def _event_key(self, message: int, virtual_key: int, details: int) -> int | None:
            # The ninth bit marks the media keys and others, which share their scan codes with letters.
            self._us_key = PC_KEYS.get(details >> 16 & 0x1FF)
            return super()._event_key(message, virtual_key, details)

        _event_key._platform_event_data = arcade.Window._event_key._platform_event_data

    def _event_text_symbol(self, event: Any) -> Any:
        """On X11, pyglet calls this with each key event."""
        self._us_key = PC_KEYS.get(event.xkey.keycode - _X11_KEYCODE_OFFSET)
        return super()._event_text_symbol(event)

    def _create(self) -> None:
        # arcade does not pass on pyglet's `file_drops`, which must be set before the system's window is made.
        self._file_drops = True
        self._clipboard_str = None  # On X11, the old window's claim to the clipboard has ended with it.
        super()._create()

    def _event_drag_enter(self, event: Any) -> None:
        """On X11, a drag that offers three formats or fewer lists them in the message itself, and pyglet 2.1 raises."""
        source, flags, *formats = event.xclient.data.l
        x11: Any = self
        if flags & 1:
            super()._event_drag_enter(event)
        else:
            files = x11._xdnd_atoms["text/uri-list"]
            x11._xdnd_source, x11._xdnd_version = source, flags >> 24
            x11._xdnd_format = files if files in formats else None


def _current_mac_key() -> str | None:
    cocoa_loop: Any = pyglet.app.platform_event_loop
    event = cocoa_loop.NSApp.currentEvent()
    return MAC_KEYS.get(event.keyCode()) if event else None
