"""The one way out of a host: a game's log, turned into what one viewer may know of it."""

from collections.abc import Sequence
from dataclasses import replace

from game.content.sides import Side
from game.protocol.messages import PartInfo, Sequel, ViewEntry
from game.rules.shared_list import shared_length
from game.rules.snapshots import Snapshot, changes_between, with_changes
from game.rules.state import GameSetup, LogEntry
from game.rules.views.visibility import visible_after, visible_to


def part_info(number: int, setup: GameSetup, viewer: Side | None) -> PartInfo:
    """Return what a viewer may know of a set-up: not the seed, the units that the map places, or another's briefing."""
    scenario, config = setup.scenario, setup.config
    sequels = tuple(Sequel(winner, scenario.later[ahead - 1].board.zones) for winner, ahead in scenario.branches)
    known = replace(config, terms=config.terms.known_to(viewer))
    return PartInfo(number, known, scenario.scenery, sequels, scenario.number)


class Feed:
    """Follows a log as it grows and is undone, and keeps one viewer's version of it."""

    def __init__(self, viewer: Side | None, *, with_secret_reasons: bool = False) -> None:
        self._viewer, self._with_secret_reasons = viewer, with_secret_reasons
        self._log: list[LogEntry] = []
        self._states: list[Snapshot] = []
        self._visible: Snapshot = {}
        self.aligned: list[ViewEntry | None] = []
        """An item for each entry of the log: None where the viewer learnt nothing."""
        self.entries: list[ViewEntry] = []
        """Those of which it learnt something. Even how many others there are is a secret."""

    def follow(self, log: Sequence[LogEntry]) -> int:
        """Catch up with the log, and return how many of `entries` are as they were."""
        same = shared_length(self._log, log)
        if same < len(self._log):
            self._rewind(same)
        kept = len(self.entries)
        for entry in log[same:]:
            self._add(entry)
        return kept

    def _rewind(self, length: int) -> None:
        del self._log[length:], self._states[length:], self.aligned[length:]
        self.entries = [entry for entry in self.aligned if entry]
        self._visible = visible_to(self._states[-1], self._viewer) if length else {}

    def _add(self, entry: LogEntry) -> None:
        state = with_changes(self._states[-1] if self._states else {}, entry.changes)
        seen = visible_after(state, self._viewer, entry.changes)
        events, changes = entry.known_events(self._viewer), changes_between(self._visible, seen)
        self._visible.update(seen)
        own, reason = entry.side is self._viewer, entry.reason
        text = reason.text if reason and (own or not reason.secret or self._with_secret_reasons) else ""
        known = None
        if events or changes or text:
            known = ViewEntry(entry.side, tuple(events), changes, entry.action if own else None, text)
            self.entries.append(known)
        self._log.append(entry)
        self._states.append(state)
        self.aligned.append(known)
