"""What a player is: a function from a view to a decision."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from game.rules.actions import Action
from game.rules.choice import Choice
from game.rules.views.view import View

Player: TypeAlias = Callable[[View, Random], Action | str | Choice]
