"""A place is a number. A set of places is an integer with a bit for each, so `&`, `|` and `~` combine sets."""

from collections.abc import Iterable, Iterator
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


def members(places: PlaceSet) -> Iterator[Place]:
    """Each place in reading order: by level, then row, then column, with submerged positions last."""
    while places:
        lowest = places & -places
        yield lowest.bit_length() - 1
        places ^= lowest
