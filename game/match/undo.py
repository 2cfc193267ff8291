"""Taking moves back, as far as nobody has learnt anything from them."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from enum import StrEnum

from game.content.sides import Side
from game.features.scenario.arrivals.rules import Arrived
from game.match.moment import Moment, Step
from game.rules.actions import Action, Verb
from game.rules.events.cards import CardsDrawn, CardSprung
from game.rules.events.flow import Activated, PhaseBegan
from game.rules.events.movement import Revealed
from game.rules.refusals import IllegalAction
from game.rules.state import Entry
from game.text import say


class Stop(StrEnum):
    """Why undo goes no further."""

    START = "start"
    LOADED = "loaded"
    DIE = "die"
    UNIT = "unit"
    TOKEN = "token"
    CARD_DRAWN = "card_drawn"
    CARD_SPRUNG = "card_sprung"
    HAND_OVER = "hand_over"
    OVER = "over"


class CannotUndo(Exception):
    """The message is for the player. Nothing has changed."""

    def __init__(self, why: str) -> None:
        super().__init__(say(f"match.undo.{why}"))


_REVELATIONS = {
    Revealed: Stop.UNIT,
    Arrived: Stop.UNIT,
    CardSprung: Stop.CARD_SPRUNG,
    CardsDrawn: Stop.CARD_DRAWN,
    Activated: Stop.TOKEN,
}
_PLACING = (Verb.DEPLOY, Verb.ORDER, Verb.BLUFF)


def stop_in(step: Step) -> Stop | None:
    """What makes a step final, if anything does."""
    if step.later.result:
        return Stop.OVER
    if step.later.part.world.dice.rolled != step.earlier.part.world.dice.rolled:
        return Stop.DIE
    happened = {type(told.event) for told in step.later.latest.news}
    revelation = next((stop for event, stop in _REVELATIONS.items() if event in happened), None)
    return revelation or (Stop.HAND_OVER if step.later.to_act is not step.earlier.to_act else None)


class History:
    """The present moment, those that undo and redo lead to, and the latest steps."""

    KEPT_STEPS = 200
    LONGEST_RESUMED = 1500
    """In actions. A longer part would keep the player waiting."""

    def __init__(self, now: Moment, stop: Stop = Stop.START) -> None:
        self.now = now
        self.stop = stop
        self.steps: tuple[Step, ...] = ()
        self._behind: list[tuple[Moment, tuple[Step, ...]]] = []
        self._ahead: list[tuple[Moment, tuple[Step, ...]]] = []

    @classmethod
    def resumed(cls, loaded: Moment, people: Collection[Side]) -> "History":
        """Plays a loaded part again, so that undo and recaps reach back, unless today's rules disagree with its log."""
        if loaded.result or len(loaded.part.log) > cls.LONGEST_RESUMED:
            return cls(loaded, Stop.OVER if loaded.result else Stop.LOADED)
        reasons = {reason.entry: reason for reason in loaded.reasons}
        history = cls(Moment.opening(loaded.part.origin))
        with suppress(IllegalAction):
            for number, entry in enumerate(list(loaded.part.log)[1:], 1):
                later = history.now.after_repeating(entry)
                later = later.because(reasons[number]) if number in reasons else later
                history.add(Step(history.now, later), undoable=entry.side in people)
        return history if _state(history.now) == _state(loaded) else cls(loaded, Stop.LOADED)

    @property
    def can_undo(self) -> bool:
        return bool(self._behind)

    @property
    def can_redo(self) -> bool:
        return bool(self._ahead)

    def add(self, step: Step, *, undoable: bool) -> None:
        self._ahead.clear()
        self._behind.append((self.now, self.steps))
        self._go_to(step.later, (*self.steps[-self.KEPT_STEPS :], step))
        if stop := stop_in(step) or (None if undoable else Stop.HAND_OVER):
            self.stop = stop
            self._behind.clear()

    def undo(self) -> None:
        if not self._behind:
            raise CannotUndo(self.stop)
        self._ahead.append((self.now, self.steps))
        self._go_to(*self._behind.pop())

    def redo(self) -> None:
        if not self._ahead:
            raise CannotUndo("nothing_to_redo")
        self._behind.append((self.now, self.steps))
        self._go_to(*self._ahead.pop())

    def take_back(self, unit: str) -> None:
        """Plays the phase again without the unit's deployment or token. That can be undone in its turn."""
        log = list(self.now.part.log)
        number = _placing_of(unit, log)
        before = self._moment_before(number)
        for step in _repeated(before, log[number:]):
            if stop := stop_in(step):
                raise CannotUndo(stop)
        try:
            steps = _repeated(before, log[number + 1 :])
        except IllegalAction as error:
            raise CannotUndo("needed") from error
        if any(map(stop_in, steps)):
            raise CannotUndo("needed")
        self._rewrite(before, steps)

    def replace_phase(self, actions: Iterable[Action]) -> None:
        """Plays these in place of all that the side has done in this phase, which must have shown it nothing."""
        log = list(self.now.part.log)
        start = _phase_start(log)
        before = self._moment_before(start) if start < len(log) else self.now
        self._rewrite(before, _repeated(before, (Entry(self.now.to_act, action, ()) for action in actions)))

    def _rewrite(self, before: Moment, steps: list[Step]) -> None:
        self._ahead.clear()
        self._behind.append((self.now, self.steps))
        kept = (step for step in self.steps if step.number < len(before.part.log))
        self._go_to(steps[-1].later if steps else before, (*kept, *steps))

    def _go_to(self, moment: Moment, steps: tuple[Step, ...]) -> None:
        self.now.forget_views()
        self.now, self.steps = moment, steps

    def _moment_before(self, number: int) -> Moment:
        if known := next((step.earlier for step in self.steps if step.number == number), None):
            return known
        raise CannotUndo(Stop.LOADED if self.stop is Stop.LOADED else "too_long_ago")


def _state(moment: Moment) -> tuple[object, ...]:
    return list(moment.part.log), moment.part.world.dice, moment.part.world.snapshot()


def _phase_start(log: list[Entry]) -> int:
    """The number that the present phase's first action has, or will have."""
    began = (number for number, entry in enumerate(log) for told in entry.news if isinstance(told.event, PhaseBegan))
    return max(began, default=0) + 1


def _placing_of(unit: str, log: list[Entry]) -> int:
    for number in range(_phase_start(log), len(log)):
        action = log[number].action
        if action and action.verb in _PLACING and action.unit == unit:
            return number
    raise CannotUndo("not_placed")


def _repeated(moment: Moment, entries: Iterable[Entry]) -> list[Step]:
    steps = []
    for entry in entries:
        steps.append(Step(moment, moment.after_repeating(entry)))
        moment = steps[-1].later
    return steps
