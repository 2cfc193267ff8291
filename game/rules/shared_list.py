"""A list that only grows, and that copies of a game can share."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Generic, TypeVar

Entry = TypeVar("Entry")


class SharedList(Generic[Entry]):
    """An immutable list, to which `plus` appends without copying it."""

    __slots__ = ("_earlier", "_latest", "_length")

    def __init__(self, entries: Iterable[Entry] = (), earlier: "SharedList[Entry] | None" = None) -> None:
        self._latest = tuple(entries)
        self._earlier = earlier
        self._length: int = len(self._latest) + (0 if earlier is None else earlier._length)

    def plus(self, entries: Iterable[Entry]) -> "SharedList[Entry]":
        return SharedList(entries, self)

    @property
    def last(self) -> Entry:
        return next(reversed(self))

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Entry]:
        return reversed(list(reversed(self)))

    def __reversed__(self) -> Iterator[Entry]:
        chain: SharedList[Entry] | None = self
        while chain is not None:
            yield from reversed(chain._latest)
            chain = chain._earlier

    def __reduce__(self) -> tuple[Any, ...]:
        # Flat, because sending a long game to another process link by link would overflow the stack.
        return SharedList, (tuple(self),)


def shared_length(one: Sequence[object], other: Sequence[object]) -> int:
    """Return how many entries two versions of a log share. Where they share one, they share all before it."""
    length = min(len(one), len(other))
    while length and one[length - 1] is not other[length - 1]:
        length -= 1
    return length
