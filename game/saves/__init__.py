"""The files that a player keeps: games, autosaves and armies. Listing them does not import the rules.

Record ──writing──▶ text in an envelope ──files──▶ disk ──files, envelope──▶ data ──reading──▶ Record
"""

from game.saves.errors import SaveError
from game.saves.folder import SaveFolder, SaveInfo

__all__ = ["SaveError", "SaveFolder", "SaveInfo"]
