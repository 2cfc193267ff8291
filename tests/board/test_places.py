from hypothesis import given, settings
from hypothesis import strategies as st

from game.board.places import members, nth, set_of

PLACES = st.sets(st.integers(0, 700), max_size=12)


@settings(derandomize=True, deadline=None, database=None)
@given(PLACES)
def test_a_set_lists_its_members_in_order_and_finds_each_by_its_index(places):
    assert members(set_of(places)) == sorted(places)
    assert [nth(set_of(places), index) for index in range(len(places))] == sorted(places)
