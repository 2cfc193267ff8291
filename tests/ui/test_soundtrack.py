"""Which music, ambience and ending each screen asks for."""

from unittest.mock import Mock

import pytest

from game.content.sides import Side
from game.ui.screens.result import ending_of
from tests.ui.screens.games import recruited


def heard(ui):
    ui.settle()
    return ui.window.sounds.mix.music, ui.window.sounds.mix.ambience


def test_the_sound_follows_the_screen_and_the_level(ui, app):
    assert heard(ui) == ("menu", None)
    app.play(recruited())
    while ui.find("ready"):
        ui.click("ready")
    assert heard(ui) == ("battle", "street")
    ui.press(ui.window.key_for("swap_levels"))
    assert heard(ui) == ("battle", "sewer")
    ui.hover("small_board")
    assert heard(ui) == ("battle", "street")
    ui.hover("board")
    ui.press("Esc")
    assert heard(ui) == ("battle", "sewer")
    ui.click("concede")
    ui.click("Germans concede")
    assert heard(ui) == ("victory", None)


@pytest.mark.parametrize(
    ("winner", "people", "ending"),
    [
        (Side.SOVIET, [Side.SOVIET], "victory"),
        (Side.GERMAN, [Side.SOVIET], "defeat"),
        (None, [Side.SOVIET], "draw"),
        (Side.GERMAN, [], "draw"),
    ],
)
def test_the_ending_is_that_of_the_people_at_the_window(winner, people, ending):
    assert ending_of(Mock(result=Mock(winner=winner), sides=people)) == ending


@pytest.mark.usefixtures("app")
def test_the_ambience_is_heard_while_its_volume_is_set(ui):
    ui.click("settings")
    ui.tab_to("ambience_volume")
    ui.press("Left")
    assert heard(ui) == ("menu", "street")
    assert ui.window.sounds.mix.ambience_volume == pytest.approx(0.8 * 0.7)
    ui.press("Esc")
    assert heard(ui) == ("menu", None)
