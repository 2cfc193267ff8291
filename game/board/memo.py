"""A table that fills itself in, so that a large map pays only for the part of it in use."""

from collections.abc import Callable
from typing import Generic, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Memo(dict[Key, Value], Generic[Key, Value]):
    """A dictionary that computes a missing value from its key."""

    def __init__(self, compute: Callable[[Key], Value], most: int | None = None) -> None:
        """If the keys are endless, give `most`: the size at which the table starts afresh."""
        super().__init__()
        self._compute = compute
        self._most = most

    def __missing__(self, key: Key) -> Value:
        if len(self) == self._most:
            self.clear()
        value = self[key] = self._compute(key)
        return value
