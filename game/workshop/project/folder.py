"""Puts a project's files together, and writes them without overwriting anything."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from game.resources import MAPS
from game.text import say
from game.tiled import built_in_scenarios
from game.tiled.names import canonical, closest
from game.workshop import WorkshopError
from game.workshop.draft import as_tmx
from game.workshop.generator import USUAL_SIZE, Progress, generate
from game.workshop.project.brushes import terrain_files
from game.workshop.project.custom_types import object_types, property_types
from game.workshop.project.editable import make_editable
from game.workshop.project.markers import marker_files
from game.workshop.tiled_xml import document

COMMAND = "rattenkrieg"
"""Tiled looks for it on the PATH. A full path would be wrong on a friend's computer."""

_STARTER = MAPS / "starter" / "starter.tmx"
_OBJECT_TYPES = "objecttypes.xml"


def new_project(folder: Path, scenario: str | None = None) -> Path:
    """Make a project of the starter map, or of every part of a built-in scenario. Return the first map's path."""
    return _write(folder, list(_parts(_STARTER if scenario is None else _built_in(scenario))))


def generated_project(
    folder: Path, seed: int, size: tuple[int, int] = USUAL_SIZE, progress: Progress = lambda *_: None
) -> Path:
    return _write(folder, [as_tmx(generate(seed, size, progress))])


def _built_in(scenario: str) -> Path:
    names = built_in_scenarios()
    if canonical(scenario) in names:
        return MAPS / f"{canonical(scenario)}.tmx"
    near = closest(canonical(scenario), names)
    hint = say("maps.did_you_mean", word=near) + " " if near else ""
    raise WorkshopError(say("workshop.new.no_such_scenario", name=scenario, hint=hint, names=", ".join(names)))


def _parts(path: Path) -> Iterator[Element]:
    yield (root := fromstring(path.read_bytes()))
    if (following := _link_to_next(root)) is not None:
        yield from _parts(path.parent / following.get("value", ""))


def _link_to_next(root: Element) -> Element | None:
    return root.find("properties/property[@name='next']")


def _write(folder: Path, parts: list[Element]) -> Path:
    name = Path(os.path.abspath(folder)).name.strip() or "battle"  # noqa: PTH100 (`resolve` would follow links)
    maps = [f"{name}.tmx", *(f"{name}_part{number}.tmx" for number in range(2, len(parts) + 1))]
    for root, following in zip(parts, maps[1:], strict=False):
        link = _link_to_next(root)
        assert link is not None
        link.set("value", following)
    for root in parts:
        make_editable(root)
    files = {
        **dict(zip(maps, map(document, parts), strict=True)),
        f"{name}.tiled-project": _as_json(_project()),
        f"{name}.tiled-session": _as_json(_session(maps[0])),
        _OBJECT_TYPES: document(object_types()),
        **dict(terrain_files()),
        **dict(marker_files()),
    }
    _create_all(folder, files)
    return folder / maps[0]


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
