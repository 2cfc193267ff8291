"""Exact odds for what takes an unknown number of dice, by trying every throw on a copy of the world."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from game.rules.dice import FACES, Dice
from game.rules.world import World


def futures(
    world: World, happen: Callable[[World], None], throws: tuple[int, ...] = ()
) -> Iterator[tuple[Fraction, World]]:
    """Each way that it may turn out once `throws` are cast, with its chance. The cost is sixfold for every die."""
    trial = world.copy()
    trial.dice = Dice(0, throws)
    happen(trial)
    if trial.dice.rolled <= len(throws):
        yield Fraction(1, len(FACES) ** len(throws)), trial
    else:
        for die in FACES:
            yield from futures(world, happen, (*throws, die))
