import pytest

from tests.ai.positions import LONG_LANES, at, played, squares_entered


@pytest.mark.parametrize(("rule", "lane"), [("bogging", "f3"), ("meat_grinder", "f1")])
def test_a_tank_keeps_out_of_rubble_only_if_it_could_bog(thinker, rule, lane):
    # The objective is out of sight from either lane, so that the tank has to go all the way.
    game = at(LONG_LANES.format(rule).replace("primary :l1", "primary :l2").replace("tank :a1", "tank :b1"))
    played(thinker, game, 4)
    assert lane in squares_entered(game)
