"""A recorded game, to step through forwards and backwards. It shows the record, whatever the rules say today."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.client.timeline import Step, Timeline
from game.content.sides import Side
from game.protocol.messages import PartInfo
from game.rules.events.combat import Destroyed
from game.rules.events.flow import TurnBegan
from game.rules.views.view import View


class Bookmark(NamedTuple):
    """Where a part or a turn begins. Turn 0 is what comes before a part's first."""

    position: int
    part: int
    turn: int


class Kill(NamedTuple):
    """A unit's destruction, and the position that it first shows in."""

    position: int
    event: Destroyed


class Replay:
    """Position 0 is the first part's set-up. Each action is one further, and so is each later part's set-up."""

    def __init__(self, parts: Sequence[Mapping[Side | None, Timeline]]) -> None:
        """Each part has a timeline for every viewer that may be shown, all of one length."""
        self._parts = parts
        self._places = [
            (index, number) for index, part in enumerate(parts) for number in range(len(_any(part).entries))
        ]
        self.position = 0

    @property
    def end(self) -> int:
        """The last position."""
        return len(self._places) - 1

    @property
    def part(self) -> PartInfo:
        return _any(self._timelines).part

    @property
    def viewers(self) -> list[Side | None]:
        """Whose view of this part can be shown. A side's secrets are kept for as long as the part may go on."""
        return list(self._timelines)

    @property
    def bookmarks(self) -> list[Bookmark]:
        bookmarks = []
        for position, (index, number) in enumerate(self._places):
            timeline = _any(self._parts[index])
            turns = [event.turn for event in timeline.entries[number].events if isinstance(event, TurnBegan)]
            if turns or number == 0:
                bookmarks.append(Bookmark(position, timeline.part.number, max(turns, default=0)))
        return bookmarks

    @property
    def kills(self) -> list[Kill]:
        return [
            Kill(position, event)
            for position, (index, number) in enumerate(self._places)
            for event in _any(self._parts[index]).entries[number].events
            if isinstance(event, Destroyed)
        ]

    def step(self, viewer: Side | None) -> Step:
        """Return the action that led to this position."""
        return self._timelines[viewer].steps[self._places[self.position][1]]

    def view(self, viewer: Side | None) -> View:
        return self.step(viewer).after

    def log(self, viewer: Side | None) -> list[Step]:
        """Return this part's log so far."""
        return self._timelines[viewer].steps[: self._places[self.position][1] + 1]

    def seek(self, position: int) -> bool:
        """Go to the position, or as near as there is one, and return whether that was a move."""
        before, self.position = self.position, min(max(position, 0), self.end)
        return self.position != before

    def forward(self) -> bool:
        return self.seek(self.position + 1)

    def back(self) -> bool:
        return self.seek(self.position - 1)

    @property
    def _timelines(self) -> Mapping[Side | None, Timeline]:
        return self._parts[self._places[self.position][0]]


def _any(timelines: Mapping[Side | None, Timeline]) -> Timeline:
    return next(iter(timelines.values()))
