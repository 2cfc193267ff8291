"""Carries a person's decisions to the match, and brings the computer's back. It draws nothing."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Protocol

from game.content.sides import Side
from game.match import CannotUndo, Match, Step
from game.rules.actions import Action, Verb, read_action
from game.rules.components.battle import Phase
from game.rules.refusals import IllegalAction
from game.rules.views.view import View
from game.text import say
from game.ui.battle.coach import Coach
from game.ui.battle.deciding.commander import Commander
from game.ui.battle.deciding.marches import Marches
from game.ui.battle.deciding.outcomes import Outcome, Play, Refuse, TakeBack
from game.ui.battle.table import Table


class Audience(Protocol):
    def show(self, step: Step, viewer: Side | None, *, hurried: bool) -> None: ...
    def refuse(self, why: str) -> None: ...
    def changed(self) -> None: ...


class Errand(Enum):
    """What the computer is doing for the person to act."""

    SUGGEST = auto()
    ARRANGE = auto()


class Session:
    def __init__(self, match: Match, audience: Audience, coach: Coach) -> None:
        self.match, self.table, self.marches = match, Table(match), Marches(match)
        self._audience, self._coach = audience, coach
        self.errand: Errand | None = None
        self.commander: Commander | None = None
        """None while no person can decide."""
        self._unit_before_secrets: str | None = None
        self.view = self._looked()

    def look(self, keep: str | None = None) -> None:
        """Takes a new view, since the game or the viewer has changed."""
        self.view = self._looked(keep)
        self._audience.changed()

    def carry_out(self, outcome: Outcome) -> None:
        match outcome:
            case Play(action):
                self.errand = None
                self._play(action)
            case TakeBack(unit):
                self._rewind(lambda: self.match.take_back(unit), unit)
            case Refuse(why):
                self._audience.refuse(why)

    def undo(self) -> None:
        self._rewind(self.match.undo)

    def redo(self) -> None:
        self._rewind(self.match.redo)

    def lift_curtain(self) -> None:
        """Show the secrets of the side to act."""
        self.table.show_secrets()
        self._unit_before_secrets = self.commander.unit if self.commander else None
        self.look(self._unit_before_secrets)

    def hide_secrets(self) -> None:
        self.table.hide_secrets()
        self.errand = None
        self.look(self._unit_before_secrets)

    def ask(self, errand: Errand) -> None:
        """Advice draws on a side's secrets, so it is not given in front of the other player."""
        if self.commander and self.view.side is None:
            self._audience.refuse(say("battle.refused.peek_for_advice"))
        elif self.commander and (errand is Errand.SUGGEST or self.view.phase is Phase.DEPLOY):
            self.errand = errand

    def advance_marches(self) -> None:
        if not (self.commander and self.view.phase is Phase.SUPPLY):
            return
        moves = self.marches.next_moves(self.view)
        if not moves:
            self._audience.refuse(say("battle.refused.no_march"))
        while moves and self._play(moves[0], hurried=True):
            moves = self.marches.next_moves(self.view) if self.commander else []
        self.marches.forget_arrived(self.view)

    def think(self) -> bool:
        """Never waits. Says whether the computer has more to do. May raise `PlayerError`."""
        if self.match.computer_to_act:
            if step := self.match.poll():
                self._took(step, self.view.side, hurried=True)
            return True
        if self.errand and self.commander and (choice := self.match.suggest()):
            action = read_action(choice.action)
            if self.errand is Errand.SUGGEST:
                self.errand = None
                self.commander.advise(action, choice.reason)
                self._audience.changed()
            elif action.verb is Verb.DONE or not self._play(action):
                self.errand = None
                self._audience.changed()
        return self.errand is not None

    def _looked(self, keep: str | None = None) -> View:
        match = self.match
        view = match.view(self.table.viewer)
        deciding = match.to_act is not None and not match.computer_to_act and not self.table.needs_curtain
        self.commander = Commander(view, self.marches, keep) if deciding else None
        self.errand = self.errand if deciding else None
        return view

    def _play(self, action: Action, *, hurried: bool = False) -> bool:
        if objection := self._coach.objection(action):
            self._audience.refuse(objection)
            return False
        try:
            step = self.match.play(action)
        except IllegalAction as error:
            self._audience.refuse(str(error))
            return False
        viewer = self.view.side if self.view.side is self.table.viewer else None
        if viewer is None:
            self.table.hide_secrets()
        self._took(step, viewer, hurried=hurried)
        return True

    def _took(self, step: Step, viewer: Side | None, *, hurried: bool) -> None:
        self._coach.played(step)
        self._audience.show(step, viewer, hurried=hurried)
        self.look(self.commander.unit if self.commander else None)

    def _rewind(self, how: Callable[[], None], keep: str | None = None) -> None:
        if self.commander is None:
            return
        try:
            how()
        except CannotUndo as error:
            self._audience.refuse(str(error))
        else:
            self.errand = None
            self.look(keep)
