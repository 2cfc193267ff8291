"""Typed access to the tables of a content file. A value that will not do is logged under its full key."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from game.content.sides import Side
from game.labels import with_label
from game.tiled import limits
from game.tiled.faults import FaultLog
from game.tiled.names import canonical, closest, is_usable

BOTH = "both"
_MOST_ENTRIES = 100
"""In any one table or list."""
_MOST_CHOICES_LISTED = 16
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
"""Characters that would drive a terminal, or turn the text around them backwards."""


class ContentTable:
    """One TOML table. Each getter returns None for a key that is absent, or whose value it has refused."""

    def __init__(self, key: str, data: dict[str, Any], log: FaultLog) -> None:
        self.key, self.log = key, log
        self._data: dict[str, Any] = {}
        if len(data) > _MOST_ENTRIES:
            log.error("content_too_many", key=key or "…", most=_MOST_ENTRIES)
            return
        for name, value in data.items():
            if canonical(name) in self._data:
                self.error("content_twice", name)
            self._data[canonical(name)] = value

    def __contains__(self, name: str) -> bool:
        return name in self._data

    def error(self, code: str, name: str = "", /, **fields: Any) -> None:
        """Log an error about one of its keys, or about the table itself."""
        self.log.error(code, key=self._key_of(name), **fields)

    def allow(self, *names: str) -> None:
        """Refuse every other key."""
        for name in self._data:
            if name not in names:
                self.error("content_unknown_key", name, suggestion=closest(name, names), choices=", ".join(names))

    def is_table(self, name: str) -> bool:
        return isinstance(self._data.get(name), dict)

    def table(self, name: str) -> "ContentTable":
        """Return the table under a key, which is empty if there is none."""
        if name in self and not self.is_table(name):
            self.error("content_not_a_table", name)
        return ContentTable(self._key_of(name), self._data[name] if self.is_table(name) else {}, self.log)

    def entries(self) -> Iterator[tuple[str, "ContentTable"]]:
        """Yield each table in this one, with its id."""
        for name in self._data:
            if not (name.replace("_", "").isalnum() and is_usable(name)):
                self.error("content_bad_id", name, most=limits.NAME_LENGTH)
            elif self.is_table(name):
                yield name, self.table(name)
            else:
                self.error("content_not_a_table", name)

    def text(self, name: str, longest: int = limits.NAME_LENGTH) -> str | None:
        value = self._data.get(name)
        if value is None:
            return None
        if isinstance(value, str) and len(value) <= longest and not _CONTROL.search(value):
            return value.strip() or None
        self.error("content_not_text", name, most=longest)
        return None

    def labelled(self, bare_id: str, otherwise: str | None = None) -> str:
        """Return an id that carries the table's `name`. With no name, return `otherwise` or the id."""
        name = self.text("name")
        return with_label(bare_id, " ".join(name.split())) if name else otherwise or bare_id

    def number(self, name: str, low: int, high: int) -> int | None:
        return self._number(name, self._data[name], low, high) if name in self else None

    def numbers(self, name: str, low: int, high: int) -> tuple[int, ...] | None:
        found = [self._number(name, value, low, high) for value in self._list(name)]
        return tuple(number for number in found if number is not None) if name in self and None not in found else None

    def choice(self, name: str, known: Collection[str]) -> str | None:
        """Return the one of `known` that a key names."""
        return self._choice(name, self._data[name], known) if name in self else None

    def choices(self, name: str, known: Collection[str]) -> tuple[str, ...] | None:
        found = [self._choice(name, value, known) for value in self._list(name)]
        return tuple(filter(None, found)) if name in self and None not in found else None

    def sides(self) -> tuple[Side, ...] | None:
        """Return the sides that the key `side` names."""
        side = self.choice("side", (*Side, BOTH))
        return None if side is None else sides_of(side)

    def _key_of(self, name: str) -> str:
        return ".".join(filter(None, (self.key, name)))

    def _list(self, name: str) -> list[Any]:
        """Return a key's list. One value may stand for a list of one."""
        value = self._data.get(name, [])
        if isinstance(value, list) and len(value) > _MOST_ENTRIES:
            self.error("content_too_many", name, most=_MOST_ENTRIES)
            return []
        return value if isinstance(value, list) else [value]

    def _number(self, name: str, value: object, low: int, high: int) -> int | None:
        for number in range(low, high + 1):
            if value in (number, str(number)) and not isinstance(value, bool):
                return number
        self.error("content_not_a_number", name, low=low, high=high)
        return None

    def _choice(self, name: str, value: object, known: Collection[str]) -> str | None:
        if not isinstance(value, str):
            self.error("content_not_text", name, most=limits.NAME_LENGTH)
            return None
        word = canonical(value)
        if word in known:
            # The known id may carry a label.
            return next(each for each in known if each == word)
        choices = ", ".join([*known][:_MOST_CHOICES_LISTED]) + ("…" if len(known) > _MOST_CHOICES_LISTED else "")
        self.error("content_unknown_value", name, suggestion=closest(word, known), value=value, choices=choices)
        return None


def sides_of(word: str) -> tuple[Side, ...]:
    return tuple(Side) if word == BOTH else (Side(word),)


def given(**values: Any) -> dict[str, Any]:
    """Return the values that are not None, to be laid over a copy's own."""
    return {name: value for name, value in values.items() if value is not None}
