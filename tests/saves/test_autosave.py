import os
import subprocess
import sys
import threading

import pytest

from game import SaveError
from game.content.sides import Side
from game.match import Match, Replay
from game.saves import autosave
from game.saves.autosave import KEPT_OF_EACH_GAME
from tests.match.seating import CAMPAIGN, SKIRMISH, actions_of, match_from, wait_for


def autosaving(folder, match=None):
    match = match or match_from(SKIRMISH)
    match.autosave_to(folder)
    return match


def play_slowly(match, *actions):
    """Waits for each autosave."""
    for action in actions:
        match.play(action)
        match.close()


def latest(folder):
    return actions_of(Match.load(folder.autosaves()[0].path))


def test_every_change_is_saved_and_only_a_few_are_kept(folder):
    match = autosaving(folder)
    assert folder.autosaves() == []
    for change in (*[lambda: match.play("done")] * 4, lambda: match.play("order g1"), match.undo, match.redo):
        change()
        match.close()
        assert latest(folder) == actions_of(match)
    assert len(list(folder.autosave_folder.iterdir())) == KEPT_OF_EACH_GAME


def test_play_does_not_wait_for_a_slow_disk(folder, monkeypatch):
    disk_is_free, writes = threading.Event(), []
    monkeypatch.setattr(os, "fsync", lambda _: writes.append(disk_is_free.wait(60)))
    match = autosaving(folder)
    for _ in range(6):
        match.play("done")
    assert folder.autosaves() == []
    disk_is_free.set()
    match.close()
    assert latest(folder) == [["done"] * 6]
    assert len(writes) <= 2


def test_after_a_bad_autosave_there_is_the_one_before(folder):
    play_slowly(autosaving(folder), "order s1", "done")
    newest = folder.autosaves()[0].path
    newest.write_bytes(newest.read_bytes()[:500])
    assert "cut off" in folder.autosaves()[0].problem
    before = folder.previous(newest)
    assert actions_of(Match.load(before.path)) == [["order s1"]]
    assert folder.previous(before.path) is None


def test_a_continued_game_stays_one_game_and_a_named_save_or_a_restart_begins_another(folder):
    play_slowly(autosaving(folder), "order s1")
    match = autosaving(folder, Match.load(folder.autosaves()[0].path))
    play_slowly(match, "done")
    assert len(folder.autosaves()) == 1
    match.save(folder.path_for("Mine"))
    play_slowly(autosaving(folder, Match.load(folder.path_for("Mine"))), "done")
    match.restart()
    match.close()
    assert sorted(len(actions_of(Match.load(info.path))[0]) for info in folder.autosaves()) == [0, 2, 3]


def test_the_oldest_games_and_abandoned_drafts_make_way(folder, monkeypatch):
    monkeypatch.setattr(autosave, "KEPT_GAMES", 2)
    folder.autosave_folder.mkdir(parents=True)
    for age, name in enumerate(["aa-1.save", "aa-2.save", "bb-1.save", ".cc.draft", "a stranger.save"]):
        (folder.autosave_folder / name).touch()
        os.utime(folder.autosave_folder / name, (10**9 + age,) * 2)
    match = autosaving(folder)
    names = {match.flush().name, "bb-1.save", "a stranger.save"}
    assert {path.name for path in folder.autosave_folder.iterdir()} == names


def test_a_failing_autosave_is_reported_until_it_works_again(folder):
    folder.root.touch()
    match = autosaving(folder)
    match.play("done")
    assert "not being saved" in wait_for(lambda: match.autosave_problem)
    assert match.flush() is None
    folder.root.unlink()
    assert match.flush().is_file()
    assert match.autosave_problem is None


def test_finished_games_are_kept_for_replays_and_listed_with_their_state(folder):
    match = autosaving(folder, match_from(CAMPAIGN, german="random"))
    match.concede(Side.SOVIET)
    match.close()
    (info,) = folder.finished()
    assert (info.part, info.phase, info.over, info.winner, info.problem) == (1, "over", False, "german", None)
    assert info.players == {"soviet": "human", "german": "random"}
    match.next_part()
    match.concede(Side.SOVIET)
    match.rematch()
    match.close()
    (info,) = folder.finished()
    assert (info.part, info.over, Replay.load(info.path).verify()) == (2, True, 2)


def test_deleting_an_autosave_deletes_its_game(folder):
    play_slowly(autosaving(folder), "done", "done", "done")
    folder.delete(folder.autosaves()[0].path)
    assert list(folder.autosave_folder.iterdir()) == []


@pytest.mark.parametrize("name", ["Дом Павлова", "../up", "a/b\\c: *?", "CON", "nul.txt", ".", "100%25", "💥" * 60])
def test_a_save_may_have_any_name(folder, name):
    path = folder.path_for(f" {name} ")
    match_from(SKIRMISH).save(path)
    assert [info.name for info in folder.saves()] == [name]
    assert path.name.partition(".")[0].casefold() not in ("", "con", "nul")
    assert not set(path.name) & set('<>:"/\\|?*')


@pytest.mark.parametrize("name", ["", "  ", "x" * 61])
def test_a_name_must_be_of_a_sensible_length(folder, name):
    with pytest.raises(SaveError, match="1 to 60"):
        folder.path_for(name)


def test_listing_saves_does_not_import_the_rules(folder):
    match_from(SKIRMISH).save(folder.path_for("One"))
    script = (
        "import pathlib, sys; from game.saves import SaveFolder;"
        "print(SaveFolder(pathlib.Path(sys.argv[1])).saves()[0].phase, 'game.rules' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script, folder.root], text=True).split() == [
        "orders",
        "False",
    ]
