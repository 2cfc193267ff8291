"""What a list shows of a save, read from the top of the file without parsing the game below it."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from game.saves.envelope import SAVE
from game.saves.files import SaveError

_LONGEST_HEAD = 4096
_REQUIRED = {"title": str, "part": int, "turn": int, "phase": str, "players": dict, "over": bool}
_SIDES = ("soviet", "german")


@dataclass(frozen=True)
class Summary:
    """Where a saved game stands, or else the `problem` with its file."""

    title: str = ""
    part: int = 0
    turn: int = 0
    phase: str = ""
    players: dict[str, str] = field(default_factory=dict)
    over: bool = False
    """Whether the last part has ended."""
    winner: str | None = None
    to_act: str | None = None
    played: bool = True
    """Whether any action has been taken. Saves of release 0.1.0 do not say, and count as played."""
    hosted: bool = False
    """Whether it goes on over a network."""
    names: dict[str, str] = field(default_factory=dict)
    """The names that the players have given, by side."""
    problem: str | None = None


def read_summary(path: Path) -> Summary:
    """Return a save's summary. The checksum is not checked until the save is loaded."""
    try:
        found = (_read_head(path) or SAVE.read(path)).get("summary")
    except SaveError as error:
        return Summary(problem=str(error))
    if not _is_summary(found):
        return Summary(problem=str(SAVE.error(path, "edited")))
    assert isinstance(found, dict)
    known = {each.name for each in fields(Summary)} - {"problem"}
    return Summary(**{key: found[key] for key in known & found.keys()})


def side_to_act_in_old_save(path: Path) -> str | None:
    """Return whose move it is in a save of release 0.1.0, whose summary does not say.

    The answer is in the first entity of the last part's state, so only that is parsed.
    """
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        text = path.read_text(encoding="utf-8")
        battle, _ = json.JSONDecoder().raw_decode(text, text.rindex('},"state":[') + len('},"state":['))
        index = _SIDES.index(battle.get("question", battle["clock"])["side"])
        return _SIDES[1 - index if "pending_retreat" in battle and "question" not in battle else index]
    return None


def _read_head(path: Path) -> dict[str, Any] | None:
    """Return the two lines above the game, or None unless the file is whole and laid out as the game writes it."""
    with suppress(OSError, ValueError, RecursionError, SaveError):
        if path.is_file():
            with path.open("rb") as file:
                head, found, _ = file.read(_LONGEST_HEAD).partition(b',\n"game":')
                file.seek(-2, os.SEEK_END)
                # The game is one line, so a file that was cut off has lost its last line end.
                if found and file.read() == b"}\n":
                    return SAVE.checked(path, json.loads(head + b"}"))
    return None


def _is_summary(found: object) -> bool:
    return (
        isinstance(found, dict)
        and all(type(found.get(key)) is kind for key, kind in _REQUIRED.items())
        and isinstance(found.get("names", {}), dict)
        and all(isinstance(who, str) for who in (*found["players"].values(), *found.get("names", {}).values()))
        and all(found.get(key) in (None, *_SIDES) for key in ("winner", "to_act"))
    )
