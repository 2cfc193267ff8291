"""Events of cards."""

from game.content.sides import Side
from game.rules.events.event import Event, UnitRef
from game.rules.registry import OWNER, PUBLIC, event


@event("cards_drawn", visible=OWNER)
class CardsDrawn(Event):
    """A side drew cards. The other learns only how many."""

    reveals = "card_drawn"

    side: Side
    count: int
    cards: tuple[str, ...] = ()

    def for_others(self) -> "CardsDrawn":
        return CardsDrawn(self.side, self.count)


@event("card_played", visible=PUBLIC)
class CardPlayed(Event):
    """A side played a card face up."""

    side: Side
    card: str
    targets: tuple[str, ...] = ()
    units: tuple[UnitRef, ...] = ()
    """Those of the targets that are units."""

    def _variant(self) -> str:
        return "on" if self.units else "at" if self.targets else "plain"


@event("card_laid", visible=OWNER)
class CardLaid(Event):
    """A side laid a card face down. The other learns neither the card nor its targets."""

    side: Side
    card: str | None = None
    targets: tuple[str, ...] = ()
    units: tuple[UnitRef, ...] = ()

    def for_others(self) -> "CardLaid":
        return CardLaid(self.side)

    def _variant(self) -> str:
        return "on" if self.units else "at" if self.targets else "plain" if self.card else "unknown"


@event("card_sprung", visible=PUBLIC)
class CardSprung(Event):
    """A card that lay face down goes off."""

    reveals = "card_sprung"

    side: Side
    card: str


@event("card_discarded", visible=PUBLIC)
class CardDiscarded(Event):
    """A side discarded a card."""

    side: Side
    card: str
