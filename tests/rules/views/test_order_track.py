"""Who acts when, as far as each viewer knows."""

import pytest

from game.rules.views.order_track import order_track
from tests.support import game_from

POSITION = """
level surface ........ ........
dice 6
unit s1 hmg :a1 order=1
unit s2 rifle :a2 order=2
unit s3 rifle :b2 order=bluff
unit g1 rifle :d1 reduced=true order={}
unit g2 rifle :h1 order={}
unit g3 rifle :h2 order={}
"""


def track(game, viewer):
    return [f"{slot.number} {slot.unit or slot.side} {slot.state}" for slot in order_track(game.view(viewer))]


@pytest.mark.parametrize("tokens", [(1, 2, "bluff"), ("bluff", 1, 2)])
def test_the_enemys_face_down_orders_are_only_numbers(tokens):
    assert track(game_from(POSITION.format(*tokens)), "soviet") == [
        "1 s1 now",
        "1 german unknown",
        "2 s2 waiting",
        "2 german unknown",
        "3 german unknown",
    ]


def test_an_order_is_lost_with_its_unit_and_the_enemy_sees_only_that_it_did_not_come_up():
    game = game_from(POSITION.format(1, 2, "bluff"))
    game.play("fire s1 g1")
    assert track(game, "german") == ["1 s1 done", "1 g1 lost", "2 s2 now", "2 g2 waiting", "3 soviet unknown"]
    assert track(game, "soviet") == ["1 s1 done", "2 s2 now", "2 german unknown", "3 german unknown"]
