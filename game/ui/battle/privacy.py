"""Whose view is on the screen, and when a curtain must come first."""

from game.content.sides import Side
from game.match import Match, Step
from game.rules.components.battle import Phase
from game.rules.events.flow import PhaseBegan, TurnBegan, TurnEnded


class ScreenPrivacy:
    """Decides whose view is on the screen.

    One person sees their own view, and onlookers the public one. Two people share the public view, apart from whoever
    has lifted the curtain on a secret phase or is peeking. With open hands they share that of the side to act.
    """

    def __init__(self, match: Match) -> None:
        self._match = match
        self._trusted: tuple[object, ...] | None = None
        """The decision for which secrets are on show. They go away by themselves when it has passed."""

    @property
    def viewer(self) -> Side | None:
        if not self._match.hot_seat:
            return next(iter(self._match.sides), None)
        is_trusted = self._trusted == self._decision or not self._match.needs_curtains
        return self._match.to_act if is_trusted else None

    @property
    def needs_curtain(self) -> bool:
        return self._match.needs_curtains and self._match.view().is_decision_secret and self.viewer is None

    @property
    def may_peek(self) -> bool:
        public = self._match.view()
        return self._match.needs_curtains and public.to_act is not None and not public.is_decision_secret

    @property
    def peeking(self) -> bool:
        return self.may_peek and self.viewer is not None

    def show_secrets(self) -> None:
        self._trusted = self._decision

    def hide_secrets(self) -> None:
        self._trusted = None

    def missed(self) -> list[Step]:
        """Return the steps since the side to act last decided anything. Ending its supply does not count."""
        match, missed = self._match, []
        for step in reversed(match.steps(self.viewer)):
            own = step.side is match.to_act
            ends_supply = own and _ends_supply(step)
            if own and not (ends_supply or any(isinstance(event, TurnBegan) for event in step.events)):
                break
            missed.append(step)
            if own and not ends_supply:
                break
        return missed[::-1]

    @property
    def _decision(self) -> tuple[object, ...]:
        public = self._match.view()
        return public.turn, public.phase, public.to_act, public.active


def _ends_supply(step: Step) -> bool:
    return step.before.phase is Phase.SUPPLY and any(isinstance(each, PhaseBegan | TurnEnded) for each in step.events)
