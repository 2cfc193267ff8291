"""The dialogs that list a map's faults, and that ask where Tiled is."""

from collections.abc import Sequence
from pathlib import Path

from game.text import say
from game.tiled import Fault, Severity
from game.ui.kit import Button, Callback, Label, Modal, TextField, Widget, Window, theme
from game.workshop import WorkshopError
from game.workshop.project import remember_tiled

_LONGEST_PATH = 400
_MOST_SHOWN = 30
_COLOURS = {Severity.ERROR: theme.TEXT, Severity.WARNING: theme.DIM}


class FaultList(Modal):
    """Lists why a map cannot be played."""

    def __init__(self, window: Window, path: Path, faults: Sequence[Fault], advice: str | None = None) -> None:
        super().__init__(window)
        self._path, self._faults, self._advice = path, faults, advice

    def build(self) -> Widget:
        hidden = len(self._faults) - _MOST_SHOWN
        return self.framed(
            say("workshop.faults.title", name=self._path.name),
            Label(self._advice, colour=theme.BRASS) if self._advice else None,
            *(Label(str(fault), colour=_COLOURS[fault.severity]) for fault in self._faults[:_MOST_SHOWN]),
            Label(say("workshop.render.more_faults", count=hidden), theme.NOTE) if hidden > 0 else None,
            buttons=[Button(say("ui.ok"), self.close, skin=theme.PRIMARY, default=True, min_width=90)],
            width=680,
        )


class LocateTiledDialog(Modal):
    """Takes a typed or dropped path, remembers it, and then calls `retry`."""

    def __init__(self, window: Window, cause: str, retry: Callback) -> None:
        super().__init__(window)
        self._cause, self._retry = cause, retry
        self._path = self._problem = ""

    def build(self) -> Widget:
        hint = say("workshop.locate.placeholder")
        return self.framed(
            say("workshop.locate.title"),
            Label(f"{self._cause} {say('workshop.locate.how')}"),
            TextField(self._path, self.set_path, placeholder=hint, limit=_LONGEST_PATH, id="tiled_path"),
            Label(self._problem, colour=theme.DANGER) if self._problem else None,
            buttons=[
                Button(say("ui.cancel"), self.close, min_width=90),
                Button(say("workshop.locate.open"), self._accept, skin=theme.PRIMARY, default=True, id="use_tiled"),
            ],
            width=600,
        )

    def set_path(self, path: str) -> None:
        # Enter reaches the field as empty text, and must not wipe the problem that it has just found.
        if path != self._path:
            self._path, self._problem = path, ""
            self.refresh()

    def _accept(self) -> None:
        try:
            if self._path.strip():
                remember_tiled(self._path)
        except WorkshopError as error:
            self._problem = str(error)
        else:
            self.close()
            self._retry()
