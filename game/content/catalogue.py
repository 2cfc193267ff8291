"""What an army is bought from (R1)."""

from dataclasses import dataclass
from enum import StrEnum


class Category(StrEnum):
    """A shelf of the catalogue."""

    PLATOON = "platoon"
    SUPPORT = "support"
    """Takes one of a platoon's slots."""
    VEHICLE = "vehicle"
    HERO = "hero"
    GEAR = "gear"


@dataclass(frozen=True)
class Item:
    """Something that a side can buy."""

    name: str
    category: Category
    cost: int
    units: tuple[str, ...] = ()
    slots: int = 0
    stars: int = 0
    """Extra stars: for the first of its own units, or else for one of the army's officers."""
    grenades: int = 0
    card: str | None = None
    """A card held beside the hand, and played once."""
    limit: int | None = None
    mark: str | None = None
    """A mark, such as `expert`, for one of the army's squads."""


@dataclass(frozen=True)
class Preset:
    """A ready-made army."""

    name: str
    budget: int
    """The budget that it was made for."""
    items: tuple[str, ...]
