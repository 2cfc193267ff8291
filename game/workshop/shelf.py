"""The user's own maps: those in their maps folder, and any others that they have made or opened."""

import json
import os
from contextlib import suppress
from itertools import islice
from pathlib import Path

from game.resources import MAPS
from game.saves import SaveFolder
from game.saves.files import write_whole

MAP_SUFFIXES = (".tmx", ".tmj")
MOST_MAPS = 60

_VERSION = 1
_MOST_REMEMBERED = 20
_DEPTHS = ("*", "*/*", "*/*/*")
"""Deep enough for a project that was unzipped into a folder of its own."""


def first_map_in(folder: Path) -> Path | None:
    """By name, so that a campaign's first part comes before `NAME_part2`."""
    return min((path for path in folder.glob("*") if path.suffix.lower() in MAP_SUFFIXES), default=None)


class MapShelf:
    def __init__(self, root: Path | None = None) -> None:
        root = root or SaveFolder().root
        self.folder = root / "maps"
        self._list = root / "opened_maps.json"

    def maps(self) -> list[Path]:
        """Those last opened first. A campaign's later parts are among them."""
        inside = (path for depth in _DEPTHS for path in sorted(self.folder.glob(depth)))
        found = dict.fromkeys([*self._remembered(), *(path for path in inside if path.suffix.lower() in MAP_SUFFIXES)])
        return list(islice(filter(os.path.isfile, found), MOST_MAPS))

    def remember(self, path: Path) -> None:
        """The list is a convenience, so failing to write it stops nothing."""
        path = Path(os.path.abspath(path))  # noqa: PTH100 (`resolve` would follow links)
        if not path.is_relative_to(MAPS):
            latest = list(dict.fromkeys([path, *self._remembered()]))[:_MOST_REMEMBERED]
            with suppress(OSError):
                self._list.parent.mkdir(parents=True, exist_ok=True)
                write_whole(self._list, json.dumps({"version": _VERSION, "maps": list(map(str, latest))}).encode())

    def free_folder(self, name: str) -> Path:
        """For a new project: `name`, or else `name_2` and so on."""
        candidates = (self.folder / (name if number == 1 else f"{name}_{number}") for number in range(1, 10_000))
        return next(path for path in candidates if not os.path.lexists(path))

    def _remembered(self) -> list[Path]:
        try:
            return [Path(path) for path in json.loads(self._list.read_bytes())["maps"]]
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            return []
