"""Stops the player from leaving a game unawares while its last actions are not on the disk."""

from functools import partial
from typing import TYPE_CHECKING

from game.text import say
from game.ui.kit import Answer, Callback, Dialog, Window, theme

if TYPE_CHECKING:
    from game.saves.autosave import Autosaver


class SaveGuard:
    """Holds a game's autosaver until all is saved or the player gives it up, even if a crash has ended the game."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._autosaver: Autosaver | None = None
        self._saved_by_name_at: int | None = None
        self._question: Dialog | None = None

    def protect(self, autosaver: "Autosaver | None") -> None:
        """Guard this game from now on, in place of the last."""
        self._autosaver, self._saved_by_name_at = autosaver, None

    def note_saved_by_name(self) -> None:
        """Count the game as safe until it next changes."""
        self._saved_by_name_at = self._autosaver.changes if self._autosaver else None

    def before(self, step: str, proceed: Callback, *, again: bool = False) -> None:
        """Try once more to save, then proceed or ask. `step` is `quit`, `leave` or `restart`."""
        if self._question in self._window.screens:
            self._question.close()
        autosaver = self._autosaver
        if autosaver:
            autosaver.flush()
        if not autosaver or not autosaver.problem or autosaver.changes == self._saved_by_name_at:
            proceed()
            return
        self._question = Dialog(
            self._window,
            say("saves.unsaved.title_again" if again else "saves.unsaved.title"),
            say("saves.unsaved.text", problem=autosaver.problem),
            Answer(say("ui.cancel")),
            Answer(say(f"saves.unsaved.{step}"), proceed, theme.GRAVE),
            Answer(say("saves.unsaved.try_again"), partial(self.before, step, proceed, again=True), theme.PRIMARY),
        )
        self._window.push(self._question)
