"""Everything that an earlier release stored opens whole in this one."""

import ast
import json
import sys
import tarfile
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game import Game
from game.cli import main
from game.client.timeline import Timeline
from game.content.sides import Side
from game.host.feed import Feed, part_info
from game.host.verify import verify
from game.match import LocalMatch, Players, ViewEntry, load_replay
from game.rules.dice import Dice
from game.saves import SaveError, SaveFolder, migrations
from game.saves.armies import ArmyStore
from game.saves.envelope import as_json, digest
from game.saves.reading import read_save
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
    """The view, without the keys that later releases have added, and with each unit's marks in their old order."""

    def trim(new, old, key=None):
        if key == "marks" and sorted(new) == sorted(old):
            return old
        return {key: trim(new[key], old[key], key) for key in old} if isinstance(old, dict) else new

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


def views_of(path, side):
    """That side's view at every position, even in a part whose replay is still public only."""
    for number, part in enumerate(read_save(path).parts, 1):
        feed = Feed(side)
        feed.follow(list(part.log))
        entries = [entry or ViewEntry() for entry in feed.aligned]
        yield from (step.after for step in Timeline(side, part_info(number, part.setup, side), entries).steps)


@pytest.fixture
def no_rules(monkeypatch):
    """Today's rules can neither set up a game, nor play an action, nor roll."""
    for name in ("game.rules.state.open_world", "game.rules.state.perform"):
        monkeypatch.setattr(name, None)
    for name in ("roll", "shuffled"):
        monkeypatch.setattr(Dice, name, None)


@pytest.mark.usefixtures("no_rules")
@pytest.mark.parametrize("name", SAVES)
def test_every_position_is_as_the_release_showed_it(folder, expected, name):
    frames = expected["saves"][name]["frames"]
    for side in Side:
        for position, (view, frame) in enumerate(zip(views_of(folder.path_for(name), side), frames, strict=True)):
            assert shown_then(view, frame[side]) == frame[side], (position, side)


@pytest.mark.usefixtures("no_rules")
def test_a_finished_campaign_replays_to_its_end_for_every_viewer(folder, expected):
    replay, frames = load_replay(folder.path_for("finished campaign")), expected["saves"]["finished campaign"]["frames"]
    assert (replay.end, replay.viewers) == (len(frames) - 1, [None, *Side])
    for position in (0, replay.end // 3, replay.end // 2, replay.end):
        replay.seek(position)
        for side in Side:
            assert shown_then(replay.view(side), frames[position][side]) == frames[position][side]
    assert replay.view(None).result is not None


@pytest.mark.parametrize("name", ["recruiting", "part one"])
def test_the_replay_of_an_unfinished_part_keeps_its_secrets(folder, name):
    replay = load_replay(folder.path_for(name))
    assert replay.viewers == [None]
    for position in range(replay.end + 1):
        replay.seek(position)
        view = replay.view(None)
        assert not any(unit.kind for unit in view.units.values() if unit.concealed or unit.reserve)
        for cards in map(view.cards, Side):
            assert {*cards.hand, *cards.deck, *cards.bought, *(laid.card for laid in cards.laid)} <= {"?"}
    assert not {event.type for event in view.events} & {"bought", "preset_taken", "token_placed"}


def test_the_migration_imports_nothing_of_the_rules():
    files = list(Path(migrations.__file__).parent.rglob("*.py"))
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_bytes()))]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert "game.saves.envelope" in modules
    assert not [name for name in modules if name.startswith(("game.rules", "game.features", "game.board"))]


@pytest.mark.usefixtures("no_rules")
@pytest.mark.parametrize("name", SAVES)
def test_verify_checks_for_damage_only_and_says_so(folder, monkeypatch, capsys, name):
    monkeypatch.setattr(sys, "argv", ["rattenkrieg", "replay", str(folder.path_for(name)), "--verify"])
    with pytest.raises(SystemExit) as end:
        main()
    said = capsys.readouterr().out
    assert not end.value.code
    assert "checked for damage only" in said
    assert "came out as recorded" not in said


def changed_copy(path, tmp_path, change):
    """A format 1 save, changed, with a checksum that fits."""
    document = json.loads(path.read_bytes())
    change(document["game"]["parts"][0])
    document["checksum"] = digest(as_json(document["summary"]) + as_json(document["game"]))
    (tmp_path / "changed.save").write_text(json.dumps(document))
    return tmp_path / "changed.save"


def test_an_edited_action_is_named_even_if_the_checksum_was_made_to_fit(folder, tmp_path):
    path = changed_copy(folder.path_for("part one"), tmp_path, lambda part: part["log"][5].update(action="zone east"))
    with pytest.raises(SaveError, match="edited: action 5 of part 1"):
        read_save(path)


@pytest.mark.parametrize("actions", [0, 3])
def test_a_game_guessed_from_a_view_opens_though_it_has_no_set_up(folder, expected, tmp_path, actions):
    def keep_the_last_actions(part):
        part.update(log=part["log"][len(part["log"]) - actions :], reasons=[])

    path = changed_copy(folder.path_for("part one"), tmp_path, keep_the_last_actions)
    then = expected["saves"]["part one"]["frames"][-1]["soviet"]
    assert shown_then(Game.load(path).view("soviet"), then) == then
    assert verify(read_save(path)) == (0, actions)


def test_an_army_that_was_being_bought_can_be_changed(folder, tmp_path):
    match = LocalMatch(Game.load(folder.path_for("recruiting")), Players())
    side, before = match.to_act, match.view(match.to_act).army
    item = next(name for name in replace(before, items=()).on_offer if (name,) != before.items)
    assert before.items
    match.set_army([item])
    assert match.view(side).army == replace(before, items=(item,))
    match.play("done")
    match.save(tmp_path / "on.save")
    assert verify(read_save(tmp_path / "on.save")).played == 2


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
    assert ArmyStore(folder).load("Мой взвод", empty).items == ("rifle_platoon", "sniper")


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


def test_play_from_here_never_starts_in_the_middle_of_a_rebuilt_order(folder):
    replay, stepped_back = load_replay(folder.path_for("finished campaign")), []
    while replay.forward():
        if replay.view(None).pending == "retreat" or any(unit.rolling for unit in replay.view(None).units.values()):
            stepped_back.append((replay.position, replay.playable_position))
    assert stepped_back
    assert all(sound < position for position, sound in stepped_back)
    replay.seek(stepped_back[0][0])
    game, rng = Game.resume(replay.branch()), Random(1)
    assert (game.view(None).phase, game.view(None).pending) == ("activation", None)
    while not game.result:
        game.play(rng.choice(game.actions()))


def test_an_overwatch_card_that_was_laid_in_that_release_still_fires():
    game = Game.load(ARCHIVE.with_name("0.1.0-overwatch.save"))
    assert [event.type for event in game.play("move g1 surface:c1")] == ["moved", "card_sprung", "fired", "reduced"]
