from tests.ai.positions import at, played, squares_entered

RIVER = """
    level surface ..~~~~~~~~~.. {}
    level sewer .############ #############
    landing :b1
    landing :l1
    objective primary :{}
    unit s1 rifle :a1
    unit g1 mortar sewer:a1
    map turns=6 rules=ferry"""


def test_it_walks_to_the_ferry_and_crosses(level):
    game = at(RIVER.format(".............", "m1"))
    assert "ferry s1" in played(level, game, 3)
    assert squares_entered(game)[-1] == "m1"


def test_it_leaves_the_ferry_when_walking_is_quicker(level):
    assert "ferry s1" not in played(level, at(RIVER.format(".............", "e2").replace("rifle :a1", "rifle :b1")), 3)
