"""Lets files be dropped on a window, which arcade and pyglet between them do not quite do."""

from typing import Any

import arcade


class WindowWithDrops(arcade.Window):
    """It sends `on_file_drop`."""

    def _create(self) -> None:
        # arcade does not pass on pyglet's `file_drops`, which must be set before the system's window is made.
        self._file_drops = True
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
