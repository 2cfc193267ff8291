"""The components of a unit."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Final, Literal

from game.board.grid import Direction
from game.board.places import Place
from game.board.terrain import Gait
from game.content.sides import Side
from game.rules.registry import PUBLIC, UNLESS_HIDDEN, Viewpoint, ability, component

UNKNOWN: Final = "?"
"""Stands in a view for a kind, a token or a card that is somebody else's secret."""

BLUFF: Final = "bluff"

TokenValue = int | Literal["bluff", "?"]


@component("unit", visible=PUBLIC)
class Unit:
    """A unit's id and side."""

    id: str
    side: Side


def _mask_profile(profile: "Profile", viewpoint: Viewpoint) -> "Profile":
    return Profile(UNKNOWN) if viewpoint.is_hidden and not viewpoint.is_owner else profile


@component("profile", visible=_mask_profile)
class Profile:
    """The name of a unit's type, or `UNKNOWN` in a view that may not know it."""

    kind: str


@component("locomotion", visible=UNLESS_HIDDEN)
class Locomotion:
    """How a unit gets about."""

    gait: Gait


@ability("ambush")
class Ambush:
    """It may creep and deploy concealed (S2)."""


@ability("decoy")
class Decoy:
    """It is a concealed counter with nobody under it (S5)."""


@ability("assault")
class Assault:
    """It may assault, and defends with two dice (A1, A2)."""


@component("position", visible=PUBLIC)
class Position:
    """Where a unit is on the board."""

    place: Place


@component("reserve", visible=PUBLIC)
class Reserve:
    """Not yet on the board. A unit that has neither this nor a position, and is not aboard, is destroyed."""


@component("aboard", visible=PUBLIC)
class Aboard:
    """It rides in the vehicle with that id, and so has no position of its own (M6)."""

    vehicle: str


@component("strength", visible=UNLESS_HIDDEN)
class Strength:
    """The steps that a unit has left."""

    steps: int


@component("stars", visible=UNLESS_HIDDEN)
class Stars:
    """A leader's rank. Each star gives its side a numbered token (T1)."""

    count: int


@component("grenades", visible=UNLESS_HIDDEN)
class Grenades:
    """The grenades that a unit carries."""

    count: int


def _mask_token(token: "Token", viewpoint: Viewpoint) -> "Token | None":
    """Hide a token from others until its side has finished ordering, and its value until it is turned up."""
    if viewpoint.is_owner:
        return token
    return None if viewpoint.owner_is_ordering else token if token.shown else Token(UNKNOWN)


@component("token", visible=_mask_token)
class Token:
    """The order token on a unit."""

    value: TokenValue
    shown: bool = False


@component("concealed", visible=PUBLIC)
class Concealed:
    """The enemy sees where the unit is, but not what it is (S1)."""


@component("suppressed", visible=PUBLIC)
class Suppressed:
    """The Suppressed markers on a unit (U5)."""

    markers: int
    fresh: int = 0
    """How many of them it gained in this supply phase (T4)."""


@component("facing", visible=UNLESS_HIDDEN)
class Facing:
    """The way that a heavy vehicle points (U4)."""

    direction: Direction


class VehicleFault(IntEnum):
    """Lasting damage to a heavy vehicle, by the die that causes it (U3)."""

    SHAKEN = 1
    IMMOBILE = 2
    GUN_LOST = 5


@component("damage", visible=PUBLIC)
class Damage:
    """A heavy vehicle's lasting faults."""

    faults: tuple[VehicleFault, ...]


@component("spent", visible=PUBLIC)
class Spent:
    """It has had its activation or its supply move."""


@component("rolling", visible=PUBLIC)
class Rolling:
    """A mobile unit that has moved in its activation and may still fire (T2)."""

    points: int = 0
    """Movement points that it may still spend, if its move was only paused."""


@component("began_submerged", visible=PUBLIC)
class BeganSubmerged:
    """It was under water when this turn began (W3)."""


@component("last_climbed", visible=PUBLIC)
class LastClimbed:
    """The hatch that it last came up (D3)."""

    top: Place


class Stat(StrEnum):
    """What a modifier can apply to."""

    MOVE = "move"
    COMBAT = "combat"
    """Every combat value, before a machine gun doubles it."""
    FIRE = "fire"
    BLAST = "blast"
    """The rolls of its grenades and shells."""
    ASSAULT = "assault"
    DEFENCE = "defence"
    LAMP = "lamp"
    DEMOLITION = "demolition"
    SPELL = "spell"


@dataclass(frozen=True, slots=True)
class Boost:
    """A card's bonus to one of a unit's figures."""

    stat: Stat
    amount: int
    card: str


@component("boosts", visible=PUBLIC)
class Boosts:
    """The cards played on it this turn."""

    boosts: tuple[Boost, ...]
