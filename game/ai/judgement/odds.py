"""The rules' odds as plain numbers, for attacks that are only being imagined."""

from functools import cache

from game.rules.checks import Check, Contestant, Duel, Modifier
from game.rules.dice import FACES


@cache
def shot_chances(bonus: int, defence: int) -> tuple[float, float]:
    """Of a plain hit, and of a kill."""
    check = Check("", (Modifier("estimate", bonus),), (Modifier("estimate", defence),))
    outcomes = [check.outcome(die) for die in FACES]
    return outcomes.count("hit") / len(FACES), outcomes.count("kill") / len(FACES)


@cache
def duel_chances(edge: int, defender_dice: int) -> tuple[float, float]:
    """That the attacker wins, and that it loses."""
    odds = Duel(Contestant(2, (Modifier("estimate", edge),)), Contestant(defender_dice, ())).odds
    return float(odds["win"]), float(odds["lose"])
