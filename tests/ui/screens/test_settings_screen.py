import pytest

from game.settings import Settings, SettingsFile
from game.ui.screens.rules import RulesScreen

pytestmark = pytest.mark.usefixtures("app")


def test_changes_take_effect_are_saved_and_can_be_reset(ui):
    for target in ("settings", "text_size.150", "reduced_motion"):
        ui.click(target)
    ui.tab_to("volume")
    ui.press("Left", "Left")
    changed = Settings(text_size=150, reduced_motion=True, volume=0.6)
    assert ui.window.metrics.text == 1.5
    assert SettingsFile(ui.window._settings_file.path).settings == changed
    ui.click("Reset")
    ui.press("Enter")
    assert ui.window.settings == Settings()


def test_a_rebound_key_works_and_the_old_one_does_not(ui):
    for target in ("settings", "tab.keys", "key.rules"):
        ui.click(target)
    ui.press("Ctrl+Shift+H")
    ui.click("key.save")
    ui.press("Esc", "Esc", "F1")
    assert ui.window.settings.keys == {"rules": "Ctrl+Shift+H"}
    assert not isinstance(ui.screen, RulesScreen)
    ui.press("Ctrl+Shift+H")
    assert isinstance(ui.screen, RulesScreen)
