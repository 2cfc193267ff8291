"""After an error that nobody expected: save the game, write a report, and say where both are."""

import platform
import sys
import traceback
from collections.abc import Callable, Mapping
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from game.text import say
from game.ui.kit import Action, Button, Label, Modal, Widget, theme

if TYPE_CHECKING:
    from game.ui.app import App


class CrashScreen(Modal):
    def __init__(self, app: "App", message: str) -> None:
        super().__init__(app.window)
        self._app, self._message = app, message

    def commands(self) -> Mapping[str, Action]:
        return {}

    def build(self) -> Widget:
        buttons = [
            Button(say("ui.menu.quit"), self._app.quit),
            Button(say("ui.menu.main_menu"), self._app.show_menu, skin=theme.PRIMARY, default=True),
        ]
        return self.framed(say("ui.crash.title"), Label(self._message), buttons=buttons, width=640)


def survive(app: "App", work: Callable[[], object]) -> None:
    """Does the work. If it fails, the player is told in the window and on standard error."""
    try:
        work()
    except Exception as error:
        message = "\n\n".join([say("ui.crash.text"), *_rescue(app), _report(app.folder.reports, error)])
        app.end_game()
        if app.window.closed or any(isinstance(screen, CrashScreen) for screen in app.window.screens):
            raise SystemExit(message) from error
        print(message, file=sys.stderr)
        app.window.abandon_screens()
        app.window.show(CrashScreen(app, message))


def _rescue(app: "App") -> list[str]:
    if app.flow is None or (autosaver := app.flow.autosaver) is None:
        return []
    path = autosaver.flush()
    saved = [say("ui.crash.saved", path=path)] if path else []
    problems = [autosaver.problem] if autosaver.problem else []
    return saved + problems


def _report(folder: Path, error: Exception) -> str:
    about = f"rattenkrieg {version('rattenkrieg')}, Python {platform.python_version()}, {platform.platform()}"
    path = folder / f"error-{datetime.now():%Y%m%d-%H%M%S-%f}.txt"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path.write_text("".join([about, "\n\n", *traceback.format_exception(error)]), encoding="utf-8")
    except OSError as failure:
        return say("ui.crash.no_report", cause=failure.strerror, error=repr(error))
    return say("ui.crash.report", path=path)
