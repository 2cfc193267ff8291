import json
import shlex
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from PIL import Image

from game.match.hot_reload import HotReload
from game.saves.envelope import SUFFIX
from game.workshop.library import MapLibrary
from tests.tiled.sketch import battle


@pytest.fixture
def faulty(tmp_path):
    return battle().add("windw", "b2").add("hatch", "d2", "q").write(tmp_path, "faulty.tmx")


def test_check_lists_every_fault_of_every_map(run, faulty):
    status, out, _ = run("map", "check", "outfall", faulty.name, "missing.tmx")
    assert status == 1
    for words in ("outfall: no faults", "Did you mean “window”", "surface:d2", "has 2 errors", "missing.tmx: cannot"):
        assert words in out


def test_warnings_alone_do_not_fail_a_check(run, tmp_path):
    status, out, _ = run("map", "check", battle().point("light", 1, 1).write(tmp_path))
    assert (status, out.endswith("can be played, with 1 warning.\n")) == (0, True)


def test_check_gives_json_for_each_map(run, faulty):
    status, out, _ = run("map", "check", "--json", faulty, "elevator")
    bad, good = json.loads(out)
    assert (status, bad["ok"], good["ok"], good["faults"]) == (1, False, True, [])
    assert (bad["tile_layers"], bad["tiles"], bad["objects"], len(bad["faults"])) == (2, 30, 7, 2)


def test_a_faulty_map_is_drawn_with_no_opengl(faulty):
    script = "import sys; sys.modules.update(pyglet=None); from game.cli import main; main()"
    picture = faulty.with_suffix(".png")
    arguments = ["map", "render", faulty, "-o", picture, "--light", "--links"]
    done = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True, check=True)
    assert "has 2 errors" in done.stderr
    with Image.open(picture) as opened:
        assert opened.format == "PNG"


@pytest.mark.parametrize("command", [("new", "mine"), ("generate", "mine", "--seed", 3, "--size", "22 X 14")])
def test_a_new_map_passes_the_check_and_is_remembered_and_never_made_twice(run, tmp_path, command):
    assert "mine.tmx" in run("map", *command).out
    assert run("map", "check", "mine/mine.tmx").status == 0
    assert MapLibrary().maps() == [tmp_path / "mine/mine.tmx"]
    assert "is already there" in run("map", *command).err


def test_generate_takes_a_mission_a_district_and_an_attacker(run):
    run("map", "generate", "mine", "--seed", 3, "--mission", "Raid", "--district", "rail yard", "--attacker", "german")
    written = Path("mine/mine.tmx").read_text(encoding="utf-8")
    assert all(words in written for words in ("Raid on", "The Germans must seize", "german exits"))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("generate", "mine", "--size", "big"), "is not a size"),
        (("generate", "mine", "--size", "5x5"), "from 19x12"),
        (("generate", "mine", "--mission", "siege"), "Choose one of meeting, assault"),
        (("new", "mine", "--from", "nowhere"), "no scenario"),
        (("new", "x" * 300), "cannot be written"),
        (("edit", "mine"), "nothing at mine"),
        (("edit", "."), "no Tiled project"),
        (("render", "outfall", "-o", "map.tmx"), "must end in .png"),
        (("render", "outfall", "-o", "nowhere/map.png"), "cannot be written"),
        (("render", "missing.tmx", "-o", "map.png"), "missing.tmx"),
    ],
)
def test_a_mistake_is_one_message_and_writes_nothing(run, tmp_path, arguments, words):
    status, out, err = run("map", *arguments)
    assert (status, out, list(tmp_path.iterdir())) == (1, "", [])
    assert words in err


def test_watching_opens_the_window_even_on_a_faulty_map(run, launched, faulty):
    assert run("play", faulty, "--watch").status == 0
    assert [(type(each), each.path) for each in launched] == [(HotReload, faulty)]


def test_watching_needs_a_map(run, launched):
    assert "missing.tmx" in run("play", "missing.tmx", "--watch").err
    assert "saved game" in run("play", f"game{SUFFIX}", "--watch").err
    assert launched == []


@pytest.mark.parametrize(("seconds", "shown"), [(0, True), (600, False)])
def test_generating_shows_its_progress_once_it_has_taken_a_while(run, monkeypatch, seconds, shown):
    monkeypatch.setattr("game.cli.maps.PROGRESS_SECONDS", seconds)
    status, out, err = run("map", "generate", "mine", "--seed", 3)
    assert (status, "Laying out the map, try" in err, "50%" in err, "%" in out) == (0, shown, shown, False)


@pytest.mark.skipif(sys.platform == "win32", reason="the quoting is a POSIX shell's")
@pytest.mark.parametrize("on_the_path", [True, False])
def test_the_hints_for_a_new_map_can_be_pasted_as_they_are(run, monkeypatch, on_the_path):
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts") if on_the_path else "")
    hints = run("map", "new", "Pavlov's $house").out.splitlines()[1:]
    edit, play = (shlex.split(hint.partition(":")[2]) for hint in hints)
    program = ["rattenkrieg"] if on_the_path else [sys.executable, "-m", "game"]
    assert edit == [*program, "map", "edit", "Pavlov's $house"]
    assert play[: len(program) + 1] == [*program, "play"]
    assert run("map", "check", play[-2]).status == 0
