"""The scenarios that come with the game."""

import os
import re
from pathlib import Path

from game.resources import MAPS
from game.tiled.names import canonical

_LATER_PART = re.compile(r".*_part\d+")


def built_in_scenarios() -> tuple[str, ...]:
    """A name for each map in `maps/`. A campaign's later parts, `NAME_part2` and on, are reached through its first."""
    return tuple(sorted(path.stem for path in MAPS.glob("*.tmx") if not _LATER_PART.fullmatch(path.stem)))


def scenario_path(source: str | os.PathLike[str]) -> Path:
    """The file of a built-in scenario, or else `source` as a path."""
    if isinstance(source, str) and canonical(source) in built_in_scenarios():
        return MAPS / f"{canonical(source)}.tmx"
    return Path(source)
