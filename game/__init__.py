"""Rattenkrieg: squad-level tactics in and under Stalingrad."""

from game.api import Game
from game.rules.refusals import IllegalAction
from game.tiled import MapError

__all__ = ["Game", "IllegalAction", "MapError"]
