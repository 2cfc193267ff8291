"""Writes a game as a save file. docs/saves.md describes the format."""

import os
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Any, TypeVar

from game.content.sides import Side
from game.release import release
from game.rules.actions import read_action
from game.rules.components.battle import Clock, Result
from game.rules.events.event import ScopedEvent
from game.rules.queries import side_to_act_in
from game.rules.refusals import IllegalAction
from game.rules.snapshots import Changes
from game.rules.state import GameSetup, LogEntry
from game.rules.world import BATTLE
from game.saves.envelope import SAVE, Json, as_json, json_array, json_object, with_checksum
from game.saves.files import SaveError
from game.saves.images import pack_images
from game.saves.record import PartRecord, Record
from game.scenario.scenario import Scenario
from game.serialization import converter
from game.text import say

Piece = TypeVar("Piece")


def write_save(path: str | os.PathLike[str], record: Record) -> None:
    """Write the game to a file. If this raises `SaveError`, an earlier file there is untouched."""
    Writer().write(Path(path), record)


class Writer:
    """Writes saves, and caches the JSON of the last so that the next costs little more than what is new."""

    def __init__(self) -> None:
        self._last: dict[int, tuple[object, Json]] = {}
        self._this: dict[int, tuple[object, Json]] = {}

    def write(self, path: Path, record: Record) -> None:
        """Write the game to a file, which is private if it holds a host's credentials."""
        SAVE.write(path, self.text(record), private=record.credentials is not None)

    def text(self, record: Record) -> str:
        """Return the save's text."""
        self._last, self._this = self._this, {}
        first = record.parts[0].setup
        destinations = [{"known_to": viewer, "units": dict(units)} for viewer, units in record.destinations.items()]
        game = json_object(
            release=as_json(release()),
            players=as_json(dict(record.players)),
            hatch_rolls=as_json(record.hatch_rolls),
            library=self._piece(first.library, _plain),
            scenarios=self._piece(first.scenario, _scenarios),
            parts=json_array(self._piece(part, self._part) for part in record.parts),
            destinations=as_json(destinations),
            lobby=_plain(record.lobby),
            names=as_json(dict(record.names)),
            open_hands=as_json(record.open_hands),
            id=as_json(record.game_id),
        )
        return with_checksum(as_json(_summary(record)), game)

    def _piece(self, thing: Piece, as_text: Callable[[Piece], Json]) -> Json:
        # Everything here is frozen. Holding the thing itself keeps its id from being used again.
        key = id(thing)
        self._this[key] = self._this.get(key) or self._last.get(key) or (thing, as_text(thing))
        return self._this[key][1]

    def _part(self, part: PartRecord) -> Json:
        # Seeds are text, since many tools would round a number of 128 bits.
        start = _all_but(part.setup, "scenario", "library") | {"seed": str(part.setup.seed)}
        log = json_array(self._piece(entry, _entry) for entry in part.log)
        return json_object(start=as_json(start), log=log, inherited=as_json(part.inherited))


def _summary(record: Record) -> dict[str, object]:
    part = record.parts[-1]
    clock, result = part.state[BATTLE][Clock], part.state[BATTLE].get(Result)
    return {
        "title": part.setup.scenario.terms.title,
        "part": len(record.parts),
        "turn": clock.turn,
        "phase": clock.phase,
        "players": dict(record.players),
        "over": record.is_over,
        "winner": result and result.winner,
        "to_act": side_to_act_in(part.state[BATTLE]),
        "played": len(record.parts) > 1 or len(part.log) > 1,
        "names": dict(record.names),
    } | ({"hosted": _needs_host(record), "names": dict(record.lobby.names)} if record.lobby else {})


def _needs_host(record: Record) -> bool:
    """Return whether a guest has yet to finish the game, or to be sent its record."""
    if not (record.lobby and record.credentials):
        return False
    return not record.is_over or not {*Side} <= {record.credentials.host_side, *record.lobby.have_record}


def _plain(thing: object) -> Json:
    return as_json(converter().unstructure(thing))


def _all_but(thing: GameSetup | Scenario, *saved_apart: str) -> dict[str, Any]:
    names = (field.name for field in fields(thing) if field.name not in saved_apart)
    return {name: converter().unstructure(getattr(thing, name)) for name in names}


def _scenarios(first: Scenario) -> Json:
    rows = [_all_but(part, "later") for part in first.parts]
    pack_images(rows)
    return as_json(rows)


def _entry(entry: LogEntry) -> Json:
    members = {
        "side": entry.side,
        "action": entry.action and _notation(str(entry.action)),
        "events": list(map(_scoped_event, entry.events)),
        "changes": converter().unstructure(entry.changes, Changes),
        "rolled": entry.rolled,
        "reason": converter().unstructure(entry.reason),
        "seed": None if entry.seed is None else str(entry.seed),
    }
    return as_json({key: value for key, value in members.items() if value is not None})


def _notation(action: str) -> str:
    try:
        return str(read_action(action))
    except IllegalAction as error:
        # Only one put together by hand can be like this. Written out, it would spoil the whole file.
        raise SaveError(say("saves.unwritable_action", action=action, why=error)) from error


def _scoped_event(scoped: ScopedEvent) -> dict[str, Any]:
    plain: dict[str, Any] = converter().unstructure(scoped.event)
    if scoped.secret_of:
        plain["secret_of"] = scoped.secret_of
    if scoped.otherwise:
        plain["otherwise"] = converter().unstructure(scoped.otherwise)
    return plain
