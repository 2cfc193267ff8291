"""The banner for a lost ace."""

from game.features.options.armour_deck.rules import RULE
from game.ui.battle.animation.clip import NOTE_CLIPS, announce

NOTE_CLIPS[RULE.name, "ace_lost"] = announce
