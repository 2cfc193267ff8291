"""One part of a match at one decision. Playing an action makes a new moment, and leaves this one as it was."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.ai.player import Choice
from game.content.sides import Side
from game.match.secrecy import gives_a_secret_away
from game.rules.actions import Action, Verb, read_action
from game.rules.chain import Chain
from game.rules.components.battle import Result
from game.rules.events.event import Event
from game.rules.lookup import side_to_act
from game.rules.refusals import illegal
from game.rules.state import Entry, GameSetup, GameState, known_events
from game.rules.views.view import View
from game.rules.world import BATTLE
from game.saves.record import PartRecord, Reason


class LogEntry(NamedTuple):
    """An action as a viewer knows it. Number 0 is the set-up, and has no side."""

    number: int
    side: Side | None
    events: list[Event]
    reason: str | None


class Moment:
    def __init__(self, part: GameState, reasons: Chain[Reason], decisions: Counter[Side | None]) -> None:
        self.part = part
        self.reasons = reasons
        self._decisions = decisions
        self._views: dict[Side | None, View] = {}

    @classmethod
    def of(cls, part: GameState, reasons: Iterable[Reason] = ()) -> "Moment":
        return cls(part, Chain(reasons), Counter(entry.side for entry in part.log))

    @classmethod
    def opening(cls, origin: GameSetup) -> "Moment":
        return cls.of(GameState.begin(origin))

    @cached_property
    def to_act(self) -> Side | None:
        return side_to_act(self.part.world)

    @cached_property
    def result(self) -> Result | None:
        return self.part.world.find(BATTLE, Result)

    @property
    def latest(self) -> Entry:
        return next(reversed(self.part.log))

    @property
    def thinking_seed(self) -> str:
        """For the player who is to act. It counts only that side's decisions, since the enemy's number is a secret."""
        secret = self.part.world.dice.derive_seed(f"{self.to_act} player")
        return f"{secret}/{self._decisions[self.to_act]}"

    def view(self, viewer: Side | None) -> View:
        if viewer not in self._views:
            self._views[viewer] = self.part.view(viewer)
        return self._views[viewer]

    def forget_views(self) -> None:
        """A view that has been asked questions is large, and old moments are kept by the hundred."""
        self._views.clear()

    def log(self, viewer: Side | None) -> list[LogEntry]:
        """Without the actions of which the viewer learnt nothing."""
        reasons = {reason.entry: reason for reason in self.reasons}
        entries = (
            LogEntry(number, entry.side, known_events(entry, viewer), self.shown(reasons.get(number), entry, viewer))
            for number, entry in enumerate(self.part.log)
        )
        return [entry for entry in entries if entry.events or entry.reason]

    def shown(self, reason: Reason | None, entry: Entry, viewer: Side | None) -> str | None:
        if reason is None or (reason.secret and viewer is not entry.side and self.result is None):
            return None
        return reason.text

    def after(self, choice: Choice) -> "Moment":
        part = self.part.copy()
        # By way of its text, so that what is played is exactly what a save will hold.
        entry = part.play(read_action(str(choice.action)))
        decisions = self._decisions.copy()
        decisions[entry.side] += 1
        later = Moment(part, self.reasons, decisions)
        if not choice.reason:
            return later
        secret = choice.secret or gives_a_secret_away(self.part.world, entry, part.world)
        return later.because(Reason(len(self.part.log), choice.reason, secret))

    def because(self, reason: Reason) -> "Moment":
        return Moment(self.part, self.reasons.plus([reason]), self._decisions)

    def after_conceding(self, side: Side) -> "Moment":
        """Unlike the action `concede`, this need not wait for the side's turn."""
        part = self.part.copy()
        part.play(Action(Verb.CONCEDE), side)
        return Moment.of(part, self.reasons)

    def after_repeating(self, entry: Entry) -> "Moment":
        """After an action from a log."""
        if entry.side is None or entry.action is None:
            raise illegal(None, "not_your_turn", side=self.to_act)
        if entry.action.verb is Verb.CONCEDE and entry.side is not self.to_act:
            return self.after_conceding(entry.side)
        return self.after(Choice(entry.action))

    def record(self) -> PartRecord:
        return PartRecord.of(self.part, self.reasons)


@dataclass(frozen=True)
class Step:
    """One action, with all that it takes to animate it. A `viewer` is a side, or None for what both know."""

    earlier: Moment
    later: Moment

    @property
    def number(self) -> int:
        """Its place in its part's log."""
        return len(self.later.part.log) - 1

    @property
    def side(self) -> Side | None:
        return self.later.latest.side

    def action(self, viewer: Side | None) -> Action | None:
        """Only its own side knows the action itself, which may name a card or a route that nobody else saw."""
        return self.later.latest.action if viewer is self.side else None

    def events(self, viewer: Side | None) -> list[Event]:
        return known_events(self.later.latest, viewer)

    def reason(self, viewer: Side | None) -> str | None:
        reason = next(reversed(self.later.reasons), None)
        return self.later.shown(reason, self.later.latest, viewer) if reason and reason.entry == self.number else None

    def before(self, viewer: Side | None) -> View:
        return self.earlier.part.view(viewer)

    def after(self, viewer: Side | None) -> View:
        return self.later.part.view(viewer)
