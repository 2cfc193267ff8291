import errno
import os
import subprocess
import sys
import threading

import pytest

from game import SaveError
from game.content.sides import Side
from game.match import LocalMatch
from game.saves import autosave
from game.saves.autosave import KEPT_OF_EACH_GAME
from tests.match.seating import CAMPAIGN, SKIRMISH, actions_of, match_from, play_out, verified, wait_for


def autosaving(folder, match=None):
    match = match or match_from(SKIRMISH)
    match.autosave_to(folder)
    return match


def play_slowly(match, *actions):
    """Waits for each autosave."""
    for action in actions:
        match.play(action)
        match.close()


def fill_the_disk(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)


def games(folder):
    """Return the actions of the first part of each game in the list."""
    return sorted(actions_of(LocalMatch.load(info.path))[0] for info in folder.autosaves())


def turn_starts(folder):
    return folder.turn_starts(folder.autosaves()[0].path)


def latest(folder):
    return actions_of(LocalMatch.load(folder.autosaves()[0].path))


def test_every_change_is_saved_and_only_a_few_are_kept(folder):
    match = autosaving(folder)
    assert folder.autosaves() == []
    for change in (*[lambda: match.play("done")] * 4, lambda: match.play("order g1"), match.undo, match.redo):
        change()
        match.close()
        assert latest(folder) == actions_of(match)
    assert len(list(folder.autosave_folder.glob("*[0-9].save"))) == KEPT_OF_EACH_GAME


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
    assert len(writes) <= 2 + len(turn_starts(folder))


def test_after_a_bad_autosave_there_is_the_one_before(folder):
    play_slowly(autosaving(folder), "order s1", "done")
    newest = folder.autosaves()[0].path
    newest.write_bytes(newest.read_bytes()[:500])
    assert "cut off" in folder.autosaves()[0].summary.problem
    before = folder.previous(newest)
    assert actions_of(LocalMatch.load(before.path)) == [["order s1"]]
    assert folder.previous(folder.previous(before.path).path) is None


def test_a_continued_game_stays_one_game_and_a_named_save_or_a_restart_begins_another(folder):
    play_slowly(autosaving(folder), "order s1")
    match = autosaving(folder, LocalMatch.load(folder.autosaves()[0].path))
    play_slowly(match, "done")
    assert len(folder.autosaves()) == 1
    match.save(folder.path_for("Mine"))
    play_slowly(autosaving(folder, LocalMatch.load(folder.path_for("Mine"))), "done")
    match.restart_part()
    match.close()
    assert sorted(len(actions_of(LocalMatch.load(info.path))[0]) for info in folder.autosaves()) == [0, 2, 3]


@pytest.mark.parametrize("finish", [False, True], ids=["restarts", "finished games"])
def test_only_games_that_are_over_or_unplayed_make_way(folder, monkeypatch, finish):
    monkeypatch.setattr(autosave, "KEPT_SPARE_GAMES", 2)
    play_slowly(autosaving(folder), "order s1")
    interval = autosaving(folder, match_from(CAMPAIGN))
    interval.concede(Side.GERMAN)
    unfinished = {interval.autosave_to(folder).flush(), *(info.path for info in folder.autosaves())}
    match = autosaving(folder)
    for _ in range(6):
        if finish:
            match.concede(Side.GERMAN)
        match.restart_part()
        match.close()
    left = {info.path for info in folder.autosaves()}
    assert unfinished < left
    assert len(left) == len(unfinished) + 2 == 4
    assert len(folder.finished()) == 1 + 6 * finish


def test_abandoned_drafts_are_deleted_but_no_damaged_old_or_foreign_file(folder, monkeypatch, sample):
    monkeypatch.setattr(autosave, "KEPT_SPARE_GAMES", 0)
    folder.autosave_folder.mkdir(parents=True)
    sample.rename(folder.autosave_folder / "aa-1.save")
    kept = {"aa-1.save", "bb-1.save", "a stranger.save"}
    for name in (*kept, ".cc.draft"):
        (folder.autosave_folder / name).touch()
        os.utime(folder.autosave_folder / name, (10**9,) * 2)
    match = autosaving(folder, match_from(CAMPAIGN))
    match.play(match.view(match.to_act).actions()[0])
    match.close()
    assert {path.name for path in folder.autosave_folder.iterdir()} == {*kept, folder.autosaves()[0].path.name}


def test_closing_writes_what_a_full_disk_refused_even_from_before_a_restart(folder, monkeypatch):
    match = autosaving(folder)
    fill_the_disk(monkeypatch)
    play_slowly(match, "order s1", "done")
    match.restart_part()
    play_slowly(match, "order s2")
    assert "No space left" in match.autosave_to(folder).problem
    monkeypatch.undo()
    match.close()
    assert (games(folder), match.autosave_to(folder).problem) == ([["order s1", "done"], ["order s2"]], None)


def test_retries_aim_at_the_same_file_and_so_give_one_message(folder, monkeypatch):
    fill_the_disk(monkeypatch)
    match, problems = autosaving(folder), set()
    match.play("done")
    for _ in range(3):
        match.close()
        problems.add(match.autosave_to(folder).problem)
    assert len(problems - {None}) == 1


def test_opening_a_game_and_closing_it_writes_nothing(folder, sample):
    autosaving(folder, LocalMatch.load(sample)).close()
    assert folder.autosaves() == []


@pytest.mark.parametrize("at_once", [False, True], ids=["in turn", "at once"])
def test_two_windows_on_one_game_each_keep_their_own_line(folder, at_once):
    play_slowly(autosaving(folder), "order s1")
    windows = [autosaving(folder, LocalMatch.load(folder.autosaves()[0].path)) for _ in range(2)]
    lines = [["done"] * 5, ["done", "order g1", "done", "done"]]
    for match, line in zip(windows, lines, strict=True):
        for action in line:
            match.play(action)
            if not at_once:
                match.close()
    for match in windows:
        match.close()
    assert games(folder) == [["order s1", *line] for line in lines]


def test_the_start_of_every_turn_is_kept_however_fast_the_game_goes(folder):
    play_out(autosaving(folder, match_from(CAMPAIGN, "random", "random"))).close()
    starts = [LocalMatch.load(info.path) for info in turn_starts(folder)]
    assert [(each.part.number, each.view(None).turn) for each in starts] == [(2, 2), (2, 1), (1, 2), (1, 1)]
    assert {each.view(None).phase for each in starts} == {"orders"}


def test_playing_on_from_an_earlier_turn_keeps_the_later_game_and_the_turns_before(folder):
    play_slowly(autosaving(folder), *["done"] * 5)
    second, first = turn_starts(folder)
    assert actions_of(LocalMatch.load(first.path)) == [[]]
    match = autosaving(folder, LocalMatch.load(first.path))
    match.play("order s1")
    assert [info.summary.turn for info in folder.turn_starts(match.autosave_to(folder).flush())] == [1]
    assert games(folder) == [["done"] * 5, ["order s1"]]
    assert second.path.exists()


@pytest.mark.parametrize("damage", [lambda data: data[:5000], lambda data: data.replace(b'"steps":2', b'"steps":3')])
def test_deleting_a_damaged_autosave_keeps_the_good_ones(folder, damage):
    play_slowly(autosaving(folder), "order s1", "done", "order g1")
    newest = folder.autosaves()[0].path
    newest.write_bytes(damage(newest.read_bytes()))
    folder.delete(newest)
    assert latest(folder) == [["order s1", "done"]]


def test_a_failing_autosave_is_reported_until_it_works_again(folder):
    folder.root.touch()
    match = autosaving(folder)
    match.play("done")
    assert "not being saved" in wait_for(lambda: match.autosave_to(folder).problem)
    assert match.autosave_to(folder).flush() is None
    folder.root.unlink()
    assert match.autosave_to(folder).flush().is_file()
    assert match.autosave_to(folder).problem is None


def test_finished_games_are_kept_for_replays_and_listed_with_their_state(folder):
    match = autosaving(folder, match_from(CAMPAIGN, german="random"))
    match.concede(Side.SOVIET)
    match.close()
    (info,) = (each.summary for each in folder.finished())
    assert (info.part, info.phase, info.over, info.winner, info.problem) == (1, "over", False, "german", None)
    assert info.players == {"soviet": "human", "german": "random"}
    match.next_part()
    match.concede(Side.SOVIET)
    match.rematch()
    match.close()
    (info,) = folder.finished()
    assert (info.summary.part, info.summary.over, verified(LocalMatch.load(info.path))) == (2, True, 2)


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
        "print(SaveFolder(pathlib.Path(sys.argv[1])).saves()[0].summary.phase, 'game.rules' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script, folder.root], text=True).split() == [
        "orders",
        "False",
    ]
