import pytest
from arcade.key import MOD_COMMAND, MOD_CTRL, MOD_SHIFT

from tests.ui.battle.test_clarity import in_supply


@pytest.mark.parametrize(
    ("held", "adding"), [(0, False), (MOD_SHIFT, True), (MOD_CTRL, True), (MOD_COMMAND, True)], ids=str
)
def test_a_click_with_shift_control_or_command_adds(battle, monkeypatch, held, adding):
    mouse, clicks = in_supply(battle), []
    monkeypatch.setattr(mouse.screen, "clicked", lambda **how: clicks.append(how))
    mouse.click("s3", modifiers=held)
    assert clicks == [{"primary": True, "adding": adding}]


def test_after_a_zoom_the_square_under_the_mouse_is_the_one_pointed_at(ui, battle):
    screen = in_supply(battle).screen
    board = screen.rect_of("board")
    at = round(board.left + 60), round(board.y + 100)
    ui.hover(at)
    ui.wheel(at, 3)
    ui.wheel(at, -1)
    assert screen.pointer.point == screen.large().to_board(*at)
