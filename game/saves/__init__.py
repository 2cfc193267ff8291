"""The files that a player keeps: games, autosaves and armies. Listing them does not import the rules."""

from game.saves.errors import SaveError

__all__ = ["SaveError"]
