import pytest

from tests.ai.positions import at, played, squares_entered

# The upper lane is the shorter, and neither has a sight of the objective before its end.
LANES = """
    level surface ...r..... .#######. .#######. .........
    level sewer .######## ######### ######### #########
    objective primary :i3
    unit s1 tank :a1
    unit g1 mortar sewer:a1
    map turns=8 rules={}"""


@pytest.mark.parametrize(("rule", "lane"), [("bogging", "f4"), ("meat_grinder", "f1")])
def test_a_tank_keeps_out_of_rubble_only_if_it_could_bog(thinker, rule, lane):
    game = at(LANES.format(rule))
    played(thinker, game, 4)
    assert lane in squares_entered(game)
