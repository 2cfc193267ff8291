import random

import pytest

from game.content.sides import Side
from game.match import HostedMatch, RequestRefused
from game.ui.battle import ReplayScreen
from game.ui.network.battle import NetworkBattleScreen
from game.ui.network.chat import ChatScreen
from game.ui.network.screens import NetworkResultScreen
from game.ui.network.undo import AnswerUndoDialog
from game.ui.screens.army.builder import ArmyBuilder
from game.ui.screens.briefing import BriefingScreen
from game.ui.screens.rules import RulesScreen
from tests.match.seating import CAMPAIGN
from tests.ui.battle.mouse import Mouse
from tests.ui.network.ends import DUEL, until

either_end = pytest.mark.parametrize("role", ["host", "guest"])


def place(match, name):
    return match.view().board.grid.place_named(f"surface:{name}")


def end_phase(ui, other):
    ui.press("E", "E")
    until(ui, lambda: other.to_act is other.side, other)


@either_end
def test_the_window_sleeps_while_the_opponent_decides_and_rings_when_they_have(ui, seated, sounds, role):
    other = seated(role, side=Side.GERMAN)
    assert ui.shows("is deciding")
    assert not ui.window.advance(0.1)
    ui.press("F1")
    sounds.clear()
    other.play("done")
    until(ui, lambda: ui.shows("It is your move"), other)
    assert sounds == ["your_move"]
    ui.press("Esc")
    assert ui.screen.controller


@either_end
def test_typing_in_the_chat_works_no_hot_key_and_text_stays_text(ui, app, seated, role):
    other = seated(role)
    other.say("{name} <b>%s")
    until(ui, lambda: ui.shows("Chat (1)"), other)
    ui.click("chat")
    assert ui.shows("{name} <b>%s")
    ui.press("E", "E", "Space", "H", "Ctrl+Z")
    ui.type("e e")
    ui.press("Esc", "F2", "Enter")
    until(ui, lambda: other.chat[-1].text == "e e", other)
    ui.press("Esc")
    assert not ui.shows("Chat (")
    assert not app.flow.match.steps()


@either_end
def test_a_mark_plays_nothing_is_seen_by_both_and_can_be_found(ui, app, seated, role):
    other = seated(role)
    ui.click("mark")
    Mouse(ui).click("s1")
    other.point_at(place(other, "h2"))
    marks = {Side.SOVIET: place(other, "a1"), Side.GERMAN: place(other, "h2")}
    until(ui, lambda: app.flow.conversation.marks_on_board() == marks and len(other.chat) == 2, other)
    assert not app.flow.match.steps()
    other.point_at(place(other, "i3"))
    until(ui, lambda: ui.shows("i3"), other)
    screen = ui.screen
    screen.camera.zoom(12, screen.window_point(screen.pointer.point))
    ui.click("last_line")
    assert screen.camera.grid.name(app.flow.conversation.marks_on_board()[Side.GERMAN]) == "surface:i3"
    assert screen.rect_of("board").point_in_rect(screen.window_point(screen._pointed_out))
    ui.draw()


@either_end
def test_a_destination_is_planned_while_waiting(ui, app, seated, role):
    other, mouse = seated(role, side=Side.GERMAN), Mouse(ui)
    match = app.flow.match
    mouse.click("s1")
    mouse.click(":c1")
    assert not match.destinations(Side.GERMAN)
    mouse.click("g1")
    reach = match.view().reach("g1")
    assert [bool(reach >> place(other, name) & 1) for name in ("f1", "e1", "i3")] == [True, False, False]
    ui.draw()
    mouse.click(":b2")
    assert match.destinations(Side.GERMAN) == {"g1": place(other, "b2")}
    mouse.click("g1")
    mouse.click("g1")
    assert not match.destinations(Side.GERMAN)


def test_a_click_that_was_meant_as_a_plan_is_not_played_when_the_move_arrives(ui, app, seated):
    host, mouse = seated("guest", side=Side.GERMAN), Mouse(ui)
    mouse.click("g1")
    host.play("done")
    while not ui.screen.controller:
        host.wait(0.01)
        app.flow.poll()
        ui.window.advance(0.1)
    mouse.click("g2")
    assert not app.flow.match.is_waiting
    mouse.click("g2")
    assert app.flow.match.is_waiting


@either_end
def test_undo_is_free_until_the_opponent_has_seen_and_then_needs_consent(ui, app, seated, role):
    other = seated(role)
    match = app.flow.match
    Mouse(ui).click("s1")
    until(ui, lambda: match.can_undo, other)
    ui.click("undo")
    until(ui, lambda: not match.steps(), other)
    end_phase(ui, other)
    for allow, words in ((False, "rather let it stand"), (True, "agreed")):
        until(ui, lambda: match.can_ask_undo, other)
        ui.click("undo")
        ui.click("ask")
        until(ui, lambda: other.undo_asked_by and match.undo_asked_by, other)
        ui.press("Esc")
        other.answer_undo(allow=allow)
        until(ui, lambda words=words: ui.shows(words), other)
        ui.press("Esc")
        assert bool(ui.screen.controller) is allow


@either_end
def test_a_request_to_undo_says_what_would_go_and_no_stray_input_answers_it(ui, app, seated, role):
    other = seated(role, side=Side.GERMAN)
    other.play("done")
    until(ui, lambda: ui.screen.controller, other)
    Mouse(ui).click("g1")
    until(ui, lambda: other.can_ask_undo and app.flow.match.can_undo, other)
    other.ask_undo()
    until(ui, lambda: isinstance(ui.screen, AnswerUndoDialog), other)
    assert ui.shows("1 action of yours")
    ui.press("Enter", "Space", "Esc")
    ui.click("answer", settle=False)
    for _ in range(20):
        ui.click("allow", settle=False)
        ui.window.advance(0.3)
    assert app.flow.match.undo_asked_by is Side.SOVIET
    ui.settle()
    ui.click("allow")
    until(ui, lambda: other.to_act is other.side and ui.screen.controller is None, other)


def test_a_move_made_while_the_host_is_away_is_played_once_when_it_is_back(ui, app, seated, closing, tmp_path):
    host = seated("guest")
    host.save(tmp_path / "game.save")
    host.close()
    until(ui, lambda: ui.shows("Reconnecting"))
    for unit in ("s1", "s1", "s2"):
        Mouse(ui).click(unit)
    assert ui.shows("will be sent")
    host = closing(HostedMatch.load(tmp_path / "game.save"))
    until(ui, lambda: not app.flow.match.is_waiting, host)
    assert [str(step.action) for step in app.flow.match.steps()] == ["order s1"]


@pytest.mark.parametrize(
    ("cover", "kept"),
    [([], ()), (["menu", "concede"], ()), (["menu", "rules"], (RulesScreen,)), (["chat"], (ChatScreen,))],
)
def test_a_concession_arrives_under_anything_and_leaves_no_stale_question(ui, seated, cover, kept):
    other = seated("host")
    for target in cover:
        ui.click(target)
    other.concede(other.side)
    until(ui, lambda: isinstance(ui.window.screens[0], NetworkResultScreen), other)
    assert tuple(map(type, ui.window.screens[1:])) == kept


@either_end
def test_a_campaign_from_the_briefing_to_the_replay(ui, app, seated, role):
    other = seated(role, CAMPAIGN, Side.GERMAN)
    match = app.flow.match
    ui.click("onward")
    ui.click("tab.platoon")
    ui.click(next(stop.id for stop in ui.screen.tree.stops() if (stop.id or "").startswith("buy.")))
    drafted = ui.screen.army.items
    assert drafted
    assert not ui.find("onward").enabled
    other.play(other.view().actions().where("buy")[0])
    other.play("done")
    until(ui, lambda: match.view().army.items == drafted, other)
    ui.click("onward")
    ui.click("Go to battle")
    until(ui, lambda: isinstance(ui.screen, NetworkBattleScreen) and other.view().phase == "deploy", other)

    ui.click("undo")
    ui.click("ask")
    until(ui, lambda: other.undo_asked_by, other)
    other.answer_undo(allow=True)
    until(ui, lambda: isinstance(ui.screen, ArmyBuilder), other)
    assert ui.screen.army.items == drafted

    other.concede(other.side)
    until(ui, lambda: isinstance(ui.screen, NetworkResultScreen), other)
    assert ui.find("rematch") is None
    ui.click("onward")
    ui.click("onward")
    until(ui, lambda: other.ready == (Side.GERMAN,), other)
    assert match.part.number == 1
    other.next_part()
    until(ui, lambda: isinstance(ui.screen, BriefingScreen), other)
    for target in ("menu", "concede", "Concede"):
        ui.click(target)
    until(ui, lambda: isinstance(ui.screen, NetworkResultScreen), other)
    until(ui, lambda: role == "host" or ui.shows("The dice were fixed before play began"), other)
    assert not any("computer" in text.casefold() for text in ui.texts())
    ui.click("replay", settle=False)
    assert isinstance(ui.screen, ReplayScreen)
    assert {(result.side, result.winner) for result in app.results.read_all()[0]} == {
        (match.side, side) for side in Side
    }


@pytest.mark.parametrize("text_size", [100, 200])
def test_nothing_is_clipped_in_the_smallest_window(ui, seated, text_size):
    ui.resize(1024, 640)
    ui.window.change_settings(text_size=text_size, player_name="W" * 30)
    faults = []

    def through(*targets):
        for target in targets:
            ui.press(target) if target == "Esc" else ui.click(target)
            faults.extend((target, fault) for fault in ui.clipped())

    through("host", "battles", "Esc", "Esc", "join", "paste", "Esc")
    other = seated("host", DUEL, Side.GERMAN)
    other.set_name("Ш" * 30)
    other.say("W" * 300)
    other.play("done")
    until(ui, lambda: other.can_ask_undo, other)
    other.ask_undo()
    until(ui, lambda: isinstance(ui.screen, AnswerUndoDialog), other)
    through("later", "answer", "later", "chat", "Esc", "menu", "invitation", "Esc", "concede", "Concede", "chat")
    assert faults == []


@either_end
def test_random_input_against_a_random_opponent_raises_nothing(ui, app, seated, role, monkeypatch):
    other, rng = seated(role), random.Random(role)
    for name in ("show_menu", "quit", "show_settings"):
        monkeypatch.setattr(app, name, lambda: None)
    keys = ("Esc", "Enter", "Space", "E", "Q", "F2", "Ctrl+Z", "Ctrl+S", "Left", "N")
    for _ in range(150):
        ui.monkey(rng, 1, keys)
        app.flow.poll()
        try:
            other.poll()
            if other.undo_asked_by is other.side.enemy:
                other.answer_undo(allow=rng.random() < 0.5)
            elif other.can_ask_undo and rng.random() < 0.05:
                other.ask_undo()
            elif other.to_act is other.side and not other.is_waiting:
                other.play(rng.choice(other.view().actions()))
        except RequestRefused:
            pass
    app.flow.poll()
    assert isinstance(ui.window.screens[0], NetworkBattleScreen | NetworkResultScreen)


@either_end
def test_a_group_goes_one_answer_at_a_time_and_one_consent_takes_it_all_back(ui, app, seated, role):
    other, mouse = seated(role, DUEL.replace("g1 rifle", "g1 flamer").replace("g2 rifle", "g2 flamer")), Mouse(ui)
    ui.window.change_settings(auto_end_phases=False)
    end_phase(ui, other)
    other.play("done")
    until(ui, lambda: ui.find("select_all"), other)
    ui.click("select_all")
    mouse.click(":d2", settle=False)
    until(ui, lambda: other.view().units["s1"].spent and other.view().units["s2"].spent, other)
    app.flow.match.ask_undo()
    until(ui, lambda: other.undo_asked_by, other)
    other.answer_undo(allow=True)
    until(ui, lambda: ui.shows("Advance 2"), other)
    assert [ui.screen.view.units[unit].square for unit in ("s1", "s2")] == ["surface:a1", "surface:a3"]
