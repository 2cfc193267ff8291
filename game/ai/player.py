"""What a player is: a function from a view to a decision."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import TypeAlias

from game.rules.actions import Action
from game.rules.views.view import View


@dataclass(frozen=True, slots=True)
class Choice:
    """An action, and why it was chosen."""

    action: Action | str
    reason: str = ""
    secret: bool = field(default=False, kw_only=True)
    """Keeps the reason out of the log until the game is over, as an action that is itself secret does anyway."""


Player: TypeAlias = Callable[[View, Random], Action | str | Choice]
