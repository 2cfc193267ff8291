"""Carries a person's decisions to the match, and brings the computer's back. It draws nothing."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Protocol

from game.match import Match, RequestRefused, Step
from game.rules.actions import Action, Verb, read_action
from game.rules.components.battle import Phase
from game.rules.views.view import View
from game.text import say
from game.ui.battle.coach import Coach
from game.ui.battle.deciding.commander import Commander
from game.ui.battle.deciding.marches import Marches
from game.ui.battle.deciding.outcomes import Outcome, Play, Refuse, TakeBack
from game.ui.battle.table import Table


class Audience(Protocol):
    def show(self, step: Step, *, hurried: bool) -> None: ...
    def refuse(self, why: str) -> None: ...
    def changed(self) -> None: ...


class Errand(Enum):
    """What the computer is doing for the person to act."""

    SUGGEST = auto()
    ARRANGE = auto()
    ADVANCE = auto()


class Session:
    def __init__(self, match: Match, audience: Audience, coach: Coach) -> None:
        self.match, self.table, self.marches = match, Table(match), Marches(match)
        self._audience, self._coach = audience, coach
        self.errand: Errand | None = None
        self.commander: Commander | None = None
        """None while no person can decide."""
        self._unit_before_secrets: str | None = None
        self._keep: str | None = None
        """The unit to select once the host has answered."""
        match.take_new_steps()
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
                self._rewind(partial(self.match.take_back, unit), unit)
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
        if self.marches.next_moves(self.view):
            self.errand = Errand.ADVANCE
        else:
            self._audience.refuse(say("battle.refused.no_march"))
            self.marches.forget_arrived(self.view)
        self._advance()

    def poll(self) -> bool:
        """Take in what has happened, and get on with any errand, without waiting. May raise `PlayerError`.

        Return whether there is more to wait for.
        """
        self._ask_match(self.match.poll)
        self._advance()
        if self.errand and self.commander and not self.match.is_waiting and (choice := self.match.suggest()):
            action = read_action(choice.action)
            if self.errand is Errand.SUGGEST:
                self.errand = None
                self.commander.advise(action, choice.reason)
                self._audience.changed()
            elif action.verb is Verb.DONE or not self._play(action):
                self.errand = None
                self._audience.changed()
        return self.errand is not None or self.match.is_waiting

    def _advance(self) -> None:
        while self.errand is Errand.ADVANCE and not self.match.is_waiting:
            moves = self.marches.next_moves(self.view)
            if not (moves and self._play(moves[0])):
                self.errand = None
                self.marches.forget_arrived(self.view)
                self._audience.changed()

    def _looked(self, keep: str | None = None) -> View:
        match = self.match
        view = match.view(self.table.viewer)
        deciding = match.to_act in match.sides and not self.table.needs_curtain
        self.commander = Commander(view, self.marches, keep) if deciding else None
        self.errand = self.errand if deciding else None
        return view

    def _play(self, action: Action) -> bool:
        if objection := self._coach.objection(action):
            self._audience.refuse(objection)
            return False
        return self._decide(partial(self.match.play, action), self.commander.unit if self.commander else None)

    def _rewind(self, request: Callable[[], None], keep: str | None = None) -> None:
        if self.commander:
            self.errand = None
            self._decide(request, keep, animate=False)

    def _decide(self, request: Callable[[], None], keep: str | None, *, animate: bool = True) -> bool:
        """Make a request, unless the last is still unanswered and the view may therefore be stale."""
        if self.match.is_waiting:
            return False
        self._keep = keep
        return self._ask_match(request, animate=animate)

    def _ask_match(self, call: Callable[[], None], *, animate: bool = True) -> bool:
        """Call the match, show whatever comes of it, and return whether nothing was refused."""
        refusal = None
        try:
            call()
        except RequestRefused as error:
            refusal = str(error)
        viewer = self.view.side if self.view.side is self.table.viewer else None
        if viewer is None:
            self.table.hide_secrets()
        for step in self.match.take_new_steps(viewer):
            if animate:
                self._coach.played(step)
                self._audience.show(step, hurried=self.errand is Errand.ADVANCE or step.side not in self.match.sides)
        if self.match.view(self.table.viewer) is not self.view:
            keep, self._keep = self._keep, None
            self.look(keep)
        if refusal:
            self._audience.refuse(refusal)
        return refusal is None
