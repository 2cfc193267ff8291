"""The sound and jet of a flamethrower."""

from game.ui.battle.animation import effects
from game.ui.battle.animation.clip import WEAPONS, Weapon

WEAPONS["flame"] = Weapon("flame", effects.jet)
