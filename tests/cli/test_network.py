"""`serve` and `join`. A host that has to run is a process of its own."""

import json
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import game
from game import Game
from game.cli import serve as serve_command
from game.match import GuestMatch, LocalMatch, Players
from game.net.hosting import lock_save
from game.saves import SaveFolder
from game.saves.reading import read_save
from tests.net.playing import until

ROOT = Path(game.__file__).parents[1]
RUN = serve_command._run


@pytest.fixture
def serve():
    """Starts a host, and returns it with its invitations."""
    hosts = []

    def serve(*arguments):
        command = [sys.executable, "-m", "game", "serve", "--port", "0", *map(str, arguments)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        hosts.append(host := subprocess.Popen(command, env=os.environ | {"PYTHONPATH": str(ROOT)}, **pipes))
        return host, json.loads(host.stdout.readline())

    yield serve
    for host in hosts:
        host.kill()
        host.communicate()


@pytest.fixture
def start(run, monkeypatch):
    """Runs `serve` in this process, only as far as printing its invitations."""
    monkeypatch.setattr(serve_command, "_run", lambda _network: None)
    return lambda *arguments: run("serve", "--port", "0", *arguments)


def test_a_guest_that_missed_the_end_gets_it_from_a_host_that_is_started_again(serve, run, campaign, tmp_path):
    save = tmp_path / "game.save"
    host, invitations = serve(campaign, "--save", save)
    with closing(GuestMatch(invitations["german"], SaveFolder(tmp_path / "german"))) as german:
        with closing(GuestMatch(invitations["soviet"], SaveFolder(tmp_path / "soviet"))) as soviet:
            until(lambda: soviet.has_game, soviet)
            soviet.concede(soviet.side)
            soviet.next_part()
            until(lambda: german.has_game and german.ready, german)
        german.next_part()
        german.concede(german.side)
        until(lambda: read_save(save).lobby.have_record, german)
    host.kill()
    host.wait()
    host, again = serve(save)
    assert again == invitations
    outcome = run("join", invitations["soviet"], "--player", "random")
    assert (outcome.status, "The Soviet side has won.\nThe dice were fixed" in outcome.out) == (0, True), outcome
    assert (host.wait(30), host.stdout.read()) == (0, "")
    assert "both players have its record" in host.stderr.read()


def test_a_host_does_not_wait_for_ever_for_its_guests(start, run, monkeypatch, tmp_path):
    start("outfall", "--save", save := tmp_path / "game.save")
    over = Game.load(save)
    over.play("concede")
    over.save(save)
    monkeypatch.setattr(serve_command, "_run", RUN)
    monkeypatch.setattr(serve_command, "WAIT_FOR_ABSENT_SECONDS", 0.1)
    outcome = run("serve", save, "--port", "0")
    assert (outcome.status, "has not fetched its record" in outcome.err) == (0, True)


def test_by_default_only_this_machine_can_join_and_the_game_is_saved(start, campaign):
    outcome = start(campaign)
    (line,) = outcome.out.splitlines()
    assert list(json.loads(line)) == ["soviet", "german"]
    assert line.count("rattenkrieg://127.0.0.1:") == 2
    (save,) = SaveFolder().saves()
    assert ("--bind 0.0.0.0" in outcome.err, str(save.path) in outcome.err) == (True, True)
    assert read_save(save.path).parts[0].setup.seed.bit_length() > 100


def test_the_same_command_goes_on_with_the_same_game(start, campaign):
    first, second = (start(campaign, "--save", "game.save", "--public", "games.example.org") for _ in range(2))
    assert first.out == second.out == start("game.save").out
    assert ("games.example.org" in first.out, "Going on with that one" in second.err) == (True, True)


def test_another_file_is_never_overwritten(start, campaign, tmp_path):
    Game.new(campaign).save(tmp_path / "other.save")
    (tmp_path / "notes.txt").write_text("mine")
    for path in (tmp_path / "other.save", tmp_path / "notes.txt"):
        before, outcome = path.read_bytes(), start(campaign, "--save", path)
        assert (outcome.status, outcome.out, path.read_bytes()) == (1, "", before)


def test_a_save_that_is_hosted_for_the_first_time_is_kept_as_it_was(start, run, campaign, tmp_path):
    LocalMatch.new(campaign, Players(german="veteran")).save(save := tmp_path / "solo.save")
    before, first = save.read_bytes(), start(save)
    assert start(save).out == first.out
    (copy,) = tmp_path.glob("solo before hosting*.save")
    assert copy.read_bytes() == before
    assert "both players’ secrets" in run("play", save).err


def test_two_hosts_cannot_share_a_save(start, campaign, tmp_path):
    unlock = lock_save(tmp_path / "game.save")
    outcome = start(campaign, "--save", "game.save")
    unlock()
    assert (outcome.status, outcome.out, "being hosted already" in outcome.err) == (1, "", True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["serve", "outfall", "--bind", "my-laptop"], "is a name"),
        (["serve", "outfall", "--port", "0", "--public", "http://x/"], "neither an address"),
        (["serve", "outfall", "--port", "0", "--save", "."], "folder"),
        (["serve", "missing.save"], "no such file"),
        (["join", "rattenkrieg://127.0.0.1:1/abc", "--player", "random"], "cut off"),
        (["join", "anything", "--player", "vetran"], "Did you mean veteran"),
    ],
)
def test_mistakes_get_a_message(run, arguments, message):
    outcome = run(*arguments)
    assert (outcome.status, outcome.out, message in outcome.err) == (1, "", True), outcome


def test_a_player_that_cheats_is_named(serve, run, tmp_path):
    _, invitations = serve("outfall", "--save", save := tmp_path / "game.save")
    outcome = run("join", invitations[Game.load(save).to_act], "--player", "tests.match.seating:cheats")
    assert (outcome.status, "which is not allowed" in outcome.err) == (1, True)


def test_with_no_player_it_opens_the_window(start, run, launched, campaign):
    assert run("join", json.loads(start(campaign).out)["german"]).status == 0
    assert [type(each) for each in launched] == [GuestMatch]
