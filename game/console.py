"""The standard streams: UTF-8 when they are redirected, and a message box when Windows shows no console."""

import ctypes
import io
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr

from game.text import say

_ERROR_ICON, _IN_FRONT = 0x10, 0x10000
_FRAMES_SHOWN = 4


def redirect_in_utf8() -> None:
    """Write pipes and files in UTF-8. Windows would use a code page that lacks most alphabets."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace")


@contextmanager
def failure_shown() -> Iterator[None]:
    """Show why the program fails in a message box, if no console will be left to read it in."""
    written = io.StringIO()
    # With no arguments it may have been double-clicked, and then its console closes as it ends.
    unseen = sys.stderr is None or (sys.stderr.isatty() and not sys.argv[1:])
    try:
        with redirect_stderr(sys.stderr or written):
            yield
    except SystemExit as end:
        message = end.code if isinstance(end.code, str) else written.getvalue()
        if unseen and end.code and message:
            show_message_box(message)
        raise
    except Exception:
        if unseen:
            show_message_box(f"{say('ui.crash.text')}\n\n{traceback.format_exc(-_FRAMES_SHOWN)}")
        raise


def show_message_box(message: str) -> None:
    """Wait for the player to read it. Only Windows starts the game without a lasting console."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, say("ui.title"), _ERROR_ICON | _IN_FRONT)
