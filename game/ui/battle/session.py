"""The session, which carries a person's intents to the match and brings back what happens."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Protocol

from game.content.sides import Side
from game.match import Match, NetworkMatch, RequestRefused, Step
from game.rules.actions import Action, Verb, read_action
from game.rules.components.battle import Phase
from game.rules.events.flow import TurnBegan
from game.rules.views.view import View
from game.text import say
from game.ui.battle.input.controller import InputController
from game.ui.battle.input.marches import Marches
from game.ui.battle.input.selection import Intent, PlayAction, ShowRefusal, TakeBackUnit


class ScreenPrivacy:
    """Decides whose view is on the screen.

    One person sees their own view, and onlookers the public one. Two people share the public view, apart from whoever
    has lifted the curtain on a secret phase or is peeking.
    """

    def __init__(self, match: Match) -> None:
        self._match = match
        self._trusted: tuple[object, ...] | None = None
        """The decision for which secrets are on show. They go away by themselves when it has passed."""

    @property
    def viewer(self) -> Side | None:
        if not self._match.hot_seat:
            return next(iter(self._match.sides), None)
        return self._match.to_act if self._trusted == self._decision else None

    @property
    def needs_curtain(self) -> bool:
        return self._match.hot_seat and self._phase.is_secret and self.viewer is None

    @property
    def may_peek(self) -> bool:
        return self._match.hot_seat and self._phase in (Phase.ACTIVATION, Phase.SUPPLY)

    @property
    def peeking(self) -> bool:
        return self.may_peek and self.viewer is not None

    def show_secrets(self) -> None:
        self._trusted = self._decision

    def hide_secrets(self) -> None:
        self._trusted = None

    def missed(self) -> list[Step]:
        """Return the steps since the side to act last decided anything, or in its orders, since its last supply."""
        match, missed = self._match, []
        for step in reversed(match.steps(self.viewer)):
            own = step.side is match.to_act
            if own and not any(isinstance(event, TurnBegan) for event in step.events):
                break
            missed.append(step)
            if own:
                break
        return missed[::-1]

    @property
    def _phase(self) -> Phase:
        return self._match.view().phase

    @property
    def _decision(self) -> tuple[object, ...]:
        public = self._match.view()
        return public.turn, public.phase, public.to_act, public.active


class SessionListener(Protocol):
    """What a session tells its screen, and asks of it."""

    def show(self, step: Step, *, hurried: bool) -> None: ...
    def refuse(self, why: str) -> None: ...
    def changed(self) -> None: ...
    def objection(self, action: Action) -> str | None: ...


class Assist(Enum):
    """What the computer is doing for the person to act."""

    SUGGEST = auto()
    ARRANGE = auto()
    ADVANCE = auto()


class Session:
    """Keeps the view and the input controller in step with a match. It draws nothing."""

    def __init__(self, match: Match, listener: SessionListener) -> None:
        self.match, self.privacy, self.marches = match, ScreenPrivacy(match), Marches(match)
        self._listener = listener
        self.assist: Assist | None = None
        self.controller: InputController | None = None
        """None while no person can decide."""
        self._unit_before_secrets: str | None = None
        self._keep: str | None = None
        """The unit to select once the host has answered."""
        match.take_new_steps()
        self.view = self._take_view()

    def reload_view(self, keep: str | None = None) -> None:
        """Take a new view, since the game or the viewer has changed."""
        self.view = self._take_view(keep)
        self._listener.changed()

    def submit(self, intent: Intent) -> None:
        """Carry out an intent: this is where a click reaches the match."""
        match intent:
            case PlayAction(action):
                self.assist = None
                self._play(action)
            case TakeBackUnit(unit):
                self._rewind(partial(self.match.take_back, unit), unit)
            case ShowRefusal(why):
                self._listener.refuse(why)

    def undo(self) -> None:
        self._rewind(self.match.undo)

    def redo(self) -> None:
        self._rewind(self.match.redo)

    def lift_curtain(self) -> None:
        """Show the secrets of the side to act."""
        self.privacy.show_secrets()
        self._unit_before_secrets = self.controller.unit if self.controller else None
        self.reload_view(self._unit_before_secrets)

    def hide_secrets(self) -> None:
        self.privacy.hide_secrets()
        self.assist = None
        self.reload_view(self._unit_before_secrets)

    def ask(self, assist: Assist) -> None:
        """Ask the computer for help. It draws on a side's secrets, so it is refused in front of the other player."""
        if self.controller and self.view.side is None:
            self._listener.refuse(say("battle.refused.peek_for_advice"))
        elif self.controller and (assist is Assist.SUGGEST or self.view.phase is Phase.DEPLOY):
            self.assist = assist

    def advance_marches(self) -> None:
        if not (self.controller and self.view.phase is Phase.SUPPLY):
            return
        if self.marches.next_moves(self.view):
            self.assist = Assist.ADVANCE
        else:
            self._listener.refuse(say("battle.refused.no_march"))
            self.marches.forget_arrived(self.view)
        self._advance()

    def poll(self) -> bool:
        """Take in what has happened, and get on with any assist, without waiting. May raise `PlayerError`.

        Return whether there is more to wait for.
        """
        is_local = not isinstance(self.match, NetworkMatch)
        self._ask_match(self.match.poll if is_local else lambda: None)
        self._advance()
        if self.assist and self.controller and not self.match.is_waiting and (choice := self.match.suggest()):
            action = read_action(choice.action)
            if self.assist is Assist.SUGGEST:
                self.assist = None
                self.controller.advise(action, choice.reason)
                self._listener.changed()
            elif action.verb == Verb.DONE or not self._play(action):
                self.assist = None
                self._listener.changed()
        return is_local if self.match.is_waiting else self.assist is not None

    def _advance(self) -> None:
        while self.assist is Assist.ADVANCE and not self.match.is_waiting:
            moves = self.marches.next_moves(self.view)
            if not (moves and self._play(moves[0])):
                self.assist = None
                self.marches.forget_arrived(self.view)
                self._listener.changed()

    def _take_view(self, keep: str | None = None) -> View:
        match = self.match
        view = match.view(self.privacy.viewer)
        deciding = match.to_act in match.sides and not self.privacy.needs_curtain
        self.controller = InputController(view, self.marches, keep) if deciding else None
        self.assist = self.assist if deciding else None
        return view

    def _play(self, action: Action) -> bool:
        if objection := self._listener.objection(action):
            self._listener.refuse(objection)
            return False
        return self._decide(partial(self.match.play, action), self.controller.unit if self.controller else None)

    def _rewind(self, request: Callable[[], None], keep: str | None = None) -> None:
        if self.controller:
            self.assist = None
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
        viewer = self.view.side if self.view.side is self.privacy.viewer else None
        if viewer is None:
            self.privacy.hide_secrets()
        for step in self.match.take_new_steps(viewer):
            if animate:
                self._listener.show(step, hurried=self.assist is Assist.ADVANCE or step.side not in self.match.sides)
        if self.match.view(self.privacy.viewer) is not self.view:
            keep, self._keep = self._keep, None
            self.reload_view(keep)
        if refusal:
            self._listener.refuse(refusal)
        return refusal is None
