"""The top level of a save file: its format, its version, a summary for lists, the game, and a checksum."""

import json
import os
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import Any, NewType

from game.saves.files import Format
from game.scenario.limits import SAVE_MEGABYTES

SAVE = Format("save", version=2, megabytes=SAVE_MEGABYTES)
SUFFIX = ".save"

Json = NewType("Json", str)
"""Canonical JSON text, of which checksums are taken. A save is joined from such pieces, most of them cached."""

_CANONICAL = json.JSONEncoder(sort_keys=True, separators=(",", ":"), allow_nan=False)


def as_json(data: object) -> Json:
    """Return the data as compact ASCII JSON with sorted keys."""
    return Json(_CANONICAL.encode(data))


def json_array(items: Iterable[Json]) -> Json:
    return Json(f"[{','.join(items)}]")


def json_object(**members: Json) -> Json:
    return Json("{" + ",".join(f'"{key}":{members[key]}' for key in sorted(members)) + "}")


def digest(text: str) -> str:
    """Return the SHA-256 of the text, in hexadecimal."""
    return sha256(text.encode()).hexdigest()


def with_checksum(summary: Json, game: Json) -> str:
    """Return a save's whole text, in the three lines that lists rely on."""
    head = f'"format":"{SAVE.tag}","version":{SAVE.version},"checksum":"{digest(summary + game)}"'
    return f'{{{head},\n"summary":{summary},\n"game":{game}}}\n'


def checked_game(document: dict[str, Any], path: Path) -> Any:
    """Return a save's `game`, if its checksum fits. Layout, line ends and the order of keys make no difference."""
    try:
        checksum = digest(as_json(document.get("summary")) + as_json(document.get("game")))
    except RecursionError:
        raise SAVE.error(path, "too_deep") from None
    except ValueError:
        raise SAVE.error(path, "edited") from None
    if checksum != document.get("checksum") or set(document) != {"format", "version", "checksum", "summary", "game"}:
        raise SAVE.error(path, "edited")
    return document["game"]


def looks_like_a_save(path: Path) -> bool:
    """Return whether a file is meant as a save, and not as a map, which may be JSON too."""
    if path.suffix.casefold() == SUFFIX:
        return True
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):  # noqa: PTH113 (Path.is_file can raise)
        return False
    with path.open("rb") as file:
        return SAVE.is_marked(file.read(1000))
