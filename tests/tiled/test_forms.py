"""However a map is saved, it is the same game."""

import json
import os
import shutil
import subprocess
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import SubElement

import pytest

from game.scenario.scenery import Scenery
from game.tiled import check_map, load_scenario
from tests.tiled.forms import FORMS
from tests.tiled.map_copy import Copy
from tests.tiled.sketch import battle

OUR_MAPS = ("rattenkrieg", "rattenkrieg_part2")
REDRAWN = ("other tile size", "flipped tiles")


@cache
def original(name):
    with TemporaryDirectory() as folder:
        return load_scenario(Copy(name, Path(folder)).write())


def rules_of(scenario):
    """The scenario without what only the eye sees: its scenery, and how its names are spelt."""
    board = scenario.board
    named = {part: tuple(replace(each, label="") for each in getattr(board, part)) for part in ("objectives", "zones")}
    return replace(scenario, board=replace(board, **named, grid=replace(board.grid, labels=())), scenery=Scenery())


@pytest.mark.parametrize(("name", "suffix"), [(OUR_MAPS[0], ".tmx"), (OUR_MAPS[1], ".tmj")])
@pytest.mark.parametrize("form", FORMS)
def test_the_same_game_comes_from(tmp_path, form, name, suffix):
    copy = Copy(name, tmp_path)
    copy.path = copy.path.with_suffix(suffix)
    FORMS[form](copy)
    scenario = load_scenario(copy.write())
    assert rules_of(scenario) == rules_of(original(name))
    assert form in REDRAWN or scenario.scenery == original(name).scenery
    assert {fault.code for fault in check_map(copy.path).faults} == (
        {"unknown_property"} if form == "exotic properties" else set()
    )


@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
@pytest.mark.parametrize(
    ("form", "saved", "options"),
    [
        ("base64 gzip", "again.tmx", []),
        ("infinite", "again.json", []),
        ("templates of tile objects", "again.tmx", ["--detach-templates"]),
        ("rotated tile objects", "again.json", ["--embed-tilesets"]),
    ],
)
def test_the_same_game_comes_back_from_tiled_itself(tmp_path, form, saved, options):
    copy = Copy(OUR_MAPS[0], tmp_path)
    FORMS[form](copy)
    command = ["tiled", *options, "--export-map", saved.split(".")[1], copy.write(), tmp_path / saved]
    homes = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(tmp_path))
    subprocess.run(command, env=os.environ | homes | {"QT_QPA_PLATFORM": "offscreen"}, check=True, timeout=60)
    assert load_scenario(tmp_path / saved) == original(OUR_MAPS[0])


def test_the_doctype_of_an_early_tiled_is_harmless(tmp_path):
    path = battle().write(tmp_path)
    path.write_bytes(b'<!DOCTYPE map SYSTEM "map.dtd">' + path.read_bytes())
    assert check_map(path).faults == ()


def test_json_whose_whole_numbers_have_points_is_the_same(tmp_path):
    copy = Copy(OUR_MAPS[0], tmp_path)
    copy.path = copy.path.with_suffix(".json")
    copy.encode = lambda text: json.dumps(json.loads(text, parse_int=float)).encode()
    assert load_scenario(copy.write()) == original(OUR_MAPS[0])


def test_rules_may_be_a_list_or_flags(tmp_path):
    listed, flagged = battle().set(), battle().set()
    rules = SubElement(listed.root.find("properties"), "property", name="rules", type="list")
    SubElement(rules, "item", value="Occult")
    SubElement(flagged.root.find("properties"), "property", name="rules", type="int", propertytype="Rule", value="2")
    enum = {"type": "enum", "name": "Rule", "storageType": "int", "valuesAsFlags": True, "values": ["mice", "occult"]}
    (tmp_path / "x.tiled-project").write_text(json.dumps({"propertyTypes": [enum]}))
    assert [load_scenario(sketch.write(tmp_path)).terms.rules for sketch in (listed, flagged)] == [("occult",)] * 2


def test_a_project_above_that_does_not_list_the_maps_folder_is_not_its_project(tmp_path):
    types = [{"type": "class", "name": "unit", "members": [{"name": "grenades", "value": 2}]}]
    (tmp_path / "mine").mkdir()
    path = battle().write(tmp_path / "mine")
    for folder, grenades in (("other", 0), ("mine", 2)):
        (tmp_path / "x.tiled-project").write_text(json.dumps({"folders": [folder], "propertyTypes": types}))
        assert load_scenario(path).units[0].grenades == grenades


def test_the_next_part_is_found_beside_its_own_map(tmp_path):
    (tmp_path / "Часть 2").mkdir()
    battle().set(title="three").write(tmp_path / "Часть 2", "three.tmx")
    battle().set(next="three.tmx").write(tmp_path / "Часть 2", "two.tmx")
    assert (
        load_scenario(battle().set(next="Часть 2\\two.tmx").write(tmp_path)).following(None).following(None).terms.title
        == "three"
    )
