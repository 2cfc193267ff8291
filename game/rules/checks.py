"""Rolls before they are made. The odds shown and the roll resolved both come from these."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from game.rules.dice import FACES
from game.text import say, signed
from game.text.names import in_words

Odds = dict[str, Fraction]


class Modifier(NamedTuple):
    """One term of a roll or a defence. `reason` is worded in modifiers.toml."""

    reason: str
    amount: int
    terrain: str | None = None
    at: str | None = None
    card: str | None = None

    @property
    def label(self) -> str:
        return say(f"modifiers.{self.reason}", **in_words(self._asdict()))

    def __str__(self) -> str:
        return f"{signed(self.amount)} {self.label}"


def total(modifiers: "tuple[Modifier, ...] | list[Modifier]") -> int:
    return sum([modifier.amount for modifier in modifiers])


class Stakes(StrEnum):
    """What a check's success does."""

    LETHAL = "lethal"
    """Reaching the defence is a hit, and twice the defence a kill."""
    MARKERS = "markers"
    """A Suppressed marker for each multiple of the defence."""
    PASS = "pass"
    """It works or it does not."""


@dataclass(frozen=True, slots=True)
class Check:
    """One die plus `modifiers`, against the sum of `defence`."""

    target: str
    modifiers: tuple[Modifier, ...]
    defence: tuple[Modifier, ...]
    stakes: Stakes = Stakes.LETHAL
    reroll: bool = False
    """Whether a miss will be rolled again."""

    def multiples(self, die: int) -> int:
        """Return how many times over the total reaches the defence."""
        return max(0, (die + total(self.modifiers)) // total(self.defence))

    def outcome(self, die: int) -> str:
        multiples = self.multiples(die)
        return "miss" if not multiples else "kill" if multiples > 1 and self.stakes is Stakes.LETHAL else "hit"

    @property
    def needs(self) -> int:
        """The lowest die that hits. Past 6, none does."""
        return max(1, total(self.defence) - total(self.modifiers))

    @property
    def odds(self) -> Odds:
        faces = Counter(map(self.outcome, FACES))
        second_tries = faces["miss"] if self.reroll else 0
        odds = {"hit": Fraction(faces["hit"] * (6 + second_tries), 36)}
        if self.stakes is Stakes.LETHAL:
            odds["kill"] = Fraction(faces["kill"] * (6 + second_tries), 36)
        return {"miss": 1 - sum(odds.values(), Fraction()), **odds}


class Contestant(NamedTuple):
    """One side's dice and modifiers in an assault."""

    dice: int
    """How many it rolls, keeping the best."""
    modifiers: tuple[Modifier, ...]

    def plus(self, modifier: Modifier) -> "Contestant":
        return self._replace(modifiers=(*self.modifiers, modifier))


@dataclass(frozen=True, slots=True)
class Duel:
    """An assault's rolls (A2). Against a concealed unit there is no telling what the defender brings."""

    attacker: Contestant
    defender: Contestant | None

    def for_attacker(self, modifier: Modifier) -> "Duel":
        return Duel(self.attacker.plus(modifier), self.defender)

    def for_defender(self, modifier: Modifier) -> "Duel":
        return Duel(self.attacker, self.defender and self.defender.plus(modifier))

    @property
    def odds(self) -> Odds:
        if self.defender is None:
            return {}
        edge = total(self.attacker.modifiers) - total(self.defender.modifiers)
        return dict(_duel_odds(self.attacker.dice, self.defender.dice, edge))


def duel_outcome(margin: int) -> str:
    return "win" if margin > 0 else "lose" if margin < 0 else "tie"


@cache
def _duel_odds(attacker_dice: int, defender_dice: int, edge: int) -> Odds:
    throws = list(product(FACES, repeat=attacker_dice + defender_dice))
    outcomes = Counter(duel_outcome(max(dice[:attacker_dice]) + edge - max(dice[attacker_dice:])) for dice in throws)
    return {name: Fraction(outcomes[name], len(throws)) for name in ("win", "tie", "lose")}
