"""The order of an effect's takes, and of a playlist's pieces."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def shuffled_forever(items: Sequence[T], rng: Random) -> Iterator[T]:
    """Yield all the items in one random order after another, never the same twice running unless it is alone."""
    last = None
    while True:
        order = rng.sample(items, len(items))
        if order[0] == last:
            order.reverse()
        yield from order
        last = order[-1]
