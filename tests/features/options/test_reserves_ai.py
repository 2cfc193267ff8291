import pytest

from tests.ai.positions import at, chosen

RECALL = """
    level surface ......... ######### .........
    zone west :a1 side=soviet
    zone east :i3 side=german
    objective quay :c1 points={} held_by=german
    unit s1 at_rifle :b3
    unit s2 rifle :a3
    unit g1 hmg :e3 order=1
    dice 6
    map turns=8 rules=reserves"""


@pytest.mark.parametrize(("points", "recalled"), [(4, True), (1, False)])
def test_a_unit_is_recalled_only_for_more_than_it_costs(thinker, points, recalled):
    game = at(RECALL.format(points))
    game.play("fire g1 s1")
    while (game.view(None).turn, game.to_act) != (2, "soviet"):
        game.play("done")
    assert (chosen(thinker, game) == "recall s1") == recalled
