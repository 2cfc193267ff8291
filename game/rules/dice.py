"""Chance. Every result is a hash of the seed, so there is almost nothing to copy, and a reload never re-rolls."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

Thing = TypeVar("Thing")

FACES = range(1, 7)
SHORT_SEEDS = 10**9
"""Seeds below this are easy to type, and so also to find by trying them all."""
LONG_SEED_BITS = 128


@dataclass(slots=True)
class Dice:
    """A game's source of die rolls and shuffles."""

    seed: int
    loaded: tuple[int, ...] = ()
    """Results to use before any others."""
    rolled: int = 0

    def roll(self) -> int:
        index = self.rolled
        self.rolled += 1
        return self.loaded[index] if index < len(self.loaded) else self._number("dice", index) % 6 + 1

    def shuffled(self, things: Iterable[Thing], stream: str) -> list[Thing]:
        """Return the things shuffled. The same `stream` gives the same order, whatever has been rolled."""
        return [thing for _, thing in sorted(enumerate(things), key=lambda entry: self._number(stream, entry[0]))]

    def derive_seed(self, stream: str) -> int:
        """Return a seed for something else, which is as hard to guess as this one."""
        if self.seed.bit_length() <= 64:
            return self._number(stream, 0) % SHORT_SEEDS
        return self._number(stream, 0) << 64 | self._number(stream, 1)

    def copy(self) -> "Dice":
        return Dice(self.seed, self.loaded, self.rolled)

    def _number(self, stream: str, counter: int) -> int:
        return int.from_bytes(blake2b(f"{self.seed}/{stream}/{counter}".encode(), digest_size=8).digest())
