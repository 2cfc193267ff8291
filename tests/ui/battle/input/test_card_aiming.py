"""Each way of aiming a card can be done with the mouse."""

import pytest

from tests.match.seating import played

TUNNEL = """
level sewer ........ ........ ........
light :f1se
unit s1 rifle :a1 order=1
unit s2 rifle :a2 order=2
unit s3 rifle :a3
unit s4 rifle :b3
unit g1 rifle :g2
"""


def test_a_card_that_raises_two_figures_is_named_once(ui, battle):
    battle(TUNNEL + "hand soviet urrah").play("card urrah s1")
    assert "Order 1, Urrah" in ui.texts()


@pytest.mark.parametrize("action", ["lights_out sewer:g2nw", "change_of_plan s2 s3", "fire_discipline", "urrah s1"])
def test_a_card_is_played_by_clicks(battle, action):
    mouse = battle(TUNNEL + f"hand soviet {action.split()[0]}")
    mouse.play(f"card {action}")
    assert str(played(mouse.screen.match)[-1]) == f"card {action}"
