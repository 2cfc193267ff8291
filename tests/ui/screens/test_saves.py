import errno
import os
import shutil

import pytest

from game.content.sides import Side
from game.match import LocalMatch
from game.saves import folder as save_folder
from game.ui.kit import Dialog
from game.ui.screens.saves import PAGE_LENGTH
from game.ui.screens.title import TitleScreen
from tests.match.seating import CAMPAIGN, SKIRMISH, actions_of, match_from, wait_for
from tests.ui.screens.games import hot_seat


def test_a_damaged_autosave_gives_its_cause_and_offers_the_one_before(ui, app):
    match = hot_seat()
    app.play(match)
    for item in ("militia", "storm_group"):
        match.play(f"buy {item}")
        newest = app.flow.autosaver.flush()
    app.end_game()
    newest.write_bytes(newest.read_bytes()[:-200])
    app.show_menu()
    ui.click("continue")
    assert isinstance(ui.screen, Dialog)
    assert ui.shows("cut")
    ui.click("Open the earlier one")
    assert app.flow.match.view(match.to_act).army.items == ("militia",)


def test_a_foreign_file_is_listed_with_its_fault_and_can_be_deleted(ui, app):
    path = app.folder.path_for("letter")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("Dear mother")
    ui.click("load")
    assert ui.shows(app.folder.saves()[0].summary.problem)
    ui.click("letter")
    assert (app.flow, ui.find("Open the earlier one")) == (None, None)
    for target in ("OK", "delete.letter", "Delete"):
        ui.click(target)
    assert not path.exists()


def test_saving_under_a_name_in_use_says_that_it_replaces(ui, app):
    app.play(hot_seat())
    ui.press("Ctrl+S", "Enter", "Ctrl+S")
    assert ui.shows("will replace")
    ui.click("Replace")
    assert len(app.folder.saves()) == 1


def test_a_save_that_fails_says_so_and_keeps_the_prompt_open(ui, app, tmp_path):
    (tmp_path / "saves").write_text("a file where the folder should be")
    app.play(hot_seat())
    ui.press("Ctrl+S", "Enter")
    assert ui.find("name")
    assert ui.shows(str(tmp_path / "saves"))
    app.flow.match.play("buy militia")
    app.flow.autosaver.flush()
    app.flow.check_autosave()
    assert [toast.warning for toast in ui.window.toasts] == [True]


@pytest.fixture
def make_room(app, ui, monkeypatch):
    """Play an action that a full disk refuses, and return the function that frees the disk."""
    is_full = [True]

    def fsync(_):
        if is_full:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    monkeypatch.setattr(ui.window, "close", lambda: ui.window.show(Dialog(ui.window, "Closed", "")))
    app.play(hot_seat())
    app.flow.match.play("buy militia")
    app.flow.autosaver.flush()
    return is_full.clear


def saved_actions(app):
    return [action for info in app.folder.autosaves() for action in actions_of(LocalMatch.load(info.path))[0]]


WAYS_OUT = {
    "quit": lambda ui, _: ui.click("quit"),
    "close box": lambda _, app: (app.quit(), app.quit()),
    "main menu": lambda ui, _: ui.click("main_menu"),
    "restart": lambda ui, _: (ui.click("restart"), ui.click("Restart")),
    "rematch": lambda _, app: app.flow.rematch(),
    "another game": lambda _, app: app.play(hot_seat()),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_every_way_out_of_an_unsaved_game_asks_and_can_try_again(ui, app, make_room, way):
    match = app.flow.match
    ui.press("Esc")
    assert ui.shows("No space left")
    assert not ui.shows("saves itself")
    WAYS_OUT[way](ui, app)
    assert ui.shows("This game is not saved")
    ui.press("Enter")
    assert ui.shows("still not saved")
    assert (app.flow.match, actions_of(match)) == (match, [["buy militia"]])
    assert sum(isinstance(screen, Dialog) for screen in ui.window.screens) == 1
    make_room()
    ui.click("Try again")
    assert not ui.shows("not saved")
    assert not ui.find("main_menu")
    assert saved_actions(app) == ["buy militia"]


def test_quitting_after_room_is_made_saves_without_asking(ui, app, make_room):
    make_room()
    app.quit()
    assert ui.shows("Closed")
    assert saved_actions(app) == ["buy militia"]


@pytest.mark.usefixtures("make_room")
def test_an_unsaved_game_is_given_up_only_on_the_players_word_even_after_a_crash(ui, app):
    app.survive(lambda: 1 / 0)
    for target in ("Quit", "Cancel", "Main menu", "Leave without saving"):
        ui.click(target)
    assert isinstance(ui.screen, TitleScreen)
    ui.click("quit")
    assert ui.shows("Closed")


def test_autosaving_recovers_by_itself_and_the_menu_says_so(ui, app, make_room):
    ui.press("Esc")
    app.flow.check_autosave()
    make_room()
    app.flow.check_autosave()
    wait_for(lambda: not app.flow.autosaver.problem or None)
    app.flow.check_autosave()
    assert ui.shows("saves itself")


def test_a_game_saved_by_name_is_safe_until_it_changes(ui, app):
    app.folder.root.mkdir(exist_ok=True)
    app.folder.autosave_folder.touch()
    app.play(hot_seat())
    app.flow.match.play("buy militia")
    ui.press("Ctrl+S", "Enter")
    app.flow.match.play("buy militia")
    app.show_menu()
    ui.click("Cancel")
    ui.press("Ctrl+S", "Enter")
    app.show_menu()
    assert isinstance(ui.screen, TitleScreen)


@pytest.mark.parametrize("from_the_game", [True, False])
def test_the_start_of_an_earlier_turn_is_reached_with_the_mouse(ui, app, from_the_game):
    match = match_from(SKIRMISH)
    app.play(match)
    while match.view().turn < 2:
        match.play("done")
    latest = app.flow.autosaver.flush()
    if from_the_game:
        app.flow.open_menu()
        ui.click("turns")
    else:
        app.show_menu()
        ui.click("load")
        ui.click(f"turns.{latest.stem}")
    assert ui.shows("Start of turn 2")
    ui.click(f"open.{app.folder.turn_starts(latest)[-1].name}")
    assert app.flow.match.view().turn == 1


def test_a_list_says_which_battle_whose_move_and_who_won(ui, app):
    hot_seat().save(app.folder.path_for("Monday"))
    match = match_from(CAMPAIGN)
    match.concede(Side.SOVIET)
    match.save(app.folder.path_for("Tuesday"))
    ui.click("load")
    for words in ("The Children", f"Recruiting: the {hot_seat().to_act.title()}s to move", "German victory in Part 1"):
        assert ui.shows(words)


def test_a_long_list_reads_one_page_and_every_save_can_be_reached(ui, app, monkeypatch):
    match_from(SKIRMISH).save(app.folder.path_for("Oldest"))
    os.utime(app.folder.path_for("Oldest"), (10**9,) * 2)
    for number in range(2 * PAGE_LENGTH):
        shutil.copy(app.folder.path_for("Oldest"), app.folder.path_for(str(number)))
    read, read_summary = [], save_folder.read_summary
    monkeypatch.setattr(save_folder, "read_summary", lambda path: read.append(path) or read_summary(path))
    ui.click("load")
    assert not ui.shows("Oldest")
    assert len(read) == PAGE_LENGTH
    ui.click("search")
    ui.type("old")
    assert ui.shows("Oldest")
    for target in ("Back", "load", "older", "older", "delete.Oldest", "Delete"):
        ui.click(target)
    assert ui.shows("21–40 of 40")
