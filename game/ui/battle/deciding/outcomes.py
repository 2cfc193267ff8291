"""What a click asks of the game."""

from dataclasses import dataclass, replace

from game.rules.actions import Action


@dataclass(frozen=True)
class Play:
    action: Action


@dataclass(frozen=True)
class TakeBack:
    unit: str


@dataclass(frozen=True)
class Refuse:
    why: str


Outcome = Play | TakeBack | Refuse | None
"""None where only the selection changed."""


@dataclass(frozen=True)
class Proposal:
    """All that one click could mean, waiting for a second click."""

    choices: tuple[Action, ...]
    index: int = 0
    note: str = ""
    clicked: bool = False
    """Whether it came of a click on the board, and not of a button."""

    @property
    def action(self) -> Action:
        return self.choices[self.index]

    def choosing(self, index: int) -> "Proposal":
        return replace(self, index=index % len(self.choices))
