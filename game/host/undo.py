"""Taking actions back: freely while nobody has learnt anything from them, and beyond that by consent."""

from collections import deque
from collections.abc import Iterable, Sequence
from enum import StrEnum

from game.api import Game
from game.content.sides import Side
from game.rules.actions import Action, Verb
from game.rules.events.flow import GameEnded, PhaseBegan
from game.rules.queries import clock
from game.rules.refusals import IllegalAction
from game.rules.state import GameState, LogEntry
from game.text import say

MOST_STEPS = 1000
"""That can be undone. An army can be changed without end, and each change is a step that takes memory."""


class UndoLimit(StrEnum):
    """Why an action cannot be taken back, besides what an event `reveals`. Each is a key under `match.undo`."""

    START = "start"
    OLDER_RELEASE = "older_release"
    DIE = "die"
    HAND_OVER = "hand_over"
    SEEN = "seen"
    OVER = "over"


class CannotUndo(Exception):
    """Nothing was taken back. The message is for the player."""

    def __init__(self, why: str) -> None:
        super().__init__(say(f"match.undo.{why}"))


_PLACING = (Verb.DEPLOY, Verb.ORDER, Verb.BLUFF)


class UndoHistory:
    """Rewinds a game to earlier logs, and forward again.

    When the players are `apart`, each has a screen of their own, so an action is also final once the other can see it.
    """

    def __init__(self, game: Game, *, apart: bool) -> None:
        self._game, self._apart = game, apart
        self.log: list[LogEntry] = []
        self.final = 0
        """How many entries, from the start of the log, cannot be taken back without consent."""
        self._limit: str = UndoLimit.START
        self._behind: deque[list[LogEntry]] = deque(maxlen=MOST_STEPS)
        self._ahead: list[list[LogEntry]] = []
        self._joined: set[int] = set()
        """The numbers of the entries that are taken back together with the one before."""
        self._start_afresh()

    @property
    def limit(self) -> str | None:
        """Why `undo` would fail, or None."""
        return None if self._behind else self._limit

    @property
    def can_redo(self) -> bool:
        return bool(self._ahead)

    def note(self, entry: LogEntry, *, joined: bool = False) -> None:
        """Take account of an action that has just been played. `joined` makes one step of it and the side's last."""
        number, last = len(self.log), self.log[-1]
        joined = joined and last.side is entry.side and PhaseBegan not in _types(last)
        (self._joined.add if joined else self._joined.discard)(number)
        self._ahead.clear()
        if not (joined and self._behind):
            self._behind.append(self.log)
        self.log = [*self.log, entry]
        if limit := self._why_final(self._game.state, self.log, len(self.log) - 1):
            self.final, self._limit = len(self.log), limit
            self._behind.clear()

    def undo(self) -> None:
        if not self._behind:
            raise CannotUndo(self._limit)
        self._ahead.append(self.log)
        self._go_to(self._behind.pop())

    def redo(self) -> None:
        if not self._ahead:
            raise CannotUndo("nothing_to_redo")
        self._behind.append(self.log)
        self._go_to(self._ahead.pop())

    def take_back(self, unit: str) -> None:
        """Play the phase again without the unit's deployment or token. That can be undone in its turn."""
        numbers = range(self._phase_start(), len(self.log))
        number = next((number for number in numbers if _places(self.log[number].action, unit)), None)
        if number is None:
            raise CannotUndo("not_placed")
        if number < self.final:
            raise CannotUndo(self._limit)
        try:
            self._rewrite(number, (entry.action for entry in self.log[number + 1 :] if entry.action))
        except IllegalAction as error:
            raise CannotUndo("needed") from error

    def replace_phase(self, actions: Iterable[Action]) -> None:
        """Play these in place of all that was done in this phase, which must have shown nobody anything."""
        self._rewrite(self._phase_start(), actions)

    def last_action_of(self, side: Side) -> int | None:
        """Return the number of the entry that `side` could ask to have taken back: of joined ones, the first."""
        for number in range(len(self.log) - 1, self._game.state.inherited - 1, -1):
            if self._game.result or self.log[number].side is None:
                break
            if self.log[number].side is side and number not in self._joined:
                return number
        return None

    def rewind_to(self, length: int) -> None:
        """Go back past any limit. There is no redo."""
        self._go_to(self.log[:length])
        self._start_afresh()

    def _start_afresh(self) -> None:
        state = self._game.state
        self.log = list(state.log)
        self.final = len(self.log)
        while not (limit := self._why_final(state, self.log, self.final - 1)):
            self.final -= 1
        self._limit, self._ahead = limit, []
        self._behind.clear()
        self._behind += (self.log[:length] for length in range(self.final, len(self.log)) if self._begins_step(length))

    def _begins_step(self, number: int) -> bool:
        return number == self.final or number not in self._joined

    def _rewrite(self, length: int, actions: Iterable[Action]) -> None:
        state, log = self._game.state.with_log(self.log[:length]), self.log[:length]
        # A game that was first hosted in this phase must not get its old dice back.
        log += [state.reseed(entry.seed) for entry in self.log[length:] if entry.seed is not None]
        for action in actions:
            log.append(state.apply(action))
            if self._why_final(state, log, len(log) - 1):
                raise CannotUndo("needed")
        self._ahead.clear()
        self._behind.append(self.log)
        self._game.state, self.log, self.final = state, log, min(self.final, length)

    def _go_to(self, log: list[LogEntry]) -> None:
        self._game.state, self.log = self._game.state.with_log(log), log

    def _phase_start(self) -> int:
        """Return the number that the present phase's first action has, or will have."""
        return 1 + max((number for number, entry in enumerate(self.log) if PhaseBegan in _types(entry)), default=0)

    def _why_final(self, state: GameState, log: Sequence[LogEntry], number: int) -> str | None:
        """Return what makes an entry of the state's log final, given that none after it is."""
        entry, happened = log[number], _types(log[number])
        if entry.side is None:
            return UndoLimit.START
        if GameEnded in happened:
            return UndoLimit.OVER
        if number < state.inherited:
            return UndoLimit.OLDER_RELEASE
        if entry.rolled != log[number - 1].rolled:
            return UndoLimit.DIE
        # Refusing for an event that the side never heard of would tell it of that event.
        heard = (each.event for each in entry.events if each.as_known_to(entry.side))
        if revelation := next((event.reveals for event in heard if event.reveals), None):
            return revelation
        if entry.side is not state.to_act:
            return UndoLimit.HAND_OVER
        if self._apart and (PhaseBegan in happened or not clock(state.world).phase.is_secret):
            return UndoLimit.SEEN
        return None


def _types(entry: LogEntry) -> set[type]:
    return {type(scoped.event) for scoped in entry.events}


def _places(action: Action | None, unit: str) -> bool:
    return action is not None and action.verb in _PLACING and action.unit == unit
