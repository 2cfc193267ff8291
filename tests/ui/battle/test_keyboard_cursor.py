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
