"""Notices when a map is saved."""

import os
from collections.abc import Iterable
from pathlib import Path

_Stamp = tuple[int, int, int] | None


class SaveWatcher:
    """Polls a map's files for changes."""

    def __init__(self, path: Path) -> None:
        self._seen = {path: _stamp(path)}
        self._settling = False

    def also_watch(self, paths: Iterable[Path]) -> None:
        """Watch these files too: the map's tilesets, templates and later parts, as they become known."""
        self._seen |= {path: _stamp(path) for path in paths if path not in self._seen}

    def saved(self) -> bool:
        """Return whether the files have changed and then looked the same twice running, so that a save can finish."""
        now = {path: _stamp(path) for path in self._seen}
        changed = now != self._seen
        settled = self._settling and not changed
        self._seen, self._settling = now, changed
        return settled


def _stamp(path: Path) -> _Stamp:
    try:
        found = os.stat(path)  # noqa: PTH116
    except (OSError, ValueError):
        return None
    return found.st_mtime_ns, found.st_size, found.st_ino
