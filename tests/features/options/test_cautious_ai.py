from tests.ai.positions import at, chosen

UNDER_FIRE = """
    level surface ............ ............
    objective primary :{}
    unit s1 smg :a1 order=1
    unit g1 hmg :l1
    map turns=8 rules=cautious"""


def test_a_short_move_under_fire_is_made_cautiously(thinker):
    assert chosen(thinker, at(UNDER_FIRE.format("c1"))) == "cautious s1 c1"


def test_it_is_not_cautious_when_that_would_fall_short(thinker):
    assert chosen(thinker, at(UNDER_FIRE.format("e1") + " turns=2")).startswith("move s1 e1")


def test_it_is_not_cautious_out_of_sight(thinker):
    position = UNDER_FIRE.format("c1").replace("............ ............", "..........#. ..........#.")
    assert chosen(thinker, at(position)) == "move s1 c1"
