"""A game to the text of a save. docs/saves.md describes the format."""

import os
from collections.abc import Callable, Iterator
from dataclasses import fields
from pathlib import Path
from typing import Any, TypeVar

from game.rules.actions import Action, read_action
from game.rules.components.battle import Clock, Result
from game.rules.events.event import Event, ScopedEvent
from game.rules.lookup import side_to_act_in
from game.rules.refusals import IllegalAction
from game.rules.registry import KEYS
from game.rules.state import Entry, GameSetup
from game.rules.world import BATTLE
from game.saves.converters import in_brief, in_full
from game.saves.envelope import SAVE, Json, as_json, digest, json_array, json_object, sealed
from game.saves.errors import SaveError
from game.saves.images import pack_images
from game.saves.record import PartRecord, Record
from game.scenario.scenario import Scenario
from game.text import say

Piece = TypeVar("Piece")


def write_save(path: str | os.PathLike[str], record: Record) -> None:
    SAVE.write(Path(path), Writer().text(record))


def check_value(entry: dict[str, Any]) -> str:
    """Of an action and all that came of it, as they are saved."""
    return digest(as_json(entry))[:8]


class Writer:
    """Remembers the text of everything in its last save, so that the next costs little more than what is new."""

    def __init__(self) -> None:
        self._last: dict[int, tuple[object, Json]] = {}
        self._this: dict[int, tuple[object, Json]] = {}

    def text(self, record: Record) -> str:
        self._last, self._this = self._this, {}
        first = record.parts[0].origin
        game = json_object(
            players=as_json(dict(record.players)),
            hatch_rolls=as_json(record.hatch_rolls),
            library=self._piece(first.library, _plain),
            scenarios=self._piece(first.scenario, _scenarios),
            parts=json_array(self._piece(part, self._part) for part in record.parts),
        )
        return sealed(as_json(_summary(record)), game)

    def _piece(self, thing: Piece, as_text: Callable[[Piece], Json]) -> Json:
        # Everything here is frozen. Holding the thing itself keeps its id from being used again.
        key = id(thing)
        self._this[key] = self._this.get(key) or self._last.get(key) or (thing, as_text(thing))
        return self._this[key][1]

    def _part(self, part: PartRecord) -> Json:
        return json_object(
            start=as_json(_all_but(part.origin, "scenario", "library")),
            dice=_plain(part.dice),
            state=json_array(
                json_object(**{KEYS[kind]: self._piece(each, _plain) for kind, each in components.items()})
                for components in part.state.values()
            ),
            log=json_array(self._piece(entry, _entry) for entry in part.log),
            reasons=json_array(self._piece(reason, _plain) for reason in part.reasons),
            **_destinations(part),
        )


def _destinations(part: PartRecord) -> dict[str, Json]:
    rows = [{"known_to": viewer, "units": dict(units)} for viewer, units in part.destinations.items() if units]
    return {"destinations": as_json(rows)} if rows else {}


def _summary(record: Record) -> dict[str, object]:
    part = record.parts[-1]
    clock, result = part.state[BATTLE][Clock], part.state[BATTLE].get(Result)
    return {
        "title": part.origin.scenario.terms.title,
        "part": len(record.parts),
        "turn": clock.turn,
        "phase": clock.phase,
        "players": dict(record.players),
        "over": result is not None and part.origin.scenario.next is None,
        "winner": result and result.winner,
        "to_act": side_to_act_in(part.state[BATTLE]),
        "played": len(record.parts) > 1 or len(part.log) > 1,
    }


def _plain(thing: object) -> Json:
    return as_json(in_full().unstructure(thing))


def _all_but(thing: GameSetup | Scenario, *saved_apart: str) -> dict[str, object]:
    names = (field.name for field in fields(thing) if field.name not in saved_apart)
    return {name: in_full().unstructure(getattr(thing, name)) for name in names}


def _scenarios(first: Scenario) -> Json:
    rows = list(_each_scenario(first))
    pack_images(rows)
    return as_json(rows)


def _each_scenario(scenario: Scenario | None) -> Iterator[dict[str, object]]:
    while scenario is not None:
        yield _all_but(scenario, "scenery", "next") | {"scenery": in_brief().unstructure(scenario.scenery)}
        scenario = scenario.next


def _entry(entry: Entry) -> Json:
    plain: dict[str, Any] = {"events": list(map(_told, entry.news))}
    if entry.action:
        plain |= {"side": entry.side, "action": _notation(entry.action)}
    return as_json(plain | {"check": check_value(plain)})


def _notation(action: Action) -> str:
    try:
        return str(read_action(str(action)))
    except IllegalAction as error:
        # Only one put together by hand can be like this. Written out, it would spoil the whole file.
        raise SaveError(say("saves.unwritable_action", action=action, why=error)) from error


def _told(told: ScopedEvent) -> dict[str, Any]:
    plain = _event(told.event)
    if told.secret_of:
        plain["secret_of"] = told.secret_of
    if told.otherwise:
        plain["otherwise"] = _event(told.otherwise)
    return plain


def _event(event: Event) -> dict[str, Any]:
    return {"type": KEYS[type(event)], **in_brief().unstructure(event)}
