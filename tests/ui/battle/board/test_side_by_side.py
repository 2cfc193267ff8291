import pytest

from tests.ui.battle.matches import campaign_until
from tests.ui.battle.test_clarity import DUEL, in_supply, square_of

ROOMY = (1920, 1080)


@pytest.mark.parametrize(("size", "offered", "shown"), [((1024, 640), 0, 1), ((1366, 768), 1, 1), (ROOMY, 1, 2)])
def test_part_one_opens_with_both_levels_where_they_have_room(ui, battle, size, offered, shown):
    ui.resize(*size)
    screen = battle(campaign_until("activation", 2)).screen
    screen.large()
    assert (ui.find("side_by_side") is not None, len(screen.camera.viewports)) == (offered, shown)
    assert (ui.find("small_board") is None) == (shown == 2)
    assert ui.clipped() == []


def test_a_unit_is_sent_from_one_level_to_the_other_and_neither_moves(ui, battle):
    ui.resize(*ROOMY)
    mouse = in_supply(battle)
    mouse.click("s2")
    before = mouse.screen.camera.viewports
    mouse.click("sewer:c2")
    assert square_of(mouse, "s2") == "sewer:c2"
    assert mouse.screen.camera.viewports == before
    assert before[0].rect.right < before[1].rect.left


def test_tab_takes_the_cursor_to_the_other_level(ui, battle):
    ui.resize(*ROOMY)
    mouse = battle(DUEL)
    mouse.hover(":b2")
    for key in ("Tab", "Right"):
        ui.press(key)
    assert mouse.screen.camera.grid.name(mouse.screen.pointer.square) == "sewer:c2"
    for key in ("Enter", "Space"):
        ui.press(key)
    assert square_of(mouse, "s1") == "sewer:c2"


def test_zooming_on_the_second_level_keeps_the_square_under_the_mouse(ui, battle):
    ui.resize(*ROOMY)
    mouse = battle(campaign_until("activation", 2))
    at = mouse.aim("sewer:h6")
    ui.wheel(at, 3)
    assert mouse.screen.camera.grid.name(mouse.screen.pointer.square) == "sewer:h6"


def test_the_choice_of_one_large_level_is_kept_for_the_next_battle(ui, battle):
    ui.resize(*ROOMY)
    mouse = battle(DUEL)
    ui.click("level.1")
    assert (mouse.screen.large().level, len(mouse.screen.camera.viewports)) == (1, 1)
    assert not battle(DUEL).screen.is_side_by_side
    ui.press("5")
    assert mouse.screen.is_side_by_side
