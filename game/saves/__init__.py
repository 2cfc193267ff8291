"""Saved games, autosaves and saved armies. Listing them does not import the rules.

Record ──writing──▶ text in an envelope ──files──▶ disk ──files, envelope──▶ JSON ──migrations, reading──▶ Record
"""

from game.saves.files import SaveError
from game.saves.folder import SaveFolder, SaveInfo

__all__ = ["SaveError", "SaveFolder", "SaveInfo"]
