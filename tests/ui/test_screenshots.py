"""The command that remakes the docs' pictures. Its searches of whole games are too slow to be run here in full."""

import re

import pytest
from PIL import Image, ImageStat

from tools import screenshots


@pytest.mark.parametrize("name", ["title", "army", "lesson"])
def test_a_picture_is_taken_from_the_window(ui, tmp_path, name):
    with Image.open(screenshots.photograph(ui.window, name, tmp_path)) as picture:
        assert picture.size == ui.window.get_framebuffer_size()
        assert min(ImageStat.Stat(picture).stddev) > 10


def test_the_battle_picture_shows_the_odds_of_a_shot(ui, app):
    screenshots.show_the_best(app, "rattenkrieg", screenshots.shots_in_the_street, games=2, turns=range(2, 5))
    assert ui.screen.previewed_action.verb == "fire"
    assert any(re.fullmatch(r"Needs \d\+", text) for text in ui.texts())
