"""What every event has."""

import re
from dataclasses import dataclass, fields, is_dataclass
from typing import Any, NamedTuple

from game.content.sides import Side
from game.text import say, sentence
from game.text.names import unit_name
from game.text.wording import in_words


class Who(NamedTuple):
    """A unit as both sides knew it at the time: one that was concealed or in reserve has no kind."""

    id: str
    side: Side
    kind: str | None

    def __str__(self) -> str:
        return unit_name(self.side, self.kind, self.id)


class Roll(NamedTuple):
    die: int
    needs: int
    """The lowest die that would have hit."""
    outcome: str
    """`miss`, `hit` or `kill`."""
    first_try: int | None = None
    """The die that missed, if this one is a re-roll."""

    def __str__(self) -> str:
        form = "again" if self.first_try else "hopeless" if self.needs > 6 else "once"
        return say(f"events.roll.{form}", **self._asdict() | {"outcome": say(f"events.outcomes.{self.outcome}")})


@dataclass(frozen=True, slots=True)
class Event:
    @property
    def type(self) -> str:
        return re.sub(r"(?<!^)(?=[A-Z])", "_", type(self).__name__).lower()

    def to_dict(self) -> dict[str, Any]:
        return {"type": self.type, **_plain(self)}

    def __str__(self) -> str:
        values = {field.name: getattr(self, field.name) for field in fields(self)} | self._extras()
        return sentence(".".join(filter(None, ("events", self.type, self._variant()))), **in_words(values))

    def _variant(self) -> str:
        """Which of its type's sentences fits."""
        return ""

    def _extras(self) -> dict[str, object]:
        """What its sentence needs besides its fields."""
        return {}


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    if hasattr(value, "_asdict"):
        return {name: _plain(part) for name, part in value._asdict().items()}
    if isinstance(value, tuple):
        return [_plain(part) for part in value]
    return getattr(value, "value", value)
