from random import Random

import pytest

import game
from game.ai import conscript, elite, veteran
from tests.support import game_from


def test_a_level_is_found_by_its_name_however_it_is_typed():
    found = [game.level(name) for name in ("conscript", " Veteran", "ELITE")]
    assert found == [conscript.decide, veteran.decide, elite.decide]


@pytest.mark.parametrize("name", ["vetran", "", "human", "os:getcwd", None])
def test_an_unknown_name_is_refused_with_the_names_that_there_are(name):
    with pytest.raises(ValueError, match="conscript, veteran, elite"):
        game.level(name)


@pytest.mark.parametrize("viewer", ["german", None])
def test_a_level_refuses_a_view_whose_side_is_not_to_act(level, viewer):
    view = game_from("level surface ...\nunit s1 rifle :a1 order=1\nunit g1 rifle :c1").view(viewer)
    with pytest.raises(ValueError, match="side that is to act"):
        level(view, Random(0))
