"""Sound effects, ambience and music."""

from game.ui.kit.sounds.player import Sounds

__all__ = ["Sounds"]
