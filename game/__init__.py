"""Rattenkrieg: squad-level tactics in and under Stalingrad."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ai.roster import level
    from game.api import Game
    from game.rules.choice import Choice
    from game.rules.refusals import IllegalAction
    from game.saves import SaveError
    from game.tiled import MapError

__all__ = ["Choice", "Game", "IllegalAction", "MapError", "SaveError", "level"]

# Imported at first use, so that the menu and the command line do not wait for the rules.
_HOMES = {
    "Choice": "game.rules.choice",
    "Game": "game.api",
    "IllegalAction": "game.rules.refusals",
    "MapError": "game.tiled",
    "SaveError": "game.saves",
    "level": "game.ai.roster",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'game' has no attribute {name!r}")
        return getattr(import_module(_HOMES[name]), name)

    def __dir__() -> list[str]:
        return [*globals(), *_HOMES]
