import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game import Game
from game.match import Players, Replay
from tests.match.seating import CAMPAIGN, host_of, match_from, play_out
from tests.support import write_map

RANDOM = ("--soviet", "random", "--german", "random")


def in_a_process(*arguments, **environment):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | environment, check=False)


def test_no_arguments_opens_the_menu(run, launched):
    assert (run().status, launched) == (0, [None])


def test_version(run):
    assert re.fullmatch(r"rattenkrieg \d+\.\d+\.\d+\n", run("--version").out)


@pytest.mark.parametrize("command", ["play", "replay", "simulate"])
def test_the_manual_has_every_option(run, command):
    manual = (Path(__file__).parents[2] / "docs" / "command-line.md").read_text(encoding="utf-8")
    options = set(re.findall(r"--[a-z-]+[a-z]", run(command, "--help").out))
    assert len(options) > 1
    assert options <= set(re.findall(r"--[a-z-]+[a-z]", manual))


def test_play_begins_the_campaign_for_two_people(run, launched):
    assert run("play").status == 0
    assert (launched[0].players, launched[0].part.sequel(None) is not None) == (Players(), True)


def test_play_takes_players_a_seed_and_rules_as_people_type_them(run, launched, campaign):
    run(
        "play",
        campaign,
        "--german",
        "Conscript",
        "--seed",
        "-4",
        "--rules",
        " Occult,Double time, meat-grinder,",
        "--no-hatch-rolls",
    )
    (match,) = launched
    assert (match.players, host_of(match).game.seed) == (Players("human", "conscript", hatch_rolls=False), -4)
    assert match.view().terms.rules == ("occult", "double_time", "meat_grinder")


@pytest.mark.parametrize("name", ["game.save", "game.json", "game"])
def test_play_knows_a_save_by_any_name(run, launched, campaign, name):
    game = Game.new(campaign, seed=3)
    game.play("buy militia")
    game.save(name)
    run("play", name)
    assert launched[0].view("soviet").events == game.view("soviet").events


def test_replay_shows_or_verifies(run, launched):
    match = play_out(match_from(CAMPAIGN, "random", "random"))
    match.save("game.save")
    verified = run("replay", "game.save", "--verify")
    assert (verified.status, launched) == (0, [])
    assert f" {match.replay().end - 1} actions" in verified.out
    run("replay", "game.save")
    assert isinstance(launched[0], Replay)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--fast"], "--fast"),
        (["fight"], "fight"),
        (["play", "--seed", "seven"], "--seed"),
        (["play", "--soviet", "conscrpt"], "Did you mean conscript"),
        (["play", "--german", "my_bot:decide"], "no player called"),
        (["play", "--rules", "magic"], "magic"),
        (["play", "--rules", "ferry"], "needs a map with two landings"),
        (["simulate", *RANDOM, "--rules", "thin_air"], "command"),
        (["play", "ratenkrieg"], "rattenkrieg"),
        (["play", "broken.tmx"], "broken.tmx"),
        (["play", "x" * 5000], "xxx"),
        (["play", "missing.save"], "no such file"),
        (["play", "broken.save"], "cut off"),
        (["play", "broken.save", "--seed", "1"], "keeps its own"),
        (["replay"], "SAVE"),
        (["replay", "broken.tmx", "--verify"], "not a saved game"),
        (["replay", "."], "not a file"),
        (["simulate", "--soviet", "random"], "--german"),
        (["simulate", "--soviet", "human", "--german", "random"], "no player called"),
        (["simulate", "--soviet", "nowhere:decide", "--german", "random"], "No module named"),
        (["simulate", "--soviet", "tests.match.seating:raises", "--german", "random"], "KeyError"),
        (["simulate", *RANDOM, "--games", "0"], "--games"),
        (["simulate", *RANDOM, "--jobs", "0"], "--jobs"),
        (["simulate", *RANDOM, "--parts", "0"], "--parts"),
        (["simulate", *RANDOM, "missing.tmx"], "missing.tmx"),
        (["simulate", *RANDOM, "--heat-maps", "broken.tmx"], "cannot be written"),
    ],
    ids=lambda value: " ".join(value)[:50] if isinstance(value, list) else "",
)
def test_a_mistake_gets_a_message(run, launched, arguments, message):
    Path("broken.tmx").write_text("<map", encoding="utf-8")
    Path("broken.save").write_text('{"format":"rattenkrieg-save","vers', encoding="utf-8")
    outcome = run(*arguments)
    assert outcome.status != 0
    assert message in outcome.err
    assert (outcome.out, launched) == ("", [])


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gets_a_message(tmp_path, monkeypatch):
    homes = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"), str(tmp_path))
    for name in ("DISPLAY", "ARCADE_HEADLESS"):
        monkeypatch.delenv(name, raising=False)
    outcome = in_a_process("-m", "game", **homes)
    assert outcome.returncode == 1
    assert outcome.stderr
    assert "Traceback" not in outcome.stderr


def test_simulate_runs_as_a_module_with_no_graphics_and_a_narrow_encoding(tmp_path):
    command = ("simulate", write_map(CAMPAIGN.replace("west", "запад"), tmp_path), *RANDOM, "--seed", 1)
    outcome = in_a_process("-X", "importtime", "-m", "game", *command, PYTHONIOENCODING="ascii")
    assert (outcome.returncode, "Campaign" in outcome.stdout) == (0, True)
    assert not re.search(r"\| +(arcade|pyglet)\b", outcome.stderr)


def test_piped_output_and_messages_keep_every_alphabet(tmp_path):
    def piped(*arguments):
        western_windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
        command = [sys.executable, "-m", "game", *map(str, arguments)]
        return subprocess.run(command, env=western_windows, capture_output=True, encoding="utf-8", timeout=120)

    good = write_map(CAMPAIGN, tmp_path).rename(tmp_path / "Мамаев.tmx")
    assert "Мамаев" in piped("map", "check", good).stdout
    assert "Курган" in piped("replay", tmp_path / "Курган.save").stderr
