"""A game played again from its log, forwards and backwards, through all its parts."""

import os
from dataclasses import replace
from typing import NamedTuple

from game.content.sides import Side
from game.match.moment import LogEntry, Moment, Step
from game.match.seats import seats_of
from game.rules.components.battle import Result
from game.rules.events.flow import TurnBegan
from game.rules.refusals import IllegalAction
from game.rules.views.view import View
from game.rules.world import BATTLE, Snapshot
from game.saves import SaveError
from game.saves.reading import read_save
from game.saves.record import Record
from game.scenario.scenario import Scenario
from game.text import say

_KEPT_EVERY = 16


class Mark(NamedTuple):
    """Where a part or a turn begins. Turn 0 is what comes before a part's first."""

    position: int
    part: int
    turn: int


class Replay:
    """Position 0 is the first part's set-up. Each action is one further, and so is each later part's set-up."""

    def __init__(self, record: Record) -> None:
        if not all(part.log and next(iter(part.log)).action is None for part in record.parts):
            raise SaveError(say("saves.replay.no_set_up"))
        self.seats = seats_of(record)
        self._parts = record.parts
        self._entries = [
            (index, number, entry) for index, part in enumerate(record.parts) for number, entry in enumerate(part.log)
        ]
        self._reasons = [
            {reason.entry: replace(reason, secret=reason.secret and result is None) for reason in part.reasons}
            for part, result in zip(record.parts, self.results, strict=True)
        ]
        self.position = 0
        self._kept: dict[int, Moment] = {}
        self._now = self._moment_at(0)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Replay":
        return cls(read_save(path))

    @property
    def end(self) -> int:
        """The last position."""
        return len(self._entries) - 1

    @property
    def part(self) -> int:
        return self._entries[self.position][0] + 1

    @property
    def scenario(self) -> Scenario:
        return self._now.part.origin.scenario

    @property
    def results(self) -> list[Result | None]:
        """Of each part. Where one is None, the game is still on and a side's view of it is still a secret."""
        return [part.state[BATTLE].get(Result) for part in self._parts]

    @property
    def marks(self) -> list[Mark]:
        marks = []
        for position, (index, number, entry) in enumerate(self._entries):
            turns = [told.event.turn for told in entry.news if isinstance(told.event, TurnBegan)]
            if turns or number == 0:
                marks.append(Mark(position, index + 1, max(turns, default=0)))
        return marks

    def view(self, viewer: Side | None) -> View:
        return self._now.view(viewer)

    def log(self, viewer: Side | None) -> list[LogEntry]:
        """This part's, so far."""
        return self._now.log(viewer)

    def forward(self) -> Step | None:
        """None at the end. Like every move, it raises `SaveError` where today's rules disagree with the log."""
        if self.position == self.end:
            return None
        earlier = self._now
        self._go(self.position + 1, self._following(earlier, self.position + 1))
        return Step(self._now if self._is_set_up(self.position) else earlier, self._now)

    def back(self) -> bool:
        """Whether there was anything to go back to."""
        moved = self.position > 0
        self.seek(self.position - 1)
        return moved

    def seek(self, position: int) -> None:
        position = min(max(position, 0), self.end)
        self._go(position, self._moment_at(position))

    def verify(self) -> int:
        """Plays every action, and compares its outcome and each part's last state with the save. Gives their number."""
        self.seek(0)
        for index, part in enumerate(self._parts):
            self.seek(sum(len(each.log) for each in self._parts[: index + 1]) - 1)
            world = self._now.part.world
            if world.dice != part.dice or _as_known_to(part.state, world.snapshot()) != part.state:
                raise SaveError(say("saves.replay.state_differs", part=index + 1))
        return len(self._entries) - len(self._parts)

    def _go(self, position: int, moment: Moment) -> None:
        self._now.forget_views()
        self.position, self._now = position, moment

    def _is_set_up(self, position: int) -> bool:
        return self._entries[position][1] == 0

    def _moment_at(self, position: int) -> Moment:
        start = position
        while start not in self._kept and not self._is_set_up(start):
            start -= 1
        moment = self._kept.get(start) or self._following(None, start)
        for each in range(start + 1, position + 1):
            moment = self._following(moment, each)
        return moment

    def _following(self, earlier: Moment | None, position: int) -> Moment:
        index, number, entry = self._entries[position]
        where = {"part": index + 1, "number": number, "action": entry.action}
        try:
            if earlier is None or number == 0:
                moment = Moment.opening(self._parts[index].origin)
            else:
                moment = earlier.after_repeating(entry)
        except IllegalAction as error:
            raise SaveError(say("saves.replay.refused", why=error, **where)) from error
        if moment.latest != entry:
            raise SaveError(say("saves.replay.differs" if number else "saves.replay.set_up_differs", **where))
        if reason := self._reasons[index].get(number):
            moment = moment.because(reason)
        if number % _KEPT_EVERY == 0:
            self._kept[position] = moment
        return moment


def _as_known_to(saved: Snapshot, state: Snapshot) -> Snapshot:
    """Without the kinds of component that the save has none of, since it may be older than they are."""
    known = {kind for components in saved.values() for kind in components}
    return {entity: {kind: each[kind] for kind in known & each.keys()} for entity, each in state.items()}
