"""A place is a number. A set of places is an integer with a bit for each, so `&`, `|` and `~` combine sets."""

from collections.abc import Iterable
from typing import TypeAlias

Place: TypeAlias = int
"""A square or a submerged position. A `Grid` names it and says where it is."""

PlaceSet: TypeAlias = int

NOWHERE: PlaceSet = 0
EVERYWHERE: PlaceSet = ~NOWHERE
"""Endless, like every complement: narrow it with `&` before counting or listing it."""


def just(place: Place) -> PlaceSet:
    return 1 << place


def set_of(places: Iterable[Place]) -> PlaceSet:
    found = NOWHERE
    for place in places:
        found |= 1 << place
    return found


def union(sets: Iterable[PlaceSet]) -> PlaceSet:
    found = NOWHERE
    for places in sets:
        found |= places
    return found


def has(places: PlaceSet, place: Place) -> bool:
    return places >> place & 1 == 1


def size(places: PlaceSet) -> int:
    return places.bit_count()


def first(places: PlaceSet) -> Place:
    """The earliest in reading order. The set must not be empty."""
    return (places & -places).bit_length() - 1


def members(places: PlaceSet) -> list[Place]:
    """In reading order: by level, then row, then column, with submerged positions last."""
    found = []
    while places:
        last = places.bit_length() - 1
        found.append(last)
        places ^= 1 << last
    found.reverse()
    return found


def nth(places: PlaceSet, index: int) -> Place:
    """The same as `members(places)[index]`, without listing them."""
    start = first(places)
    digits = f"{places >> start:b}"
    return start + len(digits) - len(digits.rsplit("1", index + 1)[0]) - 1
