"""The numbers and switches in which one level's evaluation differs from another's."""

from typing import NamedTuple


class Weights(NamedTuple):
    """How much a player cares about each thing that it weighs."""

    haste: float = 1.2
    """The value of a step towards a unit's goal, when there is time in hand."""
    caution: float = 0.55
    """How much of the harm that could be done to a unit is expected."""
    aggression: float = 0.35
    """How much of the shot that a square offers is expected."""
    stealth: float = 0.8
    """The value of being concealed, beyond the fire that it avoids."""
    shelter: float = 0.5
    """The value of a point of cover, against attacks that cannot yet be seen coming."""
    leadership: float = 0.0
    """What a star is worth however few turns it has left to give orders in."""
    preemption: float = 3.0
    """The value of destroying an enemy before it has used its token."""
    patience: float = 0.0
    """How far it puts keeping its strength before standing on objectives, until the turn that decides."""
    close_combat: float = 0.0
    """How much of the grenade or the assault that a square offers is expected, beside a shot."""
    dispersal: float = 0.0
    """How much it fears standing beside friends where a grenade could catch them together."""
    dodging: float = 0.0
    """How much it values a token for getting a unit out of danger before it is attacked."""
    punctuality: float = 0.25
    """The share of a unit's strength that it gives for being within a move of its goal when the deciding turn comes."""
    armies_compared: int = 1
    """It draws this many ready-made armies by lot, and takes the quickest."""
    reinforces: bool = False
    """Whether it moves units between objectives as the chances of winning each one change."""
    relieves: bool = False
    """Whether a battered holder makes way for a fresh unit."""
    plans_for_hatches: bool = True
    sewer_tricks: bool = True
    """Whether it uses conduits, overflows, passages and digging, and shoots lamps."""
