"""The core rules: an ECS world, the actions that change it, its events, and each side's view of it.

Importing any part of it also loads every feature's rules, so no game is ever played or read with only some of them.
"""

from game.rules.feature import load_features

load_features("rules")
