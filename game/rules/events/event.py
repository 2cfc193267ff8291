"""The base of all events, their shared parts, and who learns of each."""

from dataclasses import dataclass, fields, is_dataclass
from typing import Any, ClassVar, NamedTuple

from game.content.sides import Side
from game.labels import Labelled
from game.rules.registry import KEYS, OWNER, PUBLIC, VISIBILITY, event
from game.text import say, sentence
from game.text.names import in_words, name_of, unit_name


class UnitRef(NamedTuple):
    """A unit as both sides knew it at the time: one that was concealed or in reserve has no kind."""

    id: str
    side: Side
    kind: str | None

    def __str__(self) -> str:
        return unit_name(self.side, self.kind, self.id)


class Roll(NamedTuple):
    """The result of one die against a check."""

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
    """Something that happened. Declare each subclass with `@event`."""

    reveals: ClassVar[str | None] = None
    """What it shows that was secret, as a key under `match.undo` in the text. Undo stops at such an event."""

    @property
    def type(self) -> str:
        return KEYS[type(self)]

    @property
    def owner(self) -> Side | None:
        """The side that sees an event that is declared `OWNER`: its `side`, or else its `unit`'s."""
        return getattr(self, "side", None) or getattr(getattr(self, "unit", None), "side", None)

    def for_others(self) -> "Event | None":
        """Return what others learn of an event that is declared `OWNER`."""
        return None

    def to_dict(self) -> dict[str, Any]:
        return {"type": self.type, **_plain(self)}

    def __str__(self) -> str:
        values = {field.name: getattr(self, field.name) for field in fields(self)} | self._extras()
        return sentence(".".join(filter(None, ("events", self.type, self._variant()))), **in_words(values))

    def _variant(self) -> str:
        """Return which of its type's sentences fits."""
        return ""

    def _extras(self) -> dict[str, object]:
        """Return what its sentence needs besides its fields."""
        return {}


class ScopedEvent(NamedTuple):
    """An event and who learns of it. If it is one side's secret, everyone else learns `otherwise`, if anything."""

    event: Event
    secret_of: Side | None = None
    otherwise: Event | None = None

    @classmethod
    def of(cls, event: Event) -> "ScopedEvent":
        """Return the event with the scope that its type declares."""
        return cls(event, event.owner, event.for_others()) if VISIBILITY.get(type(event)) is OWNER else cls(event)

    def as_known_to(self, side: Side | None) -> Event | None:
        """Return what that side learns, or with None, what both do. Nobody learns of an undeclared event."""
        visible = VISIBILITY.get(type(self.event))
        if self.secret_of is None:
            return self.event if visible is PUBLIC else None
        return None if visible is None else self.event if self.secret_of is side else self.otherwise


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    if hasattr(value, "_asdict"):
        return {name: _plain(part) for name, part in value._asdict().items()}
    if isinstance(value, tuple):
        return [_plain(part) for part in value]
    return str(value) if isinstance(value, Labelled) else getattr(value, "value", value)


@event("noted", visible=PUBLIC)
class FeatureEvent(Event):
    """Something that `rule` did. `what` picks its sentence, and the rest is filled in as that needs."""

    rule: str
    what: str
    side: Side | None = None
    unit: UnitRef | None = None
    square: str | None = None
    dice: tuple[int, ...] = ()
    count: int = 0
    thing: str | None = None
    """A kind of work, or a deck."""

    def _variant(self) -> str:
        return f"{self.rule}.{self.what}"

    def _extras(self) -> dict[str, object]:
        return {"thing": self.thing and name_of("things", self.thing)}
