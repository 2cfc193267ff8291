"""Candidate actions, and choosing among them."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.board.places import NOWHERE, PlaceSet
from game.rules.actions import Action
from game.rules.checks import Check, Duel
from game.text import say


class Candidate(NamedTuple):
    """An action that a player could take, with its value and the reason for it."""

    value: float
    action: Action
    why: str
    """A text key under `ai.reasons`. The words are put together, with `details`, only when asked for."""
    details: Mapping[str, object] = {}
    area: PlaceSet = NOWHERE
    """What a grenade would cover."""
    roll: Check | Duel | None = None
    """The roll of a shot at a unit, or of an assault."""
    preface: str = ""
    """A sentence on how the level came to choose it. The other side may read it, so it must depend on no secret."""

    @property
    def reason(self) -> str:
        return say(f"ai.reasons.{self.why}", **self.details)


def best(candidates: Iterable[Candidate | None]) -> Candidate | None:
    """Return the candidate of most value, the earliest of equals, or None if there is none."""
    return max(filter(None, candidates), key=lambda candidate: candidate.value, default=None)


def best_of(first: Candidate, *rivals: Candidate | None) -> Candidate:
    """Return the candidate of most value. The first wins a tie."""
    return best([first, *rivals]) or first


def percent(chance: float) -> int:
    return round(100 * chance)
