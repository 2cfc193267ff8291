"""Campaigns from the menu to the end, and input that makes no sense."""

import random
from unittest.mock import Mock

import pytest

from game.commands import USUAL_KEYS
from game.match import LocalMatch, Players
from game.ui.battle import BattleScreen, ReplayScreen
from game.ui.kit.placement import SMALLEST
from game.ui.screens.curtain import Curtain
from tests.match.seating import played, verified
from tests.ui.battle.matches import campaign_until, decision
from tests.ui.battle.mouse import Mouse
from tests.ui.battle.test_secrecy import ONE

KEYS = tuple(key for command, key in USUAL_KEYS.items() if command not in ("full_screen", "suggest"))


def recruit(ui):
    if isinstance(ui.screen, Curtain):
        ui.click("ready")
    ui.click(next(stop.id for stop in ui.screen.tree.stops() if (stop.id or "").startswith("preset")))
    ui.click("Army ready")
    if ui.shows("Points to spare"):
        ui.click("Go to battle")


def fight(ui, match, rng):
    """Only the first turn's supply is played out, as most of a game's clicks would be there."""
    mouse = Mouse(ui)
    while match.result is None:
        view = match.view()
        mouse.play("done" if view.phase == "supply" and view.turn > 1 else decision(match, rng))


@pytest.mark.parametrize("german", ["human", "conscript"])
def test_a_whole_campaign_by_mouse(ui, app, german):
    ui.window.change_settings(animation_speed=4)
    match, rng = LocalMatch.new("rattenkrieg", Players("human", german), seed=11), random.Random(1)
    app.play(match)
    for part in (1, 2):
        ui.click("Recruit")
        for _ in match.sides:
            recruit(ui)
        fight(ui, match, rng)
        assert match.part.number == part
        assert ui.shows(match.result.reason)
        if part == 1:
            ui.click("Continue")
            ui.click("Next battle")


def test_a_turn_by_keyboard(ui, battle):
    mouse = battle(
        """
        level surface ...... ...... ......
        level sewer ...... ...... ......
        hatch a :b3
        unit s1 rifle :d2 grenades=1
        unit s2 rifle :a3
        unit g1 rifle :f1
        hand soviet steady_aim
        dice 6
        """
    )
    match = mouse.screen.match
    ui.press("Tab", "Enter", "Right", "Left", "Enter", "E", "E")
    ui.press("Tab", "Enter", "E", "E")
    ui.press("P", "Shift+Tab", "Enter", "K", "N", "K", "Enter", "Enter")
    ui.press("G", "Right", "Enter", "R", "Space")
    ui.press("N", "Tab", "Right", "Right", "Enter", "E")
    ui.press("E", "Space")
    assert [str(action) for action in played(match)] == [
        *("order s1", "done", "done"),
        *("card steady_aim s1", "grenade s1 surface:e2ne"),
        *("move s2 sewer:c3", "done", "done"),
    ]
    assert match.view().turn == 2


@pytest.mark.parametrize(("phase", "turn"), [("deploy", 1), ("orders", 2), ("activation", 3), ("supply", 3)])
def test_random_clicks_and_keys_break_nothing(ui, battle, phase, turn):
    match = campaign_until(phase, turn)
    battle(match)
    match.play = Mock(wraps=match.play)
    ui.monkey(random.Random(turn), 350, KEYS)
    match.close()
    assert match.play.called
    assert verified(match)


def test_a_replay_steps_both_ways_and_survives_random_input(ui):
    replay = campaign_until("orders", 3).replay()
    ui.show(ReplayScreen(ui.window, replay, print))
    for _ in range(2):
        ui.click("replay_next_turn")
    assert ui.shows("Turn 2 of 6")
    start, units = replay.position, ui.screen.view.to_dict()
    ui.click("replay_forward")
    assert replay.position > start
    ui.click("replay_back")
    assert ui.screen.view.to_dict() == units
    assert ui.find("viewer.soviet") is None, "the game is not over, so its secrets are kept"
    screen = ui.screen
    screen.close = lambda: None
    ui.monkey(random.Random(1), 200, KEYS)


@pytest.mark.parametrize(
    ("size", "text_size"), [(SMALLEST, 100), (SMALLEST, 200), ((1280, 720), 120), ((1920, 1080), 200)]
)
def test_nothing_is_clipped(ui, battle, size, text_size):
    ui.window.change_settings(text_size=text_size)
    ui.resize(*size)
    for phase, turn in (("deploy", 1), ("activation", 3), ("supply", 3)):
        mouse = battle(campaign_until(phase, turn))
        mouse.lift_curtain()
        for key in ("P", "N", "Right", "Enter", "E"):
            ui.press(key)
            assert ui.clipped() == []
            assert isinstance(ui.screen, Curtain) or ui.screen.rect_of("board").height > size[1] / 3


@pytest.mark.parametrize("levels", [1, 3, 8])
def test_any_number_of_levels(ui, battle, levels):
    lines = [f"level floor_{number} .... ...." for number in range(levels)]
    mouse = battle("\n".join([*lines, "unit s1 rifle :a1 order=1", "unit g1 rifle :d2"]))
    seen = set()
    for _ in range(levels):
        ui.press("Tab")
        ui.draw()
        seen.add(mouse.screen.camera.level)
        assert mouse.screen.camera.small_level != mouse.screen.camera.level
    assert len(seen) == levels
    assert (ui.find("small_board") is None) == (levels == 1)
    assert ui.clipped() == []


def test_zooming_keeps_the_square_under_the_pointer_and_dragging_pans(ui, battle):
    mouse = battle(campaign_until("activation", 2))
    screen, at = mouse.screen, mouse.aim(":k7")
    ui.wheel(at, 3)
    ui.hover(at)
    assert screen.camera.grid.name(screen.pointer.square) == "surface:k7"
    square = screen.camera.viewport.square
    ui.drag(at, (at[0] + 2 * square, at[1]))
    ui.hover(at)
    assert screen.camera.grid.name(screen.pointer.square) == "surface:i7"
    assert mouse.controller.proposal is None
    ui.click("small_board")
    assert screen.camera.level == 1


def test_a_screen_at_rest_asks_for_no_frames(ui, battle):
    battle(ONE)
    assert isinstance(ui.screen, BattleScreen)
    assert not ui.window.advance(0.1)
