"""The components of the battle as a whole, and of each side."""

from dataclasses import dataclass
from enum import StrEnum

from game.board.places import Place
from game.content.sides import Side
from game.rules.components.units import UNKNOWN
from game.rules.registry import OWNER, PUBLIC, Viewpoint, component
from game.text import say, sentence
from game.text.names import in_words


class Phase(StrEnum):
    """A stage of set-up or of a turn."""

    RECRUIT = "recruit"
    DEPLOY = "deploy"
    ORDERS = "orders"
    ACTIVATION = "activation"
    SUPPLY = "supply"
    OVER = "over"

    @property
    def is_secret(self) -> bool:
        """Whether the other side must look away."""
        return self in (Phase.RECRUIT, Phase.DEPLOY, Phase.ORDERS)


@component("clock", visible=PUBLIC)
class Clock:
    """The turn, the phase and whose it is."""

    turn: int
    phase: Phase
    side: Side
    """Whose phase or activation this is. A retreat may ask the other side meanwhile."""


@component("initiative", visible=PUBLIC)
class Initiative:
    """The side that goes first this turn (R2)."""

    side: Side


@component("activation", visible=PUBLIC)
class Activation:
    """The unit whose token is up (T2)."""

    unit: int


@component("pending_retreat", visible=PUBLIC)
class PendingRetreat:
    """An assault that waits for the beaten defender's owner to choose (A3)."""

    attacker: int
    defender: int
    options: tuple[Place, ...]


@component("question", visible=PUBLIC)
class Question:
    """A decision that interrupts the phase."""

    topic: str
    side: Side
    units: tuple[int, ...] = ()
    count: int = 0


@dataclass(frozen=True, slots=True)
class Medal:
    """A bonus goal that a side has met."""

    side: Side
    why: str


@component("medals", visible=PUBLIC)
class Medals:
    """The medals won so far."""

    won: tuple[Medal, ...] = ()


@component("result", visible=PUBLIC)
class Result:
    """Who won the battle, and how."""

    winner: Side | None
    ending: str
    """How it ended, worded under `events.game_ended`."""
    level: str | None = None
    """How great a victory it is, if a rule says, worded under `events.levels`."""
    why: str = ""
    """The map's own words, if an event ended the battle."""
    medals: tuple[Medal, ...] = ()

    @property
    def reason(self) -> str:
        reason = sentence(f"events.game_ended.{self.ending}", **in_words({"winner": self.winner}))
        reason = say("events.game_ended.because", ending=reason, why=self.why) if self.why else reason
        return say(f"events.levels.{self.level}", reason=reason) if self.level else reason


@component("budget", visible=PUBLIC)
class Budget:
    """The points that a side has to buy its army with."""

    points: int


@component("purchases", visible=OWNER)
class Purchases:
    """The catalogue items that a side has bought."""

    items: tuple[str, ...] = ()


@component("zones", visible=PUBLIC)
class Zones:
    """A side's deployment zones."""

    main: str | None = None
    won: tuple[str, ...] = ()
    """Further zones, earned in the part before (R7)."""


@component("extra_orders", visible=PUBLIC)
class ExtraOrders:
    """Further numbered tokens that a side has this turn."""

    count: int


@dataclass(frozen=True, slots=True)
class LaidCard:
    """A card face down, waiting to go off."""

    card: str
    targets: tuple[str, ...] = ()
    bought: bool = False


def _mask_cards(cards: "Cards", viewpoint: Viewpoint) -> "Cards":
    """Hide the order of a side's own deck, and all but the discards and the counts of another's."""
    if viewpoint.is_owner:
        return Cards(tuple(sorted(cards.deck)), cards.hand, cards.discards, cards.bought, cards.laid, cards.shuffles)
    deck, hand = (UNKNOWN,) * len(cards.deck), (UNKNOWN,) * len(cards.hand)
    return Cards(deck, hand, cards.discards, (), (LaidCard(UNKNOWN),) * len(cards.laid), cards.shuffles)


@component("cards", visible=_mask_cards)
class Cards:
    """A side's deck, hand and cards in play."""

    deck: tuple[str, ...] = ()
    hand: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    """Face up."""
    bought: tuple[str, ...] = ()
    """Gear: held beside the hand, and gone once played."""
    laid: tuple[LaidCard, ...] = ()
    shuffles: int = 0
