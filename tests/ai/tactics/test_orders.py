from tests.ai.playing import choice_of
from tests.support import game_from


def test_the_token_goes_to_the_unit_with_a_shot_and_the_bluff_to_another(thinker):
    game = game_from("""
        level surface ..... ##### .....
        unit s1 rifle :a3
        unit s2 hmg :a1
        unit g1 rifle :e1""")
    orders = []
    while game.to_act == "soviet":
        orders.append(str(action := choice_of(thinker, game).action))
        game.play(action)
    assert orders == ["order s2", "bluff s1", "done"]
