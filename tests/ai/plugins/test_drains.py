import pytest

from tests.ai.plugins.positions import at, played, squares_entered

DRAIN = """
    level surface ..#........#... ..#........#... ............... ..#~~~~~~~~#### ..#........####
    level sewer #.###########.# #.............# ############### ############### ###############
    hatch a :b1
    hatch b :n1
    objective quay :o3 points=2
    unit s1 rifle :a3
    unit g1 {} :f5
    unit g2 {} :h5
    map turns=9"""


@pytest.mark.parametrize(("watcher", "below"), [("hmg", True), ("flamer", False)])
def test_it_takes_the_drain_only_when_the_street_is_under_fire(thinker, watcher, below):
    game = at(DRAIN.format(watcher, watcher))
    played(thinker, game, 8)
    assert ("sewer:h2" in squares_entered(game)) == below
    assert game.view(None).objectives["quay"] == "soviet"
