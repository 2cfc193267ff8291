from game.ui.battle import ReplayScreen
from tests.ui.screens.games import fought, recruited


def test_the_buttons_and_the_marks_lead_from_kill_to_kill(ui):
    replay = fought().replay()
    kills = sorted({kill.position for kill in replay.kills})
    ui.show(ReplayScreen(ui.window, replay, print))
    visited = []
    while ui.find("replay_next_kill").enabled:
        ui.click("replay_next_kill")
        visited.append(replay.position)
    assert visited == kills != []
    ui.press("]", "Shift+J")
    assert replay.position == kills[-1]
    slider, turn = ui.find("position"), replay.bookmarks[1].position
    ui.click(ui.window.to_window(slider.x_of(turn) - 3, slider.box.centre[1]))
    assert replay.position == turn


def test_a_battle_that_goes_on_cannot_be_played_from(ui):
    ui.show(ReplayScreen(ui.window, recruited().replay(), print))
    assert not ui.find("play_from_here").enabled
