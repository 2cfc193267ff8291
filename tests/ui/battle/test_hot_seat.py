"""Names, open hands, public decisions and the waiting player's hand."""

import pytest

from game import Game
from game.content.sides import Side
from game.match import LocalMatch, Players
from game.ui.battle.panels.hand_screen import HandScreen
from game.ui.kit import Dialog
from game.ui.kit.tree import visible_part
from game.ui.screens.curtain import Curtain
from tests.match.seating import host_of, match_from
from tests.ui.battle.test_secrecy import ONE, OTHER
from tests.ui.driver import alike
from tests.ui.screens.games import recruited


def hot_seat(position, **options):
    return LocalMatch(host_of(match_from(position)).game, Players(**options))


def test_names_are_asked_for_shown_on_the_curtain_saved_and_swapped(ui, app, tmp_path):
    ui.click("campaign")
    assert ui.find("name.soviet") is None
    ui.click("german.human")
    for side, name in (("soviet", " Zoë {0}"), ("german", "zoë {0}")):
        ui.click(f"name.{side}")
        ui.type(name)
    assert not ui.find("onward").enabled
    ui.type("2")
    ui.click("onward")
    ui.click("Recruit")
    assert ui.shows("I am Zoë {0}")
    assert ui.shows("zoë {0}2 looks away")
    app.flow.match.save(tmp_path / "game.save")
    Game.load(tmp_path / "game.save").save(tmp_path / "game.save")
    match = LocalMatch.load(tmp_path / "game.save")
    assert match.players == Players(soviet_name="Zoë {0}", german_name="zoë {0}2", open_hands=False)
    match.rematch()
    assert match.players.names[Side.GERMAN] == "Zoë {0}"


def test_the_badge_and_a_sound_say_when_both_may_look(ui, battle, monkeypatch):
    mouse, heard = battle(hot_seat(ONE, soviet_name="Ann")), []
    assert (ui.find("name").label, ui.shows("Both may look")) == ("Ann", True)
    monkeypatch.setattr(ui.window.sounds, "play", lambda name, *_: heard.append(name))
    mouse.peek()
    assert (ui.shows("Ann only"), ui.shows("Both may look"), "your_move" in heard) == (True, False, False)
    ui.click("peek")
    assert (ui.shows("Both may look"), heard.count("your_move")) == (True, 1)


def test_a_sound_calls_the_other_player_to_their_curtain(ui, battle, monkeypatch):
    mouse, heard = battle("level surface ......\nunit s1 rifle :a1\nunit g1 rifle :f1"), []
    monkeypatch.setattr(ui.window.sounds, "play", lambda name, *_: heard.append(name))
    mouse.play("order s1")
    assert "your_move" not in heard
    mouse.play("done")
    assert (type(ui.screen), heard.count("your_move")) == (Curtain, 1)


def test_the_last_position_stays_up_for_longer_than_a_double_click(ui, battle):
    screen = battle(ONE).screen
    screen.match.concede(Side.GERMAN)
    screen.session.poll()
    screen.skip()
    ui.window.advance(0.5)
    assert screen.flow.asked == []
    ui.settle()
    assert screen.flow.asked == ["finished"]


def test_open_hands_have_no_curtain_and_are_saved(ui, battle, tmp_path):
    position = "level sewer ......\nunit s1 smg :a1 concealed=true\nunit g1 rifle :f1\nhand german smoke"
    hot_seat(position, open_hands=True).save(tmp_path / "game.save")
    mouse = battle(LocalMatch.load(tmp_path / "game.save"))
    assert (ui.screen, ui.screen.view.side, ui.find("peek")) == (mouse.screen, "soviet", None)
    ui.click("waiting_hand")
    assert ui.shows("Smoke")
    ui.press("Esc")
    mouse.play("order s1", "done")
    assert (ui.screen, ui.screen.view.side) == (mouse.screen, "german")


def test_a_zone_is_chosen_in_the_open_and_the_curtain_comes_before_deploying(ui, battle):
    match = recruited()
    mouse = battle(match)
    assert (ui.screen, ui.screen.view.side) == (mouse.screen, None)
    mouse.play(match.view().actions()[0])
    assert isinstance(ui.screen, Curtain)


def test_arrange_for_me_goes_on_behind_the_curtain_for_that_player_alone(ui, battle):
    def undeployed():
        view = mouse.screen.view
        return [unit for unit in view.units.values() if unit.side is view.side and unit.reserve]

    mouse = battle(recruited())
    ui.click("arrange")
    assert isinstance(ui.screen, Curtain)
    mouse.lift_curtain()
    assert (mouse.screen.view.side is not None, undeployed()) == (True, [])
    ui.click("end")
    mouse.lift_curtain()
    assert undeployed()
    mouse.screen.match.close()


def test_help_that_one_player_asked_for_never_plays_for_the_other(ui, battle):
    mouse = battle("level surface ........\nobjective primary :d1\nunit s1 rifle :a1\nunit g1 rifle :h1")
    mouse.play("done", "done")
    match = mouse.screen.match
    ui.click("auto_supply", settle=False)
    match.play("done")
    view = match.view()
    ui.settle()
    assert (view.to_act, match.view() is view) == ("german", True)
    match.close()


def test_suggest_asks_for_a_peek_and_advises_only_if_that_is_confirmed(ui, battle):
    mouse = battle(ONE)
    ui.click("suggest")
    assert isinstance(ui.screen, Curtain)
    ui.click("cancel")
    assert (mouse.screen.view.side, mouse.controller.proposal) == (None, None)
    ui.press("H")
    mouse.lift_curtain()
    assert (mouse.screen.view.side, mouse.controller.proposal is not None) == ("soviet", True)
    ui.click("peek")
    assert (mouse.screen.view.side, mouse.controller.proposal) == (None, None)
    mouse.screen.match.close()


def test_a_click_on_the_hidden_unit_whose_order_has_come_asks_for_a_peek(ui, battle):
    mouse = battle("level sewer ......\nunit s1 smg :a1 concealed=true\nunit g1 rifle :f1")
    mouse.play("order s1", "done", "done")
    mouse.click("s1")
    assert (ui.shows("I am the Soviet player"), mouse.screen.view.side) == (True, None)


def test_the_waiting_player_sees_their_own_secrets_and_none_of_the_others(ui, battle):
    def hand(position):
        mouse = battle(position)
        ui.click("waiting_hand")
        assert ui.shows("I am the German player")
        curtain = ui.screenshot()
        mouse.lift_curtain()
        assert isinstance(ui.screen, HandScreen)
        return curtain, ui.texts()

    other_soviets = ONE.replace("soviet smoke rally", "soviet flare dig_in").replace("s2 smg", "s2 sniper")
    one, same, other = map(hand, (ONE, other_soviets, OTHER))
    assert alike(one[0], other[0])
    assert one[1] == same[1]
    assert ("Flare" in one[1], "Flare" in other[1]) == (False, True)
    ui.press("Esc")
    assert ui.screen.view.side is None


@pytest.mark.parametrize("key", ["P", "Enter", "Space", "Esc"])
def test_no_one_key_shows_the_waiting_players_hand(ui, battle, key):
    battle(ONE)
    ui.click("waiting_hand")
    for _ in range(3):
        ui.press(key)
        assert not any(isinstance(screen, HandScreen) for screen in ui.window.screens)


def test_a_dialog_covers_the_hand_and_cancelling_that_curtain_puts_it_away(ui, battle):
    mouse = battle(ONE)
    ui.click("waiting_hand")
    mouse.lift_curtain()
    ui.window.push(Dialog(ui.window, "Quit?", "The game is not saved."))
    assert isinstance(ui.window.screens[-2], Curtain)
    ui.press("Esc", "Esc")
    assert ui.screen is mouse.screen


def test_a_double_click_on_hide_secrets_plays_nothing_for_the_other_player(ui, battle):
    mouse = battle(ONE)
    view = mouse.screen.view
    ui.click("waiting_hand")
    mouse.lift_curtain()
    point = ui.point_of("onward")
    for _ in range(3):
        ui.click(point)
    assert (ui.screen, ui.screen.view) == (mouse.screen, view)


@pytest.mark.parametrize("text", [100, 200])
def test_nothing_is_clipped_with_long_names(ui, app, text):
    def through(*targets):
        for target in targets:
            ui.press(target) if target == "Esc" else ui.click(target)
            assert ui.clipped() == [], target

    ui.resize(1024, 640)
    ui.window.change_settings(text_size=text)
    through("campaign", "german.human")
    app.play(hot_seat(ONE, soviet_name="Wolfgang-Amadeus", german_name="Maximilian Moser"))
    through("peek", "ready", "peek", "waiting_hand", "ready", "onward")
    through("menu", "concede", "Maximilian Moser concedes")
    assert app.flow.match.result.winner is Side.SOVIET
    through("tab.units", "replay", "Esc", "onward", "results")


@pytest.mark.parametrize("size", [(1280, 720), (1366, 768)])
def test_a_prompt_of_two_lines_leaves_the_buttons_whole(ui, battle, monkeypatch, size):
    ui.resize(*size)
    mouse = battle(hot_seat(ONE, soviet_name="Wolfgang-Amadeus"))
    monkeypatch.setattr(mouse.screen, "instruction", lambda: "The squad assaults to take the objective. " * 4)
    mouse.peek()
    button = ui.find("peek")
    assert ui.find("prompt").box.height > 1.5 * ui.find("name").box.height
    assert visible_part(button) == button.box
