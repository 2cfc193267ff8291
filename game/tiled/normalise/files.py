"""Opens the files that a map is made of, XML or JSON, within the limits."""

import json
import os
import posixpath
import unicodedata
from functools import cache, reduce
from pathlib import Path, PureWindowsPath
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from game.tiled import limits
from game.tiled.faults import FileLink, UnreadableMap
from game.tiled.folders import pack_around
from game.tiled.limits import Quota, QuotaTracker
from game.tiled.normalise.from_json import as_element

JSON_SUFFIXES = (".json", ".tmj", ".tsj", ".tj")
_UNMARKED_ZIP_ENCODINGS = ("cp850", "cp866", "utf-8")
_COMMAS_PER_MARK = 2
"""A number in a JSON list costs far less to hold than an element does."""


def linked(origin: Path, reference: str) -> Path:
    """Return the file that a path written in the file `origin` leads to."""
    return Path(os.path.normpath(origin.absolute().parent / reference.strip().replace("\\", "/")))


def is_file(path: Path) -> bool:
    # Unlike Path.is_file, this is False for a name that is too long or a folder that is closed to us.
    return os.path.isfile(path)  # noqa: PTH113


def _leaves(pack: Path, origin: Path, reference: str) -> bool:
    """Return whether a reference is absolute, or climbs out of the pack even to come back in."""
    written = PureWindowsPath(reference.strip())
    inside = linked(origin, ".").relative_to(pack).as_posix()
    return bool(written.anchor) or posixpath.normpath(f"{inside}/{written.as_posix()}").split("/")[0] == ".."


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _files_by_name(folder: Path) -> dict[str, Path]:
    """Return the files in a folder of a pack, under each name by which a map may call them.

    Letter case and the form of an accent do not count. Finder and Explorer do not say how they encode a zip's names,
    which then come out as code page 437, so it is left to the map's own spelling to pick the file.
    """
    paths = sorted(folder.glob("*"))
    misread = {
        _key(path.name.encode("cp437", "replace").decode(encoding, "replace")): path
        for path in paths
        for encoding in _UNMARKED_ZIP_ENCODINGS
    }
    return misread | {_key(path.name): path for path in paths}


def _refuse_declaration(*_: object) -> None:
    raise DefusedXmlException


class Files:
    """Reads one map's files, and counts them against its quotas."""

    def __init__(self, quotas: QuotaTracker) -> None:
        self.quotas = quotas
        self.wanted: list[Path] = []
        """Each file that has been asked for, there or not."""
        self.links: list[FileLink] = []
        self._pack_around = cache(pack_around)
        self._files_in = cache(_files_by_name)

    def link(self, origin: Path, reference: str) -> Path:
        """Return the file that `origin` names. In a pack, raise `UnreadableMap` unless that is in the pack too."""
        path = linked(origin, reference)
        if pack := self._pack_around(origin):
            if _leaves(pack, origin, reference):
                raise UnreadableMap("outside_pack", name=origin.name, path=reference)
            if not is_file(path):
                path = reduce(self._entry, path.relative_to(pack).parts, pack)
        self.wanted.append(path)
        self.links.append(FileLink(origin, reference, path))
        return path

    def _entry(self, folder: Path, name: str) -> Path:
        return (
            folder / name if os.path.lexists(folder / name) else self._files_in(folder).get(_key(name), folder / name)
        )

    def element(self, path: Path, tag: str) -> Element:
        """Return the root of a map, a tileset or a template, as XML whichever way it was saved."""
        root = as_element(self.json(path), tag, path.name) if path.suffix.lower() in JSON_SUFFIXES else self.xml(path)
        if root.tag != tag:
            raise UnreadableMap("wrong_file", name=path.name, wanted=tag)
        return root

    def xml(self, path: Path) -> Element:
        data = self.read(path)
        self.quotas.spend(Quota.MARKUP, data.count(b"<") + (data.count(b'"') + data.count(b"'")) // 2)
        parser = DefusedXMLParser()
        # A default attribute is copied to every element, so it can swell a file as an entity does.
        parser.parser.AttlistDeclHandler = _refuse_declaration
        try:
            parser.feed(data)
            root: Element = parser.close()
        except DefusedXmlException:
            raise UnreadableMap("entities", name=path.name) from None
        except (ParseError, ValueError, LookupError) as error:
            raise UnreadableMap("damaged", name=path.name, cause=error) from None
        return root

    def json(self, path: Path) -> Any:
        data = self.read(path)
        marks = data.count(b"[") + data.count(b"{") + data.count(b":") + data.count(b",") // _COMMAS_PER_MARK
        self.quotas.spend(Quota.MARKUP, marks)
        try:
            return json.loads(data)
        except RecursionError:
            raise UnreadableMap("too_deep", most=limits.GROUP_DEPTH) from None
        except ValueError as error:
            raise UnreadableMap("damaged", name=path.name, cause=error) from None

    def read(self, path: Path) -> bytes:
        self.quotas.spend(Quota.FILES)
        self.wanted.append(path)
        if not is_file(path):
            raise UnreadableMap("file_missing", path=path)
        try:
            if path.stat().st_size > limits.FILE_MEGABYTES * 2**20:
                raise UnreadableMap("file_too_big", name=path.name, most=limits.FILE_MEGABYTES)
            data = path.read_bytes()
        except OSError as error:
            raise UnreadableMap("file_closed", path=path, cause=error.strerror) from None
        self.quotas.spend(Quota.BYTES, len(data))
        return data
