"""Loads a saved game. The log is read as it was recorded, and no action is played again."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any, get_type_hints

from game.board.places import Place
from game.content.library import Library
from game.content.sides import Side
from game.release import release
from game.rules.actions import Action
from game.rules.events.event import Event, ScopedEvent
from game.rules.shared_list import SharedList
from game.rules.snapshots import Changes
from game.rules.state import GameSetup, LogEntry, Reason
from game.saves.envelope import SAVE, checked_game
from game.saves.images import unpack_images
from game.saves.migrations import upgraded
from game.saves.migrations.format_1 import EditedEntry
from game.saves.record import Lobby, PartRecord, Record
from game.saves.soundness import check_soundness
from game.scenario.scenario import Scenario
from game.serialization import converter


def read_save(path: str | os.PathLike[str]) -> Record:
    """Return the game in a save of this release or an earlier one. A bad file raises `SaveError`."""
    return parse_record(SAVE.read(Path(path)), Path(path))


def parse_record(document: dict[str, Any], path: Path) -> Record:
    """Return the game in a save's parsed JSON. Errors name `path`."""
    game = checked_game(document, path)
    try:
        record = _record(upgraded(game, document["version"]))
        check_soundness(record)
    except EditedEntry as edited:
        raise SAVE.error(path, "action_edited", part=edited.part, number=edited.number) from None
    except Exception as error:
        # The checksum fits, so another program wrote this, and it could be wrong in any way at all.
        raise SAVE.error(path, "unsound", detail=f"{type(error).__name__}: {error}"[:200]) from error
    return record


def _as(kind: Any, data: object) -> Any:
    return converter().structure(data, kind)


def _record(game: Any) -> Record:
    library, parts = _as(Library, game["library"]), list[PartRecord]()
    for part in game["parts"]:
        scenario = parts[-1].following if parts else _campaign(game["scenarios"])
        if scenario is None:
            raise ValueError("a part that the one before does not lead to")
        parts.append(_part(part, scenario, library))
    if game["release"] != release():
        parts = [replace(part, inherited=len(part.log)) for part in parts]
    return Record(
        tuple(parts),
        _as(dict[Side, str], game["players"]),
        _as(bool, game["hatch_rolls"]),
        {_as(Side | None, row["known_to"]): _as(dict[str, Place], row["units"]) for row in game["destinations"]},
        _as(Lobby | None, game["lobby"]),
        _as(dict[Side, str], game.get("names", {})),
        _as(bool, game.get("open_hands", False)),
        _as(str, game.get("id", "")),
    )


def _campaign(rows: Any) -> Scenario:
    unpack_images(rows)
    parts: list[Scenario] = [replace(_as(Scenario, row), later=()) for row in rows]
    return replace(parts[0], later=tuple(parts[1:]))


def _part(part: Any, scenario: Scenario, library: Library) -> PartRecord:
    kinds, start = get_type_hints(GameSetup), part["start"]
    seed = int(_as(str, start.pop("seed")))
    setup = GameSetup(scenario, library, seed, **{name: _as(kinds[name], value) for name, value in start.items()})
    return PartRecord(setup, SharedList(map(_entry, part["log"])), _as(int, part["inherited"]))


def _entry(entry: Any) -> LogEntry:
    return LogEntry(
        _as(Side | None, entry.get("side")),
        _as(Action | None, entry.get("action")),
        tuple(map(_scoped_event, entry["events"])),
        _as(Changes, entry["changes"]),
        _as(int, entry["rolled"]),
        _as(Reason | None, entry.get("reason")),
        int(_as(str, entry["seed"])) if "seed" in entry else None,
    )


def _scoped_event(fields: Any) -> ScopedEvent:
    secret_of, otherwise = fields.pop("secret_of", None), fields.pop("otherwise", None)
    return ScopedEvent(_as(Event, fields), _as(Side | None, secret_of), _as(Event | None, otherwise))
