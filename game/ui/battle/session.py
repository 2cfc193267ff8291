"""The session, which carries a person's intents to the match and brings back what happens."""

from collections import deque
from collections.abc import Callable, Iterable
from enum import Enum, auto
from functools import partial
from typing import Protocol

from game.ai.marching import pathfinder
from game.match import Match, NetworkMatch, RequestRefused, Step
from game.rules.actions import DONE, Action, Verb, read_action
from game.rules.components.battle import Phase
from game.rules.views.view import View
from game.text import say
from game.ui.battle.input.controller import InputController
from game.ui.battle.input.marches import Marches
from game.ui.battle.input.phase_end import GRACE_SECONDS, may_end_itself
from game.ui.battle.input.selection import Intent, PlayAction, ShowRefusal, TakeBackUnit
from game.ui.battle.privacy import ScreenPrivacy


class SessionListener(Protocol):
    """What a session tells its screen, and asks of it."""

    def show(self, step: Step, *, hurried: bool) -> None: ...
    def refuse(self, why: str) -> None: ...
    def changed(self) -> None: ...
    def refresh(self) -> None: ...
    def objection(self, action: Action) -> str | None: ...


class Assist(Enum):
    """What the computer is doing for the person to act."""

    SUGGEST = auto()
    ARRANGE = auto()
    ADVANCE = auto()
    AUTO_SUPPLY = auto()


_PHASE_OF = {Assist.ARRANGE: Phase.DEPLOY, Assist.ADVANCE: Phase.SUPPLY, Assist.AUTO_SUPPLY: Phase.SUPPLY}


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
        self.ending_in: float | None = None
        """The seconds until the phase ends itself, while it is about to."""
        self._stays = False
        """Whether the player has undone something or asked to wait, so that the phase must not end itself."""
        self._marchers: deque[str] = deque()
        self._braves_danger = False
        self._assist_has_played = False
        match.take_new_steps()
        self.view = self._take_view()

    @property
    def is_moving_a_group(self) -> bool:
        return self.assist in (Assist.ADVANCE, Assist.AUTO_SUPPLY)

    def reload_view(self, keep: str | None = None) -> None:
        """Take a new view, since the game or the viewer has changed."""
        self.view = self._take_view(keep)
        self._listener.changed()

    def submit(self, intent: Intent) -> None:
        """Carry out an intent: this is where a click reaches the match."""
        match intent:
            case PlayAction(action, goal):
                view, self.assist = self.view, None
                if self._play(action) and goal is not None and action.unit:
                    self.marches.send(view, [action.unit], goal)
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
        """Ask the computer for help. A suggestion draws on a side's secrets, so the other player must not see it."""
        if self.controller is None or (assist is Assist.SUGGEST and self.view.side is None):
            return
        if self.view.phase is _PHASE_OF.get(assist, self.view.phase):
            self.assist, self._assist_has_played, self.ending_in = assist, False, None

    def advance_marches(self) -> None:
        """Move on the units that have a destination or, if only those that stopped to ask are left, press on."""
        if not (self.controller and self.view.phase is Phase.SUPPLY):
            return
        waiting = self.marches.waiting(self.view)
        if units := waiting or self.marches.asking(self.view):
            self._set_out(units, braving_danger=not waiting)
        else:
            self._listener.refuse(say("battle.refused.no_march"))

    def stay(self) -> None:
        """Keep the phase from ending itself, until the player has played something else."""
        self._stays, self.ending_in = True, None

    def poll(self) -> bool:
        """Take in what has happened, and take one step of any assist, without waiting. May raise `PlayerError`.

        Return whether there is more to wait for.
        """
        is_local = not isinstance(self.match, NetworkMatch)
        self._ask_match(self.match.poll if is_local else lambda: None)
        if self.assist and self.controller and not self.match.is_waiting:
            if self.assist is Assist.ADVANCE:
                self._move_next_marcher()
            elif self.assist is Assist.ARRANGE and (diver := pathfinder(self.view).diver_deployment()):
                self._play_for_assist(diver)
            else:
                self._take_advice(self.controller)
        return is_local if self.match.is_waiting else self.assist is not None

    def idle(self, seconds: float, *, ends_phases: bool) -> bool:
        """Do what needs no click, once the player has seen everything: go on with marches, and end a spent phase.

        Return whether there is more to wait for.
        """
        view, controller = self.view, self.controller
        if controller is None or self.assist or self.match.is_waiting:
            return False
        if view.phase is Phase.SUPPLY and not view.pending:
            waiting = self.marches.waiting(view)
            if due := [unit for unit in waiting if self.marches.set_out.get(unit) != view.turn]:
                self._set_out(due, braving_danger=False)
                return True
        if self.ending_in is not None:
            self.ending_in -= seconds
            if self.ending_in <= 0:
                self.ending_in = None
                self._play(DONE)
            return True
        is_watched = self.match.hot_seat or isinstance(self.match, NetworkMatch)
        if ends_phases and not self._stays and may_end_itself(view, is_watched=is_watched):
            self.ending_in = GRACE_SECONDS
            self._listener.refresh()
        return self.ending_in is not None

    def _take_advice(self, controller: InputController) -> None:
        choice = self.match.suggest()
        if choice is None:
            return
        action = read_action(choice.action)
        if self.assist is Assist.SUGGEST:
            self.assist = None
            controller.advise(action, choice.reason)
            self._listener.changed()
        elif action.verb == Verb.DONE:
            self.ending_in = GRACE_SECONDS if self.assist is Assist.AUTO_SUPPLY else None
            self._end_assist()
        else:
            self._play_for_assist(action)

    def _set_out(self, units: Iterable[str], *, braving_danger: bool) -> None:
        self._marchers = deque(self.marches.in_marching_order(self.view, units))
        self.marches.set_out |= dict.fromkeys(self._marchers, self.view.turn)
        self._braves_danger = braving_danger
        self.ask(Assist.ADVANCE)
        self._listener.refresh()

    def _move_next_marcher(self) -> None:
        """Move one unit, so that a frame never waits for a whole army."""
        if not self._marchers or self.view.pending:
            self._end_assist()
            return
        view, unit = self.view, self._marchers.popleft()
        goal = self.marches.under_way(view).get(unit)
        stage = None if goal is None else pathfinder(view).next_stage(unit, goal)
        if stage is None:
            self.marches.in_danger.pop(unit, None)
            self.marches.blocked[unit] = view.turn
        elif stage.is_dangerous and not self._braves_danger:
            self.marches.in_danger[unit] = view.turn
        else:
            self._play_for_assist(stage.action)

    def _play_for_assist(self, action: Action) -> None:
        """Play an action so that all of this assist's are undone together."""
        joined, self._assist_has_played = self._assist_has_played, True
        if not self._play(action, joined=joined):
            self._end_assist()

    def _end_assist(self) -> None:
        self.assist = None
        self._listener.refresh()

    def _take_view(self, keep: str | None = None) -> View:
        match = self.match
        view = match.view(self.privacy.viewer)
        deciding = match.to_act in match.sides and not self.privacy.needs_curtain
        is_apart = isinstance(match, NetworkMatch)
        self.controller = InputController(view, self.marches, keep, is_apart=is_apart) if deciding else None
        self.ending_in = None
        # Help is for the player who asked. Arranging outlasts the curtain that follows the choice of a zone.
        if self.assist and not (view.to_act is self.view.to_act and (deciding or self.assist is Assist.ARRANGE)):
            self.assist = None
        return view

    def _play(self, action: Action, *, joined: bool = False) -> bool:
        if objection := self._listener.objection(action):
            self._listener.refuse(objection)
            return False
        view, self._stays = self.view, False
        keep = self.controller.unit if self.controller else None
        is_played = self._decide(partial(self.match.play, action, joined=joined), keep)
        if is_played and action.verb == Verb.MOVE and action.unit and self.assist is not Assist.ADVANCE:
            self.marches.halt(view, [action.unit])  # Somebody has had a better idea of where it should be.
        return is_played

    def _rewind(self, request: Callable[[], None], keep: str | None = None) -> None:
        if self.controller:
            self.assist = None
            self.stay()
            if self.view.phase is Phase.SUPPLY:
                self.marches.keep_still(self.view)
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
                self._listener.show(step, hurried=self.is_moving_a_group or step.side not in self.match.sides)
        if self.match.view(self.privacy.viewer) is not self.view:
            keep, self._keep = self._keep, None
            self.reload_view(keep)
        if refusal:
            self._listener.refuse(refusal)
        return refusal is None
