"""The user's own maps: those in their maps folder, and any others that they have made or opened."""

import json
import os
from contextlib import suppress
from itertools import islice
from pathlib import Path

from game.resources import MAPS
from game.saves import SaveFolder
from game.saves.files import write_atomically
from game.tiled.faults import FaultLog, MapError, UnreadableMap
from game.tiled.folders import DEPTHS, is_mac_metadata, maps_in, zips_in
from game.tiled.packs import unpack

MOST_MAPS = 60

_VERSION = 1
_MOST_REMEMBERED = 20


class MapLibrary:
    """Lists the user's maps, and makes room for new ones."""

    def __init__(self, root: Path | None = None) -> None:
        root = root or SaveFolder().root
        self.folder = root / "maps"
        self._list = root / "opened_maps.json"

    def maps(self) -> list[Path]:
        """Return the maps and packs, those last opened first. A campaign's later parts are among them."""
        opened = (path for path in self._remembered() if not is_mac_metadata(path))
        kept = (path for depth in DEPTHS for path in maps_in(self.folder, depth))
        found = dict.fromkeys([*opened, *zips_in(self.folder), *kept])
        return list(islice(filter(os.path.isfile, found), MOST_MAPS))

    def remember(self, path: Path) -> None:
        """Put a map at the head of the list. The list is a convenience, so failing to write it stops nothing."""
        path = Path(os.path.abspath(path))  # noqa: PTH100 (`resolve` would follow links)
        if not path.is_relative_to(MAPS):
            latest = list(dict.fromkeys([path, *self._remembered()]))[:_MOST_REMEMBERED]
            with suppress(OSError):
                self._list.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(self._list, json.dumps({"version": _VERSION, "maps": list(map(str, latest))}).encode())

    def free_folder(self, name: str) -> Path:
        """Return a folder for a new project: `name`, or else `name_2` and so on."""
        candidates = (self.folder / (name if number == 1 else f"{name}_{number}") for number in range(1, 10_000))
        return next(path for path in candidates if not os.path.lexists(path))

    def add_zip(self, archive: Path) -> Path:
        """Unpack a zip into a new folder among the maps, and return that folder. Raises `MapError`."""
        try:
            return unpack(archive, self.free_folder(archive.stem.strip(". ") or "map"))
        except UnreadableMap as fault:
            log = FaultLog(archive.name)
            log.refuse(fault)
            raise MapError(log.faults) from None

    def _remembered(self) -> list[Path]:
        try:
            return [Path(path) for path in json.loads(self._list.read_bytes())["maps"]]
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            return []
