"""Everything that an earlier release stored opens whole in this one."""

import json
import tarfile
from pathlib import Path
from random import Random

import pytest

from game import Game
from game.content.sides import Side
from game.match import LocalMatch
from game.saves import SaveFolder
from game.saves.armies import ArmyShelf
from game.settings import SettingsFile

ARCHIVE = Path(__file__).parent / "released" / "0.1.0.tar.xz"
SAVES = (
    "recruiting",
    "part one",
    "interval",
    "finished campaign",
    "conceded with the spoils",
    "crossing with every rule",
    "outfall with every rule",
)


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("released")
    with tarfile.open(ARCHIVE) as archive:
        archive.extractall(root, filter="data")
    return root


@pytest.fixture(scope="module")
def expected(root):
    return json.loads((root / "expected.json").read_bytes())


@pytest.fixture
def folder(root):
    return SaveFolder(root / "data")


def shown_then(view, then):
    """The view, without the keys that later releases have added."""

    def trim(new, old):
        return {key: trim(new[key], old[key]) for key in old} if isinstance(old, dict) else new

    return trim(view.to_dict(), then)


@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_as_it_stood_and_survives_being_saved_again(folder, expected, tmp_path, name):
    then = expected["saves"][name]
    Game.load(folder.path_for(name)).save(tmp_path / "again.save")
    for game in map(Game.load, (folder.path_for(name), tmp_path / "again.save")):
        for side, view in then["frames"][-1].items():
            assert shown_then(game.view(side), view) == view
            assert len(game.view(side).events) == then["events"][side]
        assert len(game.actions()) == then["actions"]


@pytest.mark.parametrize("name", SAVES)
def test_a_save_goes_on_to_the_end_of_its_campaign(folder, name):
    game, rng = Game.load(folder.path_for(name)), Random(1)
    while True:
        while game.result is None:
            game.play(rng.choice(game.actions()))
        if (following := game.next_part()) is None:
            break
        game = following
    assert game.view(None).phase == "over"


@pytest.mark.parametrize("name", SAVES)
def test_a_save_keeps_its_players(folder, expected, name):
    players = LocalMatch.load(folder.path_for(name)).players
    assert [players.of(side) for side in Side] == expected["saves"][name]["players"]


def test_the_lists_show_its_saves(folder):
    assert {info.name for info in folder.saves()} == set(SAVES)
    assert sorted((info.summary.part, info.summary.over) for info in folder.autosaves()) == [(1, False), (2, True)]
    assert [info.summary.over for info in folder.finished()] == [True]
    assert not any(info.summary.problem for info in (*folder.saves(), *folder.autosaves(), *folder.finished()))


def test_an_army_opens(folder):
    empty = Game.new("rattenkrieg", seed=1).view("soviet").army
    assert ArmyShelf(folder).load("Мой взвод", empty).items == ("rifle_platoon", "sniper")


def test_the_settings_open(root):
    written = json.loads((root / "settings.json").read_bytes())
    del written["version"]
    file = SettingsFile(root / "settings.json")
    assert file.problem is None
    assert {name: getattr(file.settings, name) for name in written} == written


def test_the_maps_mean_what_they_did(root, expected):
    assert len(expected["maps"]) == 5
    for path, then in expected["maps"].items():
        view = Game.new(root / path, seed=1).view("soviet")
        assert shown_then(view, then["view"]) == then["view"], path
        assert list(map(str, view.board.painted)) == then["terrain"], path
        for things in ("edges", "hatches", "mouths", "passages", "buildings", "zones", "arrivals"):
            assert len(getattr(view.board, things)) == then[things], (path, things)
