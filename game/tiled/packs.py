"""Unpacks a pack: a zip of a map with all that it needs, whoever made it."""

import os
import shutil
import stat
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.tiled import limits
from game.tiled.faults import UnreadableMap
from game.tiled.folders import MAP_SUFFIXES, PACK_MARKER, is_mac_metadata

_CANNOT_UNPACK = (OSError, EOFError, ValueError, RuntimeError, BadZipFile, zlib.error, struct.error)
_END_RECORD = b"PK\x05\x06"
_LONGEST_END_RECORD = 22 + 2**16
_LARGEST_INDEX = 2 * 2**20


@contextmanager
def unpacked(archive: Path) -> Iterator[Path]:
    """Yield a temporary folder that holds a pack's files. Raises `UnreadableMap`."""
    with TemporaryDirectory(prefix="rattenkrieg-") as temporary:
        yield unpack(archive, Path(temporary) / archive.name)


def unpack(archive: Path, folder: Path) -> Path:
    """Unpack a zip that has a map into `folder`, which must be new, and return that.

    The folder is marked as a pack, so that its maps can name no file outside it. If this raises `UnreadableMap`,
    nothing is left.
    """
    try:
        _check_index_size(archive)
        with ZipFile(archive) as zipped:
            members = _checked_members(zipped, archive.name)
            folder.mkdir(parents=True)
            try:
                (folder / PACK_MARKER).touch()
                for member in members:
                    zipped.extract(member, folder)
            except BaseException:
                shutil.rmtree(folder, ignore_errors=True)
                raise
    except _CANNOT_UNPACK as error:
        raise UnreadableMap(
            "pack_damaged", name=archive.name, cause=getattr(error, "strerror", None) or error
        ) from None
    return folder


def _too_large(name: str) -> UnreadableMap:
    return UnreadableMap("pack_too_large", name=name, files=limits.PACK_FILES, megabytes=limits.PACK_MEGABYTES)


def _check_index_size(archive: Path) -> None:
    """Refuse a huge list of files by its stated size, since `ZipFile` reads it all before it can be counted."""
    with archive.open("rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - _LONGEST_END_RECORD))
        _, found, record = file.read().rpartition(_END_RECORD)
    if found and struct.unpack_from("<I", record, 8)[0] > _LARGEST_INDEX:
        raise _too_large(archive.name)


def _checked_members(zipped: ZipFile, name: str) -> list[ZipInfo]:
    """Return the files worth unpacking, each renamed to the path that it should have."""
    members = []
    for member in zipped.infolist():
        path = PureWindowsPath(written := member.filename)
        if path.anchor or ".." in path.parts or stat.S_ISLNK(member.external_attr >> 16):
            raise UnreadableMap("pack_entry_outside", name=name, entry=written)
        if path.parts and not written.endswith(("/", "\\")) and not is_mac_metadata(Path(path.name)):
            member.filename = path.as_posix()
            members.append(member)
    if len(members) > limits.PACK_FILES or sum(each.file_size for each in members) > limits.PACK_MEGABYTES * 2**20:
        raise _too_large(name)
    # Python unpacks the other methods a whole block at a time, however large that turns out to be.
    if any(each.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for each in members):
        raise UnreadableMap("pack_compression", name=name)
    if not any(each.filename.lower().endswith(MAP_SUFFIXES) for each in members):
        raise UnreadableMap("pack_without_map", name=name)
    return members
