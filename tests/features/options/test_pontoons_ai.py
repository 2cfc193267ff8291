import pytest

from tests.ai.positions import at, played, squares_entered, starting

CANAL = """
    level surface ...~... ...~... ...~... ...~... ...~... ...~... {}
    level sewer .###### ####### ####### ####### ####### ####### #######
    objective primary :g1
    unit s1 sapper :b1
    unit s2 rifle :a1
    unit s3 rifle :a2
    unit g1 mortar sewer:a1
    map turns=8 rules=pontoons"""


@pytest.mark.parametrize("last_row", [".......", "...~..."])
def test_a_sapper_bridges_a_canal_and_stays_until_the_others_are_over(thinker, last_row):
    game = at(CANAL.format(last_row))
    assert len(starting(played(thinker, game, 4), "build s1 pontoon")) == 1
    assert "g1" in squares_entered(game)


def test_no_pontoon_is_floated_where_it_saves_nothing(thinker):
    game = at(CANAL.format(".......").replace("primary :g1", "primary :c7"))
    assert not starting(played(thinker, game, 3), "build")
