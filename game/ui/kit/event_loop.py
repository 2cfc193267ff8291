"""pyglet's event loop, made to sleep when idle and to raise its handlers' errors on every system."""

import sys
import traceback
from typing import Any

import pyglet

_TIMER_INTERVAL = 1 / 120
"""On some Macs pyglet polls its clock at the redraw interval, or every 0.1 ms if there is none."""


def run_event_loop() -> None:
    """Run until the window is closed, or raise the first error that one of the game's handlers meets.

    Windows and macOS call the handlers from inside a ctypes callback, where Python would only print the error.
    """
    loop, usual_hook = pyglet.app.event_loop, sys.unraisablehook
    errors: list[BaseException] = []

    def keep_error(unraisable: Any) -> None:
        if "calling ctypes callback" in (unraisable.err_msg or "") and _concerns_the_game(unraisable.exc_value):
            errors.append(unraisable.exc_value)
            loop.exit()
        else:
            usual_hook(unraisable)

    def stop_redrawing() -> None:
        pyglet.clock.unschedule(loop._redraw_windows)  # The window asks for a frame when it needs one.

    sys.unraisablehook = keep_error
    loop.push_handlers(on_enter=stop_redrawing)
    try:
        loop.run(_TIMER_INTERVAL)
    finally:
        sys.unraisablehook = usual_hook
        loop.remove_handlers(on_enter=stop_redrawing)
        stop_redrawing()
    if errors:
        raise errors[0]


def _concerns_the_game(error: BaseException) -> bool:
    """Return false for an error in pyglet's own callbacks, which it is used to surviving."""
    modules = (frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_tb(error.__traceback__))
    return isinstance(error, KeyboardInterrupt) or any(module.startswith("game.") for module in modules)
