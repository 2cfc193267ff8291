from tests.ai.playing import choice_of
from tests.support import Table, game_from


def test_reserves_come_on(level):
    game = game_from("""
        level surface ......... ......... .........
        zone west :a1 :a2
        zone east :i1 :i2
        objective primary :e2
        map budget=60 turns=3""")
    game.play("buy rifle_platoon")
    while game.view(None).turn < 3 and game.result is None:
        game.play(choice_of(level, game).action)
    assert not [unit.id for unit in game.view("soviet").units.values() if unit.reserve]


def test_a_battered_holder_makes_way_for_a_fresh_unit(thinker):
    table = Table("""
        level surface ........ ........
        unit s1 rifle :b1 reduced=true
        unit s2 rifle :a2
        unit g1 hmg :h1
        objective primary :b1
        map turns=2""")
    table.pass_to(1, "supply")
    while table.game.to_act == "soviet":
        table.game.play(choice_of(thinker, table.game).action)
    assert table.unit("s2").square == "surface:b1"
