"""Handles an unexpected error: saves the game, writes a report, and says where both are."""

import platform
import traceback
from collections.abc import Mapping
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from game.text import say
from game.ui.kit import Button, Callback, Label, Modal, Widget, theme
from game.ui.navigation import AppNavigator

if TYPE_CHECKING:
    from game.saves.autosave import Autosaver


class CrashScreen(Modal):
    """The message after a crash, with ways to the main menu and out."""

    def __init__(self, app: AppNavigator, message: str) -> None:
        super().__init__(app.window)
        self._app, self._message = app, message

    def commands(self) -> Mapping[str, Callback]:
        return {}

    def build(self) -> Widget:
        buttons = [
            Button(say("ui.menu.quit"), self._app.quit),
            Button(say("ui.menu.main_menu"), self._app.show_menu, skin=theme.PRIMARY, default=True),
        ]
        return self.framed(say("ui.crash.title"), Label(self._message), buttons=buttons, width=640)


def report_crash(error: Exception, reports: Path, autosaver: "Autosaver | None") -> str:
    """Save the game, write a report into a folder, and return a message that says where both are."""
    return "\n\n".join([say("ui.crash.text"), *_rescue(autosaver), _report(reports, error)])


def _rescue(autosaver: "Autosaver | None") -> list[str]:
    if autosaver is None:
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
