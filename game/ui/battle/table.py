"""Whose eyes the screen is drawn for, and what they have missed."""

from game.content.sides import Side
from game.match import Match, Step
from game.rules.components.battle import Phase
from game.rules.events.flow import TurnBegan


class Table:
    """One person sees their own view, and onlookers the public one. Two people share the public view, apart from
    whoever has lifted the curtain on a secret phase or is peeking."""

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
        """All since the side to act last decided anything. When it gives orders, back to its last supply."""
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
