"""Checking a record against the rules, by playing its actions again."""

from typing import NamedTuple

from game.rules.refusals import IllegalAction
from game.rules.snapshots import snapshot_after, with_changes
from game.rules.state import GameState, LogEntry
from game.saves import SaveError
from game.saves.record import PartRecord, Record
from game.text import say


class Verification(NamedTuple):
    """How many actions were played again, and how many were not, since an older release's rules played them."""

    played: int
    inherited: int


def verify(record: Record) -> Verification:
    """Play every action of this release again. Raise `SaveError` for the first that does not come out as recorded."""
    played = inherited = 0
    for number, part in enumerate(record.parts, 1):
        log = list(part.log)
        _verify_part(number, part, log)
        played += sum(entry.action is not None for entry in log[part.inherited :])
        inherited += sum(entry.action is not None for entry in log[: part.inherited])
    return Verification(played, inherited)


def _verify_part(part_number: int, part: PartRecord, log: list[LogEntry]) -> None:
    start = max(1, part.inherited)
    state = GameState.from_log(part.setup, log[:start]) if part.inherited else GameState.begin(part.setup)
    recorded = snapshot_after(entry.changes for entry in log[:start])
    if state.log.last.events != log[start - 1].events or state.world.snapshot() != recorded:
        raise SaveError(say("saves.replay.set_up_differs", part=part_number))
    for number, entry in enumerate(log[start:], start):
        where = {"part": part_number, "number": number, "action": entry.action or ""}
        try:
            again = state.apply(entry.action, entry.side) if entry.action else state.reseed(entry.seed or 0)
        except IllegalAction as error:
            raise SaveError(say("saves.replay.refused", why=error, **where)) from error
        recorded = with_changes(recorded, entry.changes)
        if (again.events, again.rolled, state.world.snapshot()) != (entry.events, entry.rolled, recorded):
            raise SaveError(say("saves.replay.differs", **where))
