"""The flags that a map's events set and test, and that carry over to later parts."""

from collections.abc import Iterable

from game.rules.components.script import Flags
from game.rules.world import BATTLE, World


def flags_of(world: World) -> frozenset[str]:
    """Return the flags that are set, as far as this world knows."""
    flags = world.find(BATTLE, Flags) or Flags()
    return frozenset(flags.public + flags.secret)


def set_flags(world: World, names: Iterable[str]) -> None:
    """Make these the only flags that are set."""
    wanted, script = frozenset(names), world.config.terms.script
    public = wanted & script.flags if script else frozenset()
    if wanted != flags_of(world):
        world.set(BATTLE, Flags(tuple(sorted(public)), tuple(sorted(wanted - public))))
