"""A place is a number. A set of places is an integer with a bit for each, so `&`, `|` and `~` combine sets."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import is_dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, TypeAlias, Union, get_args, get_origin, get_type_hints

Place: TypeAlias = Annotated[int, "place"]
"""A square or a submerged position. A `Grid` names and locates it, and `places_within` finds it by its annotation."""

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
    """Return the earliest place in reading order. The set must not be empty."""
    return (places & -places).bit_length() - 1


def members(places: PlaceSet) -> list[Place]:
    """Return the places in reading order: by level, then row, then column, with submerged positions last."""
    found = []
    while places:
        last = places.bit_length() - 1
        found.append(last)
        places ^= 1 << last
    found.reverse()
    return found


def nth(places: PlaceSet, index: int) -> Place:
    """Return `members(places)[index]`, without listing them."""
    start = first(places)
    digits = f"{places >> start:b}"
    return start + len(digits) - len(digits.rsplit("1", index + 1)[0]) - 1


def places_within(value: Any, declared: Any = None) -> Iterator[Place]:
    """Yield all that is declared a `Place` in a dataclass or a named tuple, however deep it lies."""
    origin, arguments = get_origin(declared), get_args(declared)
    if declared == Place and isinstance(value, int):
        yield value
    elif origin in (Union, UnionType):
        for option in arguments:
            yield from places_within(value, option)
    elif origin and isinstance(value, Mapping):
        for key, item in value.items():
            yield from (*places_within(key, arguments[0]), *places_within(item, arguments[1]))
    elif origin and isinstance(value, tuple | list | frozenset):
        for index, item in enumerate(value):
            yield from places_within(item, arguments[0 if len(arguments) == 1 or ... in arguments else index])
    else:
        for name, field_type in _fields_with_places(value.__class__):
            yield from places_within(getattr(value, name), field_type)


@cache
def _fields_with_places(kind: type) -> list[tuple[str, Any]]:
    has_fields = is_dataclass(kind) or hasattr(kind, "_fields")
    hints = get_type_hints(kind, include_extras=True) if has_fields else {}
    return [(name, hint) for name, hint in hints.items() if _may_hold_places(hint)]


def _may_hold_places(hint: Any) -> bool:
    return hint == Place or is_dataclass(hint) or hasattr(hint, "_fields") or any(map(_may_hold_places, get_args(hint)))


def regions(places: PlaceSet, neighbours: Callable[[Place], PlaceSet]) -> Iterator[PlaceSet]:
    """Split `places` into the groups that `neighbours` joins, in reading order."""
    while places:
        region = frontier = just(first(places))
        while frontier:
            frontier = union(map(neighbours, members(frontier))) & places & ~region
            region |= frontier
        yield region
        places &= ~region
