"""Works out which map a source means: a built-in scenario's name, a map, a Tiled project or a folder."""

import os
import re
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath

from game.content.sides import Side
from game.resources import MAPS
from game.tiled.faults import FaultLog, UnreadableMap
from game.tiled.folders import DEPTHS, PROJECT_SUFFIX, is_folder, maps_in
from game.tiled.limits import QuotaTracker
from game.tiled.names import canonical

_LATER_PART = re.compile(r".*_part\d.*")
_MOST_READ = 60
"""How many of a folder's maps are looked into, which bounds the wait when someone drops a huge folder."""


def built_in_scenarios() -> tuple[str, ...]:
    """Return a name for each map in `maps/`, except a campaign's later parts: `NAME_part2`, `NAME_part2_lost`…."""
    return tuple(sorted(path.stem for path in MAPS.glob("*.tmx") if not _LATER_PART.fullmatch(path.stem)))


def scenario_path(source: str | os.PathLike[str]) -> Path:
    """Return a built-in scenario's file, the first part of a folder's one battle, or else `source` as a path."""
    if isinstance(source, str) and canonical(source) in built_in_scenarios():
        return MAPS / f"{canonical(source)}.tmx"
    battles = battles_in(Path(source)) if source else []
    return battles[0] if len(battles) == 1 else Path(source)


def battles_in(path: Path) -> list[Path]:
    """Return the first part of each battle in a folder or a project, looking deeper only if there is no map."""
    folder = path.parent if path.suffix.lower() == PROJECT_SUFFIX and os.path.lexists(path) else path
    if not is_folder(folder):
        return []
    maps = next(filter(None, (maps_in(folder, depth) for depth in DEPTHS)), [])[:_MOST_READ]
    later = {_identity(part) for each in maps for part in parts_after(each)} if len(maps) > 1 else set()
    # Parts that form a loop have no first. Any of them will report it.
    return [each for each in maps if _identity(each) not in later] or maps[:1]


def next_parts(properties: Mapping[str, str]) -> dict[Side | None, str]:
    """Return the file that a map's properties name after each outcome from which the campaign goes on."""
    named = {
        winner: properties.get(f"next_if_{winner or 'draw'}", properties.get("next", "none"))
        for winner in (*Side, None)
    }
    # Tiled may store what is typed into a file property as a path.
    return {winner: file for winner, file in named.items() if canonical(PureWindowsPath(file).name) != "none"}


def _identity(path: Path) -> str:
    """Return a key for a file that ignores letter case, as Windows and macOS do."""
    return os.path.abspath(path).casefold()  # noqa: PTH100 (`resolve` can raise)


def read_properties(path: Path) -> Mapping[str, str]:
    """Return a map's own properties, without reading the rest of it. A map that cannot be read has none."""
    # Late, so that a menu can name the scenarios without the whole reader.
    from game.tiled.normalise.files import Files
    from game.tiled.normalise.project import Project
    from game.tiled.normalise.properties import Properties

    files = Files(QuotaTracker())
    try:
        root = files.element(path, "map")
        return Properties(root, Project(), FaultLog(path.name), files.quotas).of(root)
    except UnreadableMap:
        return {}


def parts_after(path: Path) -> list[Path]:
    """Return the files of the parts that can follow a map directly."""
    from game.tiled.normalise.files import Files

    try:
        return [Files(QuotaTracker()).link(path, reference) for reference in next_parts(read_properties(path)).values()]
    except UnreadableMap:
        return []
