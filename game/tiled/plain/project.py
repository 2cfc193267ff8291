"""What a Tiled project adds to its maps: each class's default properties, and the values of its enums."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.tiled import limits
from game.tiled.faults import Unreadable
from game.tiled.names import canonical
from game.tiled.plain.files import Files, linked
from game.tiled.plain.from_json import as_text

_FOLDERS_SEARCHED = 4


@dataclass
class Project:
    defaults: dict[str, dict[str, str]] = field(default_factory=dict)
    """By class, then by property."""
    enums: dict[str, tuple[list[str], bool]] = field(default_factory=dict)
    """The values of those stored as numbers, and whether they are flags."""

    def spelt_out(self, enum: str, value: str) -> str:
        """An enum's value as words, even if it is stored as a number."""
        if enum not in self.enums or not value.isdecimal() or len(value) > 10:
            return value
        (words, are_flags), stored = self.enums[enum], int(value)
        if are_flags:
            return ",".join(word for bit, word in enumerate(words[:32]) if stored >> bit & 1)
        return words[stored] if stored < len(words) else value

    def add_class(self, name: Any, members: list[dict[str, Any]]) -> None:
        defaults = self.defaults.setdefault(canonical(as_text(name)), {})
        for member in members:
            enum = as_text(member.get("propertyType") or member.get("propertytype"))
            value = self.spelt_out(enum, _as_words(member.get("value", member.get("default"))))
            # An unticked box is how a project says nothing, so an objective named "primary" stays primary.
            if value != "false":
                defaults[canonical(as_text(member.get("name")))] = value


def find_project(map_path: Path, files: Files) -> Project:
    """The project beside the map, or else the nearest one above it that lists the map's folder."""
    map_path = linked(map_path, map_path.name)
    for folder in map_path.parents[:_FOLDERS_SEARCHED]:
        for path in sorted(folder.glob("*.tiled-project")):
            if folder == map_path.parent or _lists(path, map_path, files):
                return _read(path, files)
    return Project()


def _lists(path: Path, map_path: Path, files: Files) -> bool:
    try:
        document = files.json(path)
    except Unreadable:
        return False
    folders = document.get("folders") if isinstance(document, dict) else None
    return isinstance(folders, list) and any(linked(path, as_text(folder)) in map_path.parents for folder in folders)


def _read(path: Path, files: Files) -> Project:
    document, project = files.json(path), Project()
    if not isinstance(document, dict):
        raise Unreadable("wrong_file", name=path.name, wanted="project")
    types = _records(document.get("propertyTypes"))
    for enum in types:
        if enum.get("storageType") == "int" and isinstance(values := enum.get("values"), list):
            words = [as_text(value)[: limits.NAME_LENGTH] for value in values]
            project.enums[as_text(enum.get("name"))] = (words, bool(enum.get("valuesAsFlags")))
    if object_types := as_text(document.get("objectTypesFile")):
        _add_object_types(project, linked(path, object_types), files)
    for found in types:
        if found.get("type") == "class":
            project.add_class(found.get("name"), _records(found.get("members")))
    return project


def _add_object_types(project: Project, path: Path, files: Files) -> None:
    """Before 1.9, Tiled kept the classes of objects in a file of their own."""
    if path.suffix.lower() == ".json":
        for found in _records(files.json(path)):
            project.add_class(found.get("name"), _records(found.get("properties")))
    else:
        for node in files.xml(path).findall("objecttype"):
            project.add_class(node.get("name"), [dict(member.attrib) for member in node.findall("property")])


def _records(value: Any) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _as_words(value: Any) -> str:
    if isinstance(value, list):
        return ",".join(as_text(item.get("value") if isinstance(item, dict) else item) for item in value)
    return as_text(value)
