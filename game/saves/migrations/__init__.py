"""Upgrades the `game` of an older save, as plain JSON data, one format at a time."""

from typing import Any

from game.saves.migrations import format_1

_STEPS = {1: format_1.upgrade}
"""Each migration, by the format that it reads."""


def upgraded(game: Any, version: int) -> Any:
    """Return a saved game of that format in the present one."""
    for older, upgrade in _STEPS.items():
        if older >= version:
            game = upgrade(game)
    return game
