from random import Random

from tests.ai.positions import at


def test_it_deploys_under_camouflage(level):
    game = at("""
        level surface cc.....
        map rules=standing_orders soviet_army=hmg german_army=hmg
        objective primary :b1
        zone west :a1 :b1 side=soviet
        zone east :g1 side=german""")
    assert level(game.view("soviet"), Random(1)).action.conceal
