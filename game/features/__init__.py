"""Abilities, card effects, ways to win, scenario features and optional rules: a folder each.

A folder has `rules.py`, and may have `ai.py`, `ui.py`, its words in `en.toml`, and additions to the content's TOML
files. Each layer finds its own part by name, so nothing lists the features. See docs/architecture.md.
"""

import game.rules  # noqa: F401 (it loads them all, whichever one was asked for first)
