"""Finds maps and projects among the other files in a folder."""

import os
from pathlib import Path

MAP_SUFFIXES = (".tmx", ".tmj")
PROJECT_SUFFIX = ".tiled-project"
ARCHIVE_SUFFIXES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz")

PACK_MARKER = ".rattenkrieg-pack"
"""An empty file at the top of a folder that came out of a zip."""

DEPTHS = ("*", "*/*", "*/*/*")
"""Patterns for a folder's files, deep enough for a project that was unzipped into a folder of its own."""


def is_mac_metadata(path: Path) -> bool:
    """Return whether this is the `._NAME` twin that macOS gives a file in zips and on memory sticks."""
    return path.name.startswith("._")


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def pack_around(path: Path) -> Path | None:
    """Return the unpacked zip that a file is in, if it is in one."""
    parents = Path(os.path.normpath(path.absolute())).parents
    return next((folder for folder in reversed(parents) if os.path.lexists(folder / PACK_MARKER)), None)


def is_folder(path: Path) -> bool:
    # Unlike Path.is_dir, this is False for a name that is too long.
    return os.path.isdir(path)  # noqa: PTH112


def maps_in(folder: Path, pattern: str = "*") -> list[Path]:
    return _files(folder, pattern, MAP_SUFFIXES)


def zips_in(folder: Path) -> list[Path]:
    return _files(folder, "*", (".zip",))


def projects_in(folder: Path) -> list[Path]:
    return _files(folder, "*", (PROJECT_SUFFIX,))


def _files(folder: Path, pattern: str, suffixes: tuple[str, ...]) -> list[Path]:
    return sorted(
        path for path in folder.glob(pattern) if path.suffix.lower() in suffixes and not is_mac_metadata(path)
    )
