"""The types of unit (U1)."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from game.board.terrain import Gait
from game.content.sides import Side


class UnitClass(StrEnum):
    """Infantry, or a light or a heavy vehicle."""

    INFANTRY = "infantry"
    LIGHT = "light"
    HEAVY = "heavy"


@dataclass(frozen=True, slots=True)
class CombatValues:
    """An attack's value against each class. None, the X of the unit table, means that it cannot attack it."""

    infantry: int | None = None
    light: int | None = None
    heavy: int | None = None

    def against(self, target: UnitClass) -> int | None:
        if target is UnitClass.INFANTRY:
            return self.infantry
        return self.light if target is UnitClass.LIGHT else self.heavy


LONGEST_TAG = 5
GAITS = {"amphibious": Gait.AMPHIBIOUS, "burrower": Gait.BURROWING, "bulky": Gait.BULKY}


@dataclass(frozen=True)
class UnitType:
    """A type of unit: its figures and abilities."""

    name: str
    move: int
    defence: tuple[int, ...]
    """One figure, or front, side and rear for a heavy vehicle."""
    values: CombatValues
    unit_class: UnitClass = UnitClass.INFANTRY
    range: int | None = None
    steps: int = 1
    abilities: tuple[str, ...] = ()
    """Keys of `GAITS`, or of components declared with `@ability`."""
    stars: int = 0
    side: Side | None = None
    """The one side that has it, if only one does."""
    looks_like: str | None = None
    """The kind that a national vehicle, a hero or a map's own unit is a variant of."""
    needs_rule: str | None = None
    tag: str = ""
    """The letters on its counter, if a map gives it its own."""
    picture: bytes | None = field(default=None, repr=False)
    """A map's own image for its counter. It is untrusted: open it with `game.scenario.images`."""

    @cached_property
    def gait(self) -> Gait:
        if self.unit_class is not UnitClass.INFANTRY:
            return Gait.TRACKED if self.unit_class is UnitClass.HEAVY else Gait.WHEELED
        return next((gait for ability, gait in GAITS.items() if ability in self.abilities), Gait.FOOT)
