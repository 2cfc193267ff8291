"""Rolling a check, and rolling it again if something allows."""

from collections.abc import Callable

from game.rules.checks import Check, Modifier, Stakes
from game.rules.dice import FACES
from game.rules.events.event import Roll
from game.rules.hooks import SECOND_TRY
from game.rules.snapshots import Entity
from game.rules.world import World


def roll(world: World, check: Check) -> Roll:
    die = world.dice.roll()
    return Roll(die, check.needs, check.outcome(die))


def roll_shot(world: World, firer: Entity, check: Check) -> Roll:
    """Roll a shot, and roll a miss again if the firer has a second try."""
    first = roll(world, check)
    if first.outcome != "miss" or check.needs not in FACES or (pay := second_try(world, firer)) is None:
        return first
    pay()
    return roll(world, check)._replace(first_try=first.die)


def second_try(world: World, firer: Entity) -> Callable[[], None] | None:
    """Return what pays for repeating a missed shot, if the firer may."""
    return next(filter(None, (hook(world, firer) for hook in SECOND_TRY.hooks(world))), None)


def attempt(target: str, works_on: int, modifiers: list[Modifier], *, reroll: bool = False) -> Check:
    """Return a check that simply succeeds on `works_on` or more."""
    return Check(target, tuple(modifiers), (Modifier("works_on", works_on),), Stakes.PASS, reroll)
