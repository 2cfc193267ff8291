"""Something that a player could do, with its worth and the reason for it."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.board.places import NOWHERE, PlaceSet
from game.rules.actions import Action
from game.text import say


class Option(NamedTuple):
    worth: float
    action: Action
    why: str
    """A key under `reasons` in ai.toml, or `file:key`. The words are put together only when asked for."""
    details: Mapping[str, object] = {}
    area: PlaceSet = NOWHERE
    """What a grenade would cover."""
    preface: str = ""
    """A sentence on how the level came to choose it. The other side may read it, so it must depend on no secret."""

    @property
    def reason(self) -> str:
        file, _, key = self.why.rpartition(":")
        return say(f"{file or 'ai'}.reasons.{key}", **self.details)


def best(options: Iterable[Option | None]) -> Option | None:
    return max(filter(None, options), key=lambda option: option.worth, default=None)


def best_of(first: Option, *rivals: Option | None) -> Option:
    """The first wins a tie."""
    return best([first, *rivals]) or first


def percent(chance: float) -> int:
    return round(100 * chance)
