"""Players by name: the computer's levels, `random`, and anybody's own as `module:callable`."""

import difflib
import pkgutil
import re
import sys
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from game.text import say

if TYPE_CHECKING:
    from game.ai.player import Player
    from game.rules.actions import Action
    from game.rules.views.view import View

HUMAN = "human"
RANDOM = "random"
LEVELS = ("conscript", "veteran", "elite")
"""Weakest first. Each is the `decide` of the module of that name in `game.ai`."""
ADVISER = "veteran"
"""The level that suggests moves to people."""

_OWN_PLAYER = re.compile(r"[\w.]+:[\w.]+")


class PlayerError(Exception):
    """A player cannot be found, or has failed to play. The message is for the user."""


def known_name(who: str, names: tuple[str, ...]) -> str:
    """Return `who` as it is spelt in `names`, or raise `PlayerError` with the nearest name."""
    name = who.strip().casefold()
    if name in names:
        return name
    close = difflib.get_close_matches(name, names, n=1)
    hint = say("match.player.did_you_mean", name=close[0]) if close else ""
    raise PlayerError(say("match.player.unknown", who=who, hint=hint, names=", ".join(names)))


def is_own_player(who: str) -> bool:
    """Return whether the name is meant as `module:callable`."""
    return ":" in who


def level(name: str) -> "Player":
    """Return the computer player of that name: `conscript`, `veteran` or `elite`. Raise `ValueError` for any other."""
    try:
        known = known_name(str(name), LEVELS)
    except PlayerError as error:
        raise ValueError(str(error)) from None
    player: Player = pkgutil.resolve_name(f"game.ai.{known}:decide")
    return player


def find_player(who: str) -> "Player":
    """Return `random`, a level, or the callable that `module:callable` names."""
    if who == RANDOM:
        return _at_random
    return level(who) if who in LEVELS else _own_player(who)


def _own_player(who: str) -> "Player":
    if not _OWN_PLAYER.fullmatch(who) or ".py:" in who:
        raise PlayerError(say("match.player.bad_form", who=who))
    # An installed command does not look in the current folder, as `python` does.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        player: Player = pkgutil.resolve_name(who)
    except (Exception, SystemExit) as error:
        raise PlayerError(say("match.player.not_loaded", who=who, kind=type(error).__name__, error=error)) from error
    if not callable(player):
        raise PlayerError(say("match.player.not_callable", who=who))
    return player


def _at_random(view: "View", rng: Random) -> "Action":
    return rng.choice(view.actions())
