"""How much a player cares about each of the things that it weighs."""

from typing import NamedTuple


class Doctrine(NamedTuple):
    haste: float = 1.2
    """The worth of a step towards a unit's goal, when there is time in hand."""
    caution: float = 0.55
    """How much of the harm that could be done to a unit is expected."""
    keenness: float = 0.35
    """How much of the shot that a square offers is expected."""
    stealth: float = 0.8
    """The worth of being concealed, beyond the fire that it avoids."""
    plans_for_hatches: bool = True
    sewer_tricks: bool = True
    """Whether it uses conduits, overflows, passages and digging, and shoots lamps."""
