from dataclasses import dataclass
from typing import NamedTuple

from hypothesis import given, settings
from hypothesis import strategies as st

from game.board.places import Place, members, nth, places_within, set_of

PLACES = st.sets(st.integers(0, 700), max_size=12)


@settings(derandomize=True, deadline=None, database=None)
@given(PLACES)
def test_a_set_lists_its_members_in_order_and_finds_each_by_its_index(places):
    assert members(set_of(places)) == sorted(places)
    assert [nth(set_of(places), index) for index in range(len(places))] == sorted(places)


def test_places_are_told_from_other_numbers_at_any_depth():
    class Stop(NamedTuple):
        square: Place
        turn: int

    @dataclass
    class Patrol:
        count: int
        home: Place | None
        goal: Place | None
        stops: tuple[Stop, ...]
        pairs: tuple[tuple[int, Place], ...]
        visits: dict[Place, int]

    patrol = Patrol(90, 1, None, (Stop(2, 91), Stop(3, 92)), ((93, 4),), {5: 94})
    assert list(places_within(patrol)) == [1, 2, 3, 4, 5]
