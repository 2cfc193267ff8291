"""The components of the battle as a whole, and of each side."""

from dataclasses import dataclass
from enum import StrEnum

from game.board.places import Place
from game.content.sides import Side
from game.text import say, sentence
from game.text.wording import in_words


class Phase(StrEnum):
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


@dataclass(frozen=True, slots=True)
class Clock:
    turn: int
    phase: Phase
    side: Side
    """Whose phase or activation this is. A retreat may ask the other side meanwhile."""


@dataclass(frozen=True, slots=True)
class Initiative:
    side: Side


@dataclass(frozen=True, slots=True)
class Activation:
    unit: int


@dataclass(frozen=True, slots=True)
class PendingRetreat:
    """An assault that waits for the beaten defender's owner to choose (A3)."""

    attacker: int
    defender: int
    options: tuple[Place, ...]


class Ending(StrEnum):
    MORE_OBJECTIVES = "more_objectives"
    PRIMARY_BREAKS_TIE = "primary_breaks_tie"
    LEVEL = "level"
    PRIMARY_HELD = "primary_held"
    PRIMARY_UNCLAIMED = "primary_unclaimed"
    PRIMARY_DESTROYED = "primary_destroyed"
    CONCEDED = "conceded"
    MORE_POINTS = "more_points"
    LEVEL_POINTS = "level_points"
    TOO_COSTLY = "too_costly"
    CHEAPLY_HELD = "cheaply_held"
    BLED_WHITE = "bled_white"


@dataclass(frozen=True, slots=True)
class Result:
    winner: Side | None
    ending: Ending
    level: str | None = None
    """`narrow`, `clear` or `decisive`, under `butchers_bill`."""

    @property
    def reason(self) -> str:
        reason = sentence(f"events.game_ended.{self.ending}", **in_words({"winner": self.winner}))
        return say(f"events.levels.{self.level}", reason=reason) if self.level else reason


@dataclass(frozen=True, slots=True)
class Budget:
    points: int


@dataclass(frozen=True, slots=True)
class Purchases:
    items: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Zones:
    main: str | None = None
    won: tuple[str, ...] = ()
    """Further zones, earned in the part before (R7)."""


@dataclass(frozen=True, slots=True)
class ExtraOrders:
    count: int


@dataclass(frozen=True, slots=True)
class LaidCard:
    """A card face down, waiting to go off."""

    card: str
    targets: tuple[str, ...] = ()
    bought: bool = False


@dataclass(frozen=True, slots=True)
class Cards:
    deck: tuple[str, ...] = ()
    hand: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    """Face up."""
    bought: tuple[str, ...] = ()
    """Gear: held beside the hand, and gone once played."""
    laid: tuple[LaidCard, ...] = ()
    shuffles: int = 0
