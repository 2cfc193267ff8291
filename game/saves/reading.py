"""A save to a game. The state is read as it stands: the log is not played again."""

import dataclasses
import os
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

from game.board.board import Board
from game.board.places import Place
from game.content.library import Library
from game.content.sides import Side
from game.rules.actions import read_action
from game.rules.chain import Chain
from game.rules.dice import Dice
from game.rules.events.event import Event, ScopedEvent
from game.rules.registry import COMPONENT_TYPES, EVENT_TYPES
from game.rules.state import Entry, GameSetup
from game.rules.world import Snapshot
from game.saves.converters import in_full
from game.saves.envelope import SAVE, unsealed
from game.saves.errors import SaveError
from game.saves.images import embed_linked_images, unpack_images
from game.saves.record import PartRecord, Reason, Record
from game.saves.soundness import check_soundness
from game.saves.upgrade import upgrade_state
from game.saves.writing import check_value
from game.scenario.scenario import Scenario

Read = TypeVar("Read")


def read_save(path: str | os.PathLike[str]) -> Record:
    path = Path(path)
    game = unsealed(path)
    try:
        _check_actions(path, game)
        record = _record(game)
        check_soundness(record)
    except SaveError:
        raise
    except Exception as error:
        # The checksum fits, so another program wrote this, and it could be wrong in any way at all.
        raise SAVE.error(path, "unsound", detail=f"{type(error).__name__}: {error}"[:200]) from error
    return record


def _check_actions(path: Path, game: Any) -> None:
    for part_number, part in enumerate(game["parts"], 1):
        for number, entry in enumerate(part["log"]):
            if entry.pop("check") != check_value(entry):
                raise SAVE.error(path, "action_edited", part=part_number, number=number)


def _as(kind: type[Read], data: object) -> Read:
    return in_full().structure(data, kind)


def _record(game: Any) -> Record:
    library, scenarios = _as(Library, game["library"]), _scenarios(game["scenarios"])
    parts = tuple(_part(part, scenarios[index], library) for index, part in enumerate(game["parts"]))
    return Record(parts, _as(dict[Side, str], game["players"]), _as(bool, game["hatch_rolls"]))


def _scenarios(rows: Any) -> list[Scenario]:
    embed_linked_images(rows)
    unpack_images(rows)
    scenarios: list[Scenario] = []
    for row in reversed(rows):
        scenarios.insert(0, replace(_as(Scenario, row), next=scenarios[0] if scenarios else None))
    return scenarios


def _part(part: Any, scenario: Scenario, library: Library) -> PartRecord:
    kinds = get_type_hints(GameSetup)
    origin = GameSetup(scenario, library, **{name: _as(kinds[name], value) for name, value in part["start"].items()})
    state: Snapshot = {
        entity: {COMPONENT_TYPES[key]: _as(COMPONENT_TYPES[key], fields) for key, fields in components.items()}
        for entity, components in enumerate(upgrade_state(part["state"]), 1)
    }
    log = Chain(_entry(entry, scenario.board) for entry in part["log"])
    reasons = Chain(_as(list[Reason], part["reasons"]))
    destinations = {
        None if row["known_to"] is None else Side(row["known_to"]): _as(dict[str, Place], row["units"])
        for row in part.get("destinations", ())
    }
    return PartRecord(origin, log, _as(Dice, part["dice"]), state, reasons, destinations)


def _entry(entry: Any, board: Board) -> Entry:
    news = tuple(_told(event, board) for event in entry["events"])
    return (
        Entry(Side(entry["side"]), read_action(entry["action"]), news) if "action" in entry else Entry(None, None, news)
    )


def _told(fields: Any, board: Board) -> ScopedEvent:
    secret_of, otherwise = fields.pop("secret_of", None), fields.pop("otherwise", None)
    return ScopedEvent(
        _event(fields, board),
        None if secret_of is None else Side(secret_of),
        None if otherwise is None else _event(otherwise, board),
    )


def _event(fields: Any, board: Board) -> Event:
    kind: type[Event] = EVENT_TYPES[fields.pop("type")]
    event: Event = _labelled(_as(kind, fields), board)
    return event


def _labelled(value: Any, board: Board, field: str = "") -> Any:
    """Give the ids in an event their labels, which a save keeps only on the board."""
    if type(value) is str:
        return board.labelled(value) if field in ("objective", "zone", "targets") else board.grid.labelled(value)
    if isinstance(value, Event):
        return replace(
            value, **{f.name: _labelled(getattr(value, f.name), board, f.name) for f in dataclasses.fields(value)}
        )
    if isinstance(value, tuple) and (board.grid.labels or field == "targets"):
        parts = [_labelled(part, board, field) for part in value]
        return value._make(parts) if hasattr(value, "_make") else tuple(parts)
    return value
