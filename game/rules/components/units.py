"""The components of a unit."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Final, Literal

from game.board.grid import Direction
from game.board.places import Place
from game.board.terrain import Gait
from game.content.sides import Side

UNKNOWN: Final = "?"
"""Stands in a view for a kind, a token or a card that is somebody else's secret."""

BLUFF: Final = "bluff"

TokenValue = int | Literal["bluff", "?"]


@dataclass(frozen=True, slots=True)
class Unit:
    id: str
    side: Side


@dataclass(frozen=True, slots=True)
class Profile:
    kind: str


@dataclass(frozen=True, slots=True)
class Locomotion:
    gait: Gait


@dataclass(frozen=True, slots=True)
class Position:
    place: Place


@dataclass(frozen=True, slots=True)
class Reserve:
    """Not yet on the board. A unit with neither this nor a position is destroyed."""


@dataclass(frozen=True, slots=True)
class Strength:
    steps: int


@dataclass(frozen=True, slots=True)
class Stars:
    count: int


@dataclass(frozen=True, slots=True)
class Grenades:
    count: int


@dataclass(frozen=True, slots=True)
class Token:
    value: TokenValue
    shown: bool = False


@dataclass(frozen=True, slots=True)
class Concealed:
    pass


@dataclass(frozen=True, slots=True)
class Suppressed:
    markers: int
    fresh: int = 0
    """How many of them it gained in this supply phase (T4)."""


@dataclass(frozen=True, slots=True)
class Facing:
    direction: Direction


class Fault(IntEnum):
    """Lasting damage to a heavy vehicle, by the die that causes it (U3)."""

    SHAKEN = 1
    IMMOBILE = 2
    GUN_LOST = 5


@dataclass(frozen=True, slots=True)
class Damage:
    faults: tuple[Fault, ...]


@dataclass(frozen=True, slots=True)
class Spent:
    """It has had its activation or its supply move."""


@dataclass(frozen=True, slots=True)
class Rolling:
    """A mobile unit that has moved in its activation and may still fire (T2)."""

    points: int = 0
    """Movement points that it may still spend, if its move was only paused."""


@dataclass(frozen=True, slots=True)
class BeganSubmerged:
    """It was under water when this turn began (W3)."""


@dataclass(frozen=True, slots=True)
class LastClimbed:
    """The hatch that it last came up (D3)."""

    top: Place


class Stat(StrEnum):
    """What a modifier can apply to."""

    MOVE = "move"
    COMBAT = "combat"
    """Every combat value, before a machine gun doubles it."""
    FIRE = "fire"
    ASSAULT = "assault"
    DEFENCE = "defence"
    LAMP = "lamp"
    DEMOLITION = "demolition"
    SPELL = "spell"


@dataclass(frozen=True, slots=True)
class Boost:
    stat: Stat
    amount: int
    card: str


@dataclass(frozen=True, slots=True)
class Boosts:
    """The cards played on it this turn."""

    boosts: tuple[Boost, ...]
