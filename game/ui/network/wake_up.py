"""Wakes the window's thread from the network's, so that a window which waits for a person can sleep."""

from collections.abc import Callable
from threading import Event

import pyglet


class WakeUp(pyglet.event.EventDispatcher):
    """A callable for any thread, which has `callback` run on the window's. Calls close together count as one."""

    def __init__(self, callback: Callable[[], object]) -> None:
        self._callback: Callable[[], object] | None = callback
        self._posted = Event()

    def __call__(self) -> None:
        if not self._posted.is_set():
            self._posted.set()
            pyglet.app.platform_event_loop.post_event(self, "on_wake_up")

    def cancel(self) -> None:
        """Never run the callback again, even for a call that has been made already."""
        self._callback = None

    def on_wake_up(self) -> None:
        self._posted.clear()
        if self._callback:
            self._callback()


WakeUp.register_event_type("on_wake_up")
