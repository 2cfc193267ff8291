"""Reads what a Tiled project adds to its maps: each class's default properties, and the values of its enums."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from game.tiled import limits
from game.tiled.faults import FaultLog, FileLink, UnreadableMap
from game.tiled.folders import pack_around, projects_in
from game.tiled.names import canonical
from game.tiled.normalise.files import Files, linked
from game.tiled.normalise.from_json import Record, as_property, as_text
from game.tiled.schema import OBJECT_CLASSES, default_in_tiled

_FOLDERS_SEARCHED = 4

Classes = dict[str, dict[str, Element]]
"""The members of each class, as properties that hold their defaults."""


@dataclass
class Project:
    """A Tiled project's custom types."""

    classes: Classes = field(default_factory=dict)
    enums: dict[str, tuple[list[str], bool]] = field(default_factory=dict)
    """The values of those stored as numbers, and whether they are flags."""

    def spelt_out(self, enum: str, value: str) -> str:
        """Return an enum's value as words, even if it is stored as a number."""
        if enum not in self.enums or not value.isdecimal() or len(value) > 10:
            return value
        (words, are_flags), stored = self.enums[enum], int(value)
        if are_flags:
            return ",".join(word for bit, word in enumerate(words[:32]) if stored >> bit & 1)
        return words[stored] if stored < len(words) else value

    def add_class(self, name: str, members: Iterable[Record]) -> None:
        """Add a class's members, in place of any of the same name."""
        known = self.classes.setdefault(canonical(name), {})
        for member in map(_as_property, members):
            # An unticked box is how a project says nothing, so an objective named "primary" stays primary.
            if member.get("value") != "false":
                known[canonical(member.get("name", ""))] = member


def find_project(map_path: Path, files: Files, log: FaultLog) -> Project:
    """Read the project beside the map, or else the nearest one above it that lists the map's folder."""
    map_path = linked(map_path, map_path.name)
    pack = pack_around(map_path)
    for folder in map_path.parents[:_FOLDERS_SEARCHED]:
        for path in projects_in(folder) if pack is None or folder.is_relative_to(pack) else ():
            if folder == map_path.parent or _lists(path, map_path, files):
                files.links.append(FileLink(map_path, "", path))
                return _read(path, files, log)
    return Project()


def _lists(path: Path, map_path: Path, files: Files) -> bool:
    try:
        document = files.json(path)
    except UnreadableMap:
        return False
    folders = document.get("folders") if isinstance(document, dict) else None
    return isinstance(folders, list) and any(linked(path, as_text(folder)) in map_path.parents for folder in folders)


def _read(path: Path, files: Files, log: FaultLog) -> Project:
    document, project = files.json(path), Project()
    if not isinstance(document, dict):
        raise UnreadableMap("wrong_file", name=path.name, wanted="project")
    types = _records(document.get("propertyTypes"))
    for enum in types:
        if enum.get("storageType") == "int" and isinstance(values := enum.get("values"), list):
            words = [as_text(value)[: limits.NAME_LENGTH] for value in values]
            project.enums[as_text(enum.get("name"))] = (words, bool(enum.get("valuesAsFlags")))
    if object_types := as_text(document.get("objectTypesFile")):
        _add_object_types(project, files.link(path, object_types), files)
    before = {name: dict(members) for name, members in project.classes.items()}
    for found in types:
        if found.get("type") == "class":
            project.add_class(as_text(found.get("name")), _records(found.get("members")))
    _report_overridden(before, project, object_types, log)
    return project


def _add_object_types(project: Project, path: Path, files: Files) -> None:
    """Add the classes of an object types file, where Tiled kept them before 1.9."""
    if path.suffix.lower() == ".json":
        for found in _records(files.json(path)):
            project.add_class(as_text(found.get("name")), _records(found.get("properties")))
    else:
        for node in files.xml(path).findall("objecttype"):
            project.add_class(node.get("name", ""), [dict(member.attrib) for member in node.findall("property")])


def _records(value: Any) -> list[Record]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _as_property(member: Record) -> Element:
    """Return a class member as a property. Projects and object types files spell its keys differently."""
    enum = member.get("propertyType") or member.get("propertytype")
    return as_property(member | {"propertytype": enum, "value": member.get("value", member.get("default"))})


def _report_overridden(before: Classes, project: Project, file: str, log: FaultLog) -> None:
    """Warn of each default that was changed in the object types file, and that the project's own class replaces."""
    for name, definition in OBJECT_CLASSES.items():
        for each in definition.properties:
            if each.name in before.get(name, {}):
                lost, kept = (classes[name][each.name].get("value", "") for classes in (before, project.classes))
                if canonical(lost) not in ("", canonical(kept), as_text(default_in_tiled(each))):
                    log.warn("default_overridden", file=file, what=name, name=each.name, lost=lost, kept=kept)
