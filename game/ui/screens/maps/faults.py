"""The dialog that lists why a map cannot be played."""

from collections.abc import Sequence
from pathlib import Path

from game.text import say
from game.tiled import Fault, Severity
from game.ui.kit import Button, Label, Modal, Widget, Window, theme

_MOST_SHOWN = 30
_COLOURS = {Severity.ERROR: theme.TEXT, Severity.WARNING: theme.DIM}


class FaultList(Modal):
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
