"""One viewer's log of one part, and the view that it gives at any point."""

from collections.abc import Iterable
from typing import NamedTuple

from game.content.sides import Side
from game.protocol.messages import PartInfo, ViewEntry
from game.rules.events.event import Event
from game.rules.shared_list import SharedList
from game.rules.snapshots import Snapshot, with_changes
from game.rules.views.view import View


class _Frame(NamedTuple):
    """What the viewer knows after one entry."""

    state: Snapshot
    events: SharedList[Event]


class Step:
    """One action as a viewer knows it, with all that it takes to animate it."""

    def __init__(self, timeline: "Timeline", entry: ViewEntry, before: _Frame, after: _Frame) -> None:
        self.side, self.action, self.events, self.reason = entry.side, entry.action, entry.events, entry.reason
        self._timeline, self._before, self._after = timeline, before, after

    @property
    def before(self) -> View:
        return View(self._timeline.viewer, self._timeline.part.config, *self._before)

    @property
    def after(self) -> View:
        return View(self._timeline.viewer, self._timeline.part.config, *self._after)


class Timeline:
    """It is built from recorded changes alone, and never runs a rule."""

    def __init__(self, viewer: Side | None, part: PartInfo, entries: Iterable[ViewEntry] = ()) -> None:
        self.viewer, self.part = viewer, part
        self.entries: list[ViewEntry] = []
        self.steps: list[Step] = []
        """One for each entry. That of the set-up begins where it ends."""
        self._frames: list[_Frame] = []
        self.replace_from(0, entries)

    @property
    def entity_count(self) -> int:
        return len(self._frames[-1].state) if self._frames else 0

    def copy(self) -> "Timeline":
        twin = Timeline(self.viewer, self.part)
        twin.entries, twin.steps, twin._frames = self.entries.copy(), self.steps.copy(), self._frames.copy()
        return twin

    def replace_from(self, keep: int, entries: Iterable[ViewEntry]) -> None:
        """Keep so many entries, and add these."""
        del self.entries[keep:], self.steps[keep:], self._frames[keep:]
        for entry in entries:
            before = self._frames[-1] if self._frames else _Frame({}, SharedList())
            after = _Frame(with_changes(before.state, entry.changes), before.events.plus(entry.events))
            self.steps.append(Step(self, entry, before if self._frames else after, after))
            self.entries.append(entry)
            self._frames.append(after)
