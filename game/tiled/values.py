"""Parses properties from the text that they were typed as into the values that `schema` defines."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.content.library import Library
from game.content.sides import Side
from game.tiled.faults import FaultLog, Location
from game.tiled.names import canonical, closest, display_id
from game.tiled.schema import SYNONYMS, Property, ValueType, enums
from game.tiled.spellings import squeezed, unit_spellings, value_spellings

_FLAGS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)


class _BadValue(Exception):
    """A value that cannot be used, whose error has been logged."""


def read_values(
    library: Library, known: Sequence[Property], typed: Mapping[str, str], log: FaultLog, where: Location
) -> dict[str, Any]:
    """Return a value for each known property. A blank or wrong one gets its default, so that checking can go on."""
    names = [definition.name for definition in known]
    for name in typed:
        if name not in names:
            log.warn("unknown_property", where, suggestion=closest(name, names), name=name)
    values: dict[str, Any] = {}
    for definition in known:
        values[definition.name] = _ValueParser(library, definition, values.get("side"), log, where).of(
            typed.get(definition.name)
        )
    return values


class _ValueParser:
    """Parses one property. `side` is that of its object, which decides what its kind may be called."""

    def __init__(
        self, library: Library, definition: Property, side: str | None, log: FaultLog, where: Location
    ) -> None:
        self._library = library
        self._side = side
        self._definition = definition
        self._log = log
        self._where = where

    def of(self, text: str | None) -> object:
        try:
            value = self._parse(text.strip()) if text else None
            if value is None and self._definition.required:
                raise self._refuse("missing_property", "")
        except _BadValue:
            value = None
        if value is None:
            return self._definition.default
        return value

    def _parse(self, text: str) -> object:
        match self._definition.form:
            case ValueType.TEXT:
                return "\n".join(line.rstrip() for line in text.splitlines())
            case ValueType.FILE:
                return text
            case ValueType.NAME:
                return str(display_id(text))
            case ValueType.FLAG:
                return self._flag(text)
            case ValueType.NUMBER:
                return self._number(text)
            case ValueType.CHOICE:
                return self._choice(text)
            case ValueType.CHOICES:
                return self._choices(text)

    def _flag(self, text: str) -> bool:
        if text.lower() not in _FLAGS:
            raise self._refuse("not_a_flag", text)
        return _FLAGS[text.lower()]

    def _number(self, text: str) -> int:
        low, high = self._definition.low, self._definition.high
        try:
            number = float(text)
        except ValueError:
            raise self._refuse("not_a_number", text, low=low, high=high) from None
        if not number.is_integer():
            raise self._refuse("not_a_number", text, low=low, high=high)
        if not low <= number <= high:
            raise self._refuse("out_of_range", text, low=low, high=high)
        return int(number)

    def _choice(self, text: str) -> str | None:
        enum = self._definition.enum
        choices, word = enums(self._library)[enum], canonical(text).removesuffix(".0")
        if word in choices:
            return word
        if word in SYNONYMS.get(enum, {}):
            return SYNONYMS[enum][word]
        shown = (
            unit_spellings(self._library, Side(self._side)) if enum == "kind" and self._side else value_spellings(enum)
        )
        if meant := shown.get(squeezed(word)):
            return meant
        code = f"unknown_{enum}" if enum in ("kind", "rule") else "unknown_value"
        raise self._refuse(code, text, closest(word, choices), choices=", ".join(choices))

    def _choices(self, text: str) -> tuple[str, ...]:
        # Bounded, since each unknown word costs a search for the nearest known one.
        words = dict.fromkeys(word.strip() for word in text.split(",", 100) if word.strip())
        chosen = set()
        for word in words:
            try:
                chosen.add(self._choice(word))
            except _BadValue:
                continue
        return tuple(sorted(filter(None, chosen)))

    def _refuse(self, code: str, text: str, suggestion: str | None = None, **fields: object) -> _BadValue:
        report = self._log.warn if self._definition.forgiving else self._log.error
        report(code, self._where, suggestion=suggestion, name=self._definition.name, value=text, **fields)
        return _BadValue()
