"""Something that a player could do, with its worth and the reason for it."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.rules.actions import Action
from game.text import say


class Option(NamedTuple):
    worth: float
    action: Action
    why: str
    """A key under `reasons` in ai.toml. Few options are chosen, so the words are put together only when asked for."""
    details: Mapping[str, object] = {}

    @property
    def reason(self) -> str:
        return say(f"ai.reasons.{self.why}", **self.details)


def best(options: Iterable[Option | None]) -> Option | None:
    return max(filter(None, options), key=lambda option: option.worth, default=None)


def percent(chance: float) -> int:
    return round(100 * chance)
