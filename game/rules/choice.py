"""A player's decision, with its reason."""

from dataclasses import dataclass, field

from game.rules.actions import Action

LONGEST_REASON = 500


@dataclass(frozen=True, slots=True)
class Choice:
    """An action, and why it was chosen."""

    action: Action | str
    reason: str = ""
    secret: bool = field(default=False, kw_only=True)
    """Keeps the reason out of the log until the game is over, as an action that is itself secret does anyway."""
