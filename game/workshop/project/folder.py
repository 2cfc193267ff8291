"""Puts a project's files together, and writes them without overwriting anything."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from game.resources import MAPS
from game.text import say
from game.tiled import built_in_scenarios, check_map
from game.tiled.names import canonical, closest
from game.workshop import WorkshopError
from game.workshop.draft import as_tmx
from game.workshop.generator import Progress, Recipe, generate
from game.workshop.project.brushes import terrain_files
from game.workshop.project.custom_types import object_types, property_types
from game.workshop.project.editable import make_editable
from game.workshop.project.markers import marker_files
from game.workshop.tiled_xml import document

COMMAND = "rattenkrieg"
"""Tiled looks for it on the PATH. A full path would be wrong on a friend's computer."""

_STARTER = MAPS / "starter" / "starter.tmx"
_EXAMPLE_CONTENT = _STARTER.with_name("example_content.toml")
_OBJECT_TYPES = "objecttypes.xml"


def new_project(folder: Path, scenario: str | None = None) -> Path:
    """Make a project of the starter map, or of every part of a built-in scenario. Return the first map's path."""
    report = check_map(_STARTER if scenario is None else _built_in(scenario))
    first = report.parts[0]
    names = {part: _part_name(folder, first, part) for part in report.parts}
    maps = {names[part]: fromstring(part.read_bytes()) for part in report.parts}
    content = {}
    for origin, reference, target in report.links:
        if target in names:
            for entry in maps[names[origin]].iterfind("properties/property"):
                if entry.get("value") == reference:
                    entry.set("value", names[target])
        elif ".toml" in (origin.suffix, target.suffix):
            content[target.relative_to(first.parent).as_posix()] = target.read_bytes()
    return _write(folder, maps, content)


def generated_project(folder: Path, recipe: Recipe, progress: Progress = lambda *_: None) -> Path:
    return _write(folder, {f"{_name_of(folder)}.tmx": as_tmx(generate(recipe, progress))}, {})


def _built_in(scenario: str) -> Path:
    names = built_in_scenarios()
    if canonical(scenario) in names:
        return MAPS / f"{canonical(scenario)}.tmx"
    near = closest(canonical(scenario), names)
    hint = say("maps.did_you_mean", word=near) + " " if near else ""
    raise WorkshopError(say("workshop.new.no_such_scenario", name=scenario, hint=hint, names=", ".join(names)))


def _name_of(folder: Path) -> str:
    return Path(os.path.abspath(folder)).name.strip() or "battle"  # noqa: PTH100 (`resolve` would follow links)


def _part_name(folder: Path, first: Path, part: Path) -> str:
    """Return a part's file name in a project: `mine.tmx`, `mine_part2.tmx` or `mine_sluice.tmx`."""
    own = "" if part == first else "_" + part.stem.removeprefix(f"{first.stem}_")
    return f"{_name_of(folder)}{own}{part.suffix}"


def _write(folder: Path, maps: Mapping[str, Element], content: Mapping[str, bytes]) -> Path:
    name, first = _name_of(folder), next(iter(maps))
    for root in maps.values():
        make_editable(root)
    files = {
        **{file: document(root) for file, root in maps.items()},
        **content,
        _EXAMPLE_CONTENT.name: _EXAMPLE_CONTENT.read_bytes(),
        f"{name}.tiled-project": _as_json(_project()),
        f"{name}.tiled-session": _as_json(_session(first)),
        _OBJECT_TYPES: document(object_types()),
        **dict(terrain_files()),
        **dict(marker_files()),
    }
    _create_all(folder, files)
    return folder / first


def _project() -> dict[str, Any]:
    commands = (("play", "play %mapfile --watch", "F5"), ("check", "map check %mapfile", "F6"))
    return {
        "folders": ["."],
        "objectTypesFile": _OBJECT_TYPES,
        "propertyTypes": property_types(),
        "commands": [
            {
                "name": say(f"workshop.tiled.{name}"),
                "command": COMMAND,
                "arguments": arguments,
                "shortcut": key,
                "workingDirectory": "%mappath",
                "saveBeforeExecute": True,
                "showOutput": True,
                "enabled": True,
            }
            for name, arguments, key in commands
        ],
    }


def _session(first_map: str) -> dict[str, Any]:
    """Return a session that has Tiled open the map, and show the templates, the first time."""
    return {
        "activeFile": first_map,
        "openFiles": [first_map],
        "project": first_map.removesuffix(".tmx") + ".tiled-project",
        "expandedProjectPaths": [".", "templates", "templates/battle", "templates/buildings", "templates/sewers"],
    }


def _as_json(content: dict[str, Any]) -> bytes:
    return json.dumps(content, indent=4).encode() + b"\n"


def _create_all(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write every file, or none."""
    if taken := [name for name in files if os.path.lexists(folder / name)]:
        raise WorkshopError(say("workshop.new.taken", path=folder / taken[0]))
    made: list[Path] = []
    try:
        for name, content in files.items():
            path = folder / name
            for parent in reversed([parent for parent in path.parents if not parent.is_dir()]):
                parent.mkdir()
                made.append(parent)
            with path.open("xb") as file:
                made.append(path)
                file.write(content)
    except OSError as error:
        for path in reversed(made):
            with suppress(OSError):
                path.rmdir() if path.is_dir() else path.unlink()
        raise WorkshopError(
            say("workshop.cannot_write", path=error.filename or folder, cause=error.strerror)
        ) from error
