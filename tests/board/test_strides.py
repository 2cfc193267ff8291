from hypothesis import given, settings
from hypothesis import strategies as st

from game.board.places import set_of, union
from game.board.strides import Strides

PLACES = st.sets(st.integers(0, 19), max_size=5)


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(PLACES, min_size=20, max_size=20), st.lists(PLACES, max_size=4))
def test_shifting_a_set_takes_the_same_links_as_each_place_would_alone(links, frontiers):
    exits = dict(enumerate(map(set_of, links)))
    strides = Strides(exits)
    for frontier in frontiers:
        assert strides.beyond(set_of(frontier)) == union(exits[place] for place in frontier)
