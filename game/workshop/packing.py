"""Writes a pack: one zip with a campaign's maps and every file that they name, and nothing else."""

import json
import os
import posixpath
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from defusedxml.ElementTree import fromstring

from game.saves.files import write_atomically
from game.text import say
from game.tiled import MapError, Report, preview_map
from game.tiled.folders import PROJECT_SUFFIX, is_zip
from game.tiled.normalise.files import JSON_SUFFIXES, linked
from game.workshop import WorkshopError
from game.workshop.tiled_xml import document

_FROM_OUTSIDE = "linked"
"""The pack's folder for files that were outside the project's."""


def write_pack(source: str | os.PathLike[str], output: Path) -> Report:
    """Check a project and pack it, and return its report. If this raises, `output` is untouched."""
    report, scenario = preview_map(source)
    if not report.ok:
        raise MapError(report.faults)
    if is_zip(Path(report.path)):
        raise WorkshopError(say("workshop.pack.already", path=report.path))
    try:
        data = _zipped(report)
        with TemporaryDirectory() as folder:
            (trial := Path(folder) / output.name).write_bytes(data)
            trial_report, packed = preview_map(trial)
        if not trial_report.ok:
            raise MapError(trial_report.faults)
        if packed != scenario:
            raise WorkshopError(say("workshop.pack.differs", path=report.path))
        write_atomically(output, data)
    except OSError as error:
        raise WorkshopError(say("workshop.cannot_write", path=output, cause=error.strerror)) from error
    return report


def _zipped(report: Report) -> bytes:
    names, buffer = _names_in_pack(report), BytesIO()
    moved: dict[Path, dict[str, str]] = {}
    for origin, reference, target in report.links:
        if reference and target in names:
            relative = posixpath.relpath(names[target], posixpath.dirname(names[_absolute(origin)]) or ".")
            if relative != reference:
                moved.setdefault(_absolute(origin), {})[reference] = relative
    with ZipFile(buffer, "w") as zipped:
        for path, name in names.items():
            if path.is_file():
                # A bare `ZipInfo` has a fixed date, so the same project always gives the same bytes.
                entry = ZipInfo(name)
                entry.external_attr = 0o644 << 16
                zipped.writestr(entry, _with_references(path, moved.get(path, {})), ZIP_DEFLATED)
    return buffer.getvalue()


def _absolute(path: Path) -> Path:
    return linked(path, path.name)


def _names_in_pack(report: Report) -> dict[Path, str]:
    """Return where each file goes. Those under the first map's folder, or its project's, keep their places."""
    first = _absolute(report.parts[0])
    projects = (link.target for link in report.links if not link.reference and _absolute(link.origin) == first)
    root = next(projects, first).parent
    files = dict.fromkeys([first, *(link.target for link in report.links)])
    outside = list(dict.fromkeys(path.parent for path in files if not path.is_relative_to(root)))
    return {
        path: f"{_FROM_OUTSIDE}/{outside.index(path.parent) + 1}/{path.name}"
        if path.parent in outside
        else path.relative_to(root).as_posix()
        for path in files
    }


def _with_references(path: Path, changed: Mapping[str, str]) -> bytes:
    """Return a file's contents, with the paths that it names changed to those in the pack."""
    data, suffix = path.read_bytes(), path.suffix.lower()
    if not changed:
        return data
    if suffix in (*JSON_SUFFIXES, PROJECT_SUFFIX):
        return json.dumps(_replaced(json.loads(data), changed), indent=1).encode()
    if data.removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"<"):
        root = fromstring(data)
        for element in root.iter():
            element.attrib = {name: changed.get(value, value) for name, value in element.attrib.items()}
        return document(root)
    # A content file is changed as text, to keep its comments.
    for old, new in changed.items():
        for quoted in (json.dumps(old, ensure_ascii=False), f"'{old}'"):
            data = data.replace(quoted.encode(), json.dumps(new, ensure_ascii=False).encode())
    return data


def _replaced(value: object, changed: Mapping[str, str]) -> object:
    if isinstance(value, dict):
        return {key: _replaced(each, changed) for key, each in value.items()}
    if isinstance(value, list):
        return [_replaced(each, changed) for each in value]
    return changed.get(value, value) if isinstance(value, str) else value
