"""Unpacks a zipped map or project."""

import lzma
import shutil
import zlib
from pathlib import Path
from zipfile import BadZipFile, ZipFile, ZipInfo

from game.text import say
from game.tiled.folders import MAP_SUFFIXES, is_mac_metadata
from game.workshop import WorkshopError

MOST_FILES = 2000
MOST_MEGABYTES = 200

_CANNOT_UNPACK = (OSError, EOFError, ValueError, RuntimeError, BadZipFile, zlib.error, lzma.LZMAError)


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def unpack(archive: Path, folder: Path) -> Path:
    """Unpack a zip that has a map into `folder`, which must be new, and return that. On failure, nothing is left."""
    try:
        # macOS writes names in UTF-8 without saying so.
        with ZipFile(archive, metadata_encoding="utf-8") as zipped:
            members = _checked_members(zipped, archive.name)
            folder.mkdir(parents=True)
            try:
                zipped.extractall(folder, members)  # which keeps every path inside the folder
            except BaseException:
                shutil.rmtree(folder, ignore_errors=True)
                raise
    except _CANNOT_UNPACK as error:
        cause = getattr(error, "strerror", None) or error
        raise WorkshopError(say("workshop.zip.cannot_unpack", name=archive.name, cause=cause)) from error
    return folder


def _checked_members(zipped: ZipFile, name: str) -> list[ZipInfo]:
    members = [each for each in zipped.infolist() if not each.is_dir() and not is_mac_metadata(Path(each.filename))]
    if len(members) > MOST_FILES or sum(each.file_size for each in members) > MOST_MEGABYTES * 2**20:
        raise WorkshopError(say("workshop.zip.too_large", name=name, files=MOST_FILES, megabytes=MOST_MEGABYTES))
    if not any(each.filename.lower().endswith(MAP_SUFFIXES) for each in members):
        raise WorkshopError(say("workshop.zip.no_map", name=name))
    return members
