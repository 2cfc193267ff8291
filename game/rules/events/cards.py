"""Events of cards."""

from dataclasses import dataclass

from game.content.sides import Side
from game.rules.events.event import Event, Who


@dataclass(frozen=True, slots=True)
class CardsDrawn(Event):
    """The other side learns only how many."""

    side: Side
    count: int
    cards: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class CardPlayed(Event):
    side: Side
    card: str
    targets: tuple[str, ...] = ()
    units: tuple[Who, ...] = ()
    """Those of the targets that are units."""

    def _variant(self) -> str:
        return "on" if self.units else "at" if self.targets else "plain"


@dataclass(frozen=True, slots=True)
class CardLaid(Event):
    """Face down: the other side learns neither the card nor its targets."""

    side: Side
    card: str | None = None
    targets: tuple[str, ...] = ()
    units: tuple[Who, ...] = ()

    def _variant(self) -> str:
        return "on" if self.units else "at" if self.targets else "plain" if self.card else "unknown"


@dataclass(frozen=True, slots=True)
class CardSprung(Event):
    """A card that lay face down goes off."""

    side: Side
    card: str


@dataclass(frozen=True, slots=True)
class CardDiscarded(Event):
    side: Side
    card: str
