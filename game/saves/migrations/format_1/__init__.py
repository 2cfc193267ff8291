"""Format 1, which release 0.1.0 wrote, to format 2.

Format 1 has each part's events and its final state, but not the states between. This package works those out, on plain
JSON, by applying what the events say happened. It decides nothing and imports no rule, so old replays never change.

The events do not tell of two things, which a replay does not show: the retreats that a player turned down, and the
movement points left after an overrun.
"""

from collections.abc import Iterator
from typing import Any

from game.saves.envelope import as_json, digest
from game.saves.images import embed_linked_images
from game.saves.migrations.components import upgrade_state
from game.saves.migrations.format_1.entries import apply_entry, dice_rolled
from game.saves.migrations.format_1.setup import set_up
from game.saves.migrations.format_1.state import SIDES, Data, PartState


class EditedEntry(Exception):
    """A log entry does not match its check value."""

    def __init__(self, part: int, number: int) -> None:
        self.part = part
        self.number = number


def upgrade(game: Data) -> Data:
    """Return a format 1 `game` in format 2."""
    for part_number, part in enumerate(game["parts"], 1):
        for number, entry in enumerate(part["log"]):
            if entry.pop("check") != digest(as_json(entry))[:8]:
                raise EditedEntry(part_number, number)
    embed_linked_images(game["scenarios"])
    for number, scenario in enumerate(game["scenarios"], 1):
        scenario["number"] = number
    for scenario in game["scenarios"][:-1]:
        scenario["branches"] = [{"winner": winner, "ahead": 1} for winner in (*SIDES, None)]
    parts = [_upgrade_part(part, game["scenarios"][index], game["library"]) for index, part in enumerate(game["parts"])]
    return game | {"release": "0.1.0", "parts": parts, "destinations": [], "lobby": None}


def _upgrade_part(part: Data, scenario: Data, library: Data) -> Data:
    log = part["log"]
    for reason in part["reasons"]:
        log[reason.pop("entry")]["reason"] = reason
    if log and "action" not in log[0]:
        rebuilt = list(_changed_entities(PartState(part, scenario, library)))
    else:
        # `Game.from_view` recorded no set-up, so the final state is the only one that can be known.
        log, rebuilt = [{"events": []}, *log], []
    final = dict(enumerate(upgrade_state(part["state"]), 1))
    known: dict[int, Data] = {}
    rolled = 0
    for number, entry in enumerate(log):
        if number < len(rebuilt):
            entities, rolled = rebuilt[number], rolled + dice_rolled(entry)
        else:
            entities, rolled = final, part["dice"]["rolled"]
        entry |= {"changes": _changes(known, entities), "rolled": rolled}
        known |= entities
    if len(known) != len(final):
        raise ValueError("a log that does not lead to its state")
    return {"start": part["start"] | {"seed": str(part["start"]["seed"])}, "log": log, "inherited": len(log)}


def _changed_entities(state: PartState) -> Iterator[dict[int, Data]]:
    """Yield the entities that each entry changed, in format 2. The last entry is left out: its outcome was saved."""
    set_up(state)
    before: dict[int, Data] = {}
    for entry, following in zip(state.log, state.log[1:], strict=False):
        apply_entry(state, entry, following)
        changed = {number: dict(new) for number, new in enumerate(state.entities, 1) if new != before.get(number)}
        before |= changed
        yield dict(zip(changed, upgrade_state([dict(entity) for entity in changed.values()]), strict=True))


def _changes(before: dict[int, Data], after: dict[int, Data]) -> dict[str, Any]:
    changes = {}
    for number, new in after.items():
        if new != before.get(number):
            old = before.get(number, {})
            differences = {key: new.get(key) for key in old | new if old.get(key) != new.get(key)}
            # An entity exists once a change names it, and one that is already empty must keep its number.
            changes[str(number)] = differences or {"unit": None}
    return changes
