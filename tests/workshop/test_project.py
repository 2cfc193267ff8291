import json
import os
import re
import shutil
import subprocess
from itertools import product
from textwrap import dedent
from xml.etree.ElementTree import SubElement, parse

import pytest

from game import Game
from game.board.terrain import Terrain
from game.content.library import shipped_library
from game.painting import sprite_path
from game.resources import MAPS
from game.tiled import built_in_scenarios, check_map, load_scenario
from game.tiled.faults import WHOLE_MAP, FaultLog
from game.tiled.schema import LEVEL_PROPERTIES, MAP_PROPERTIES, OBJECT_CLASSES, menu_choices
from game.tiled.values import read_values
from game.workshop import WorkshopError
from game.workshop.project import new_project, open_in_tiled
from game.workshop.project.custom_types import member
from game.workshop.project.markers import templates
from game.workshop.tiled_xml import add_properties, as_text

DEFINITIONS = {
    "battle": MAP_PROPERTIES,
    "level": LEVEL_PROPERTIES,
    **{name: each.properties for name, each in OBJECT_CLASSES.items()},
}


def project_of(path):
    return json.loads(path.with_suffix(".tiled-project").read_bytes())


def drop(path, level, *objects):
    """As Tiled writes a template that is dropped at a point, given in squares."""
    tree = parse(path)
    layer = tree.find(f"group[@name='{level}']/objectgroup")
    for template, x, y, name in objects:
        SubElement(layer, "object", template=f"templates/{template}.tx", x=str(x * 64), y=str(y * 64), name=name)
    tree.write(path, "utf-8")


def test_the_starter_is_faultless_and_playable_wherever_it_is_sent(starter):
    assert check_map(starter).faults == ()
    assert Game.new(starter, seed=1).actions()
    assert all(file.is_relative_to(starter.parent) for file in check_map(starter).files)


def test_no_file_names_a_place_on_this_computer(first_project):
    for file in first_project.parent.rglob("*.*"):
        assert not any(os.fsencode(place) in file.read_bytes() for place in (MAPS.parent, first_project.parent.parent))


def test_every_picture_that_a_tileset_names_is_there(starter):
    tilesets = list(starter.parent.glob("tiles/*.tsx"))
    assert len(tilesets) == 3
    for tileset in tilesets:
        assert all((tileset.parent / image.get("source")).is_file() for image in parse(tileset).iter("image"))


@pytest.mark.parametrize("name", built_in_scenarios())
def test_a_project_from_a_scenario_is_the_same_battle_in_every_part(name, tmp_path):
    path = new_project(tmp_path / "mine", name.upper())
    assert check_map(path).faults == ()
    assert load_scenario(path) == load_scenario(name)


def test_the_project_offers_every_property_of_every_class_with_its_values(starter):
    types = project_of(starter)["propertyTypes"]
    classes = {each["name"]: each["members"] for each in types if each["type"] == "class"}
    lists = {each["name"]: each["values"] for each in types if each["type"] == "enum"}
    old_style = {each.get("name"): each for each in parse(starter.parent / "objecttypes.xml").getroot()}
    assert len({each["id"] for each in types}) == len(types)
    assert not classes.keys() & lists.keys(), "Tiled would take the menu for the class"
    for name, properties in DEFINITIONS.items():
        assert [each["name"] for each in classes[name]] == [each.name for each in properties]
        for offered, definition in zip(classes[name], properties, strict=True):
            assert lists.get(offered.get("propertyType")) == (menu_choices(definition) if definition.enum else None)
    for name in OBJECT_CLASSES:
        assert [each.get("name") for each in old_style[name]] == [each.name for each in DEFINITIONS[name]]
    assert len(lists["rules"]) < 32, "Tiled keeps ticked values in the bits of one number"


@pytest.mark.parametrize("name", DEFINITIONS)
def test_a_default_in_tiled_means_what_leaving_it_out_means(name):
    optional, log = [each for each in DEFINITIONS[name] if not each.required], FaultLog("map")
    shown = {each.name: as_text(member(each).value) for each in optional if member(each).value is not False}
    assert read_values(shipped_library(), optional, shown, log, WHOLE_MAP) == read_values(
        shipped_library(), optional, {}, log, WHOLE_MAP
    )
    assert log.faults == ()


def test_every_class_has_a_template(starter):
    assert {each.object_class for each in templates()} == set(OBJECT_CLASSES)
    assert all(
        parse(starter.parent / each.path).find("object").get("type") == each.object_class for each in templates()
    )


def test_templates_count_where_they_are_dropped(starter):
    drop(
        starter,
        "Surface",
        ("buildings/ruin", 8.4, 1.6, ""),
        ("buildings/door_across", 8.6, 3.1, ""),
        ("buildings/wall_down", 7.9, 0.6, ""),
        ("battle/objective", 9.6, 0.4, "Chapel"),
        ("german/german_tank", 8.3, 7.7, "panzer"),
    )
    drop(starter, "Sewer", ("sewers/light", 3.1, 2.9, ""))
    scenario = load_scenario(starter)
    board, name = scenario.board, scenario.board.grid.name
    assert (name(board.buildings[0].squares[0]), len(board.buildings[0].squares)) == ("surface:h1", 9)
    assert {(name(e.a), name(e.b), e.barrier) for e in board.edges} >= {
        ("surface:i3", "surface:i4", "door"),
        ("surface:h1", "surface:i1", "wall"),
    }
    assert [name(each.squares[0]) for each in board.objectives if each.name == "chapel"] == ["surface:j1"]
    assert [(unit.side, unit.kind, name(unit.place)) for unit in scenario.units] == [("german", "tank", "surface:i8")]
    assert "sewer:d4nw" in map(board.grid.corner_name, board.lights)


def test_the_manuals_raid_can_be_won(starter):
    manual = (MAPS.parent / "docs" / "making-maps.md").read_text("utf-8")
    with starter.with_name("example_content.toml").open("a") as content:
        content.write(dedent(manual.split("```toml")[1].split("```")[0]))
    drop(
        starter,
        "Sewer",
        ("soviet/soviet_own_unit", 2.5, 3.5, ""),
        ("events/area", 9, 5, "target"),
        ("events/soviet_exit", 1, 6, ""),
        *((f"events/{name}", 2, 13, name) for name in ("raid", "getaway", "hold_out")),
    )
    tree = parse(starter)
    tree.find("properties/property[@name='content']").set("value", "example_content.toml")
    tree.find("properties/property[@name='budget']").set("value", "")
    unit, _, _, raid, getaway, _ = tree.findall("group[@name='Sewer']/objectgroup/object")[-6:]
    add_properties(unit, {"kind": "raider"})
    for event, when in zip((raid, getaway), re.findall("`(soviet raider .*?)`", manual), strict=True):
        add_properties(event, {"when": when})
    tree.write(starter, "utf-8")
    game, moves = Game.new(starter, seed=1), ["sewer:g4", "sewer:i5", "sewer:e4", "sewer:b6 exit"]
    while game.result is None:
        can_move = moves and any(action.verb == "move" for action in game.actions())
        game.play(f"move s1 {moves.pop(0)}" if can_move else "done")
    assert (game.result.winner, game.result.why) == ("soviet", "The raid has succeeded.")


def test_own_units_and_events_have_pictures_in_a_project_from_a_scenario(tmp_path):
    tree = parse(new_project(tmp_path / "mine", "barrikady"))
    assert not {each.get("type") for each in tree.iter("object")} & {"unit", "event"}
    kinds = tree.findall(".//object[@template='templates/soviet/soviet_own_unit.tx']/properties/property[@name='kind']")
    assert {(each.get("value"), each.get("propertytype")) for each in kinds} == {("stretcher", None)}


def test_each_brush_has_its_terrain_for_every_pattern_of_corners(starter):
    tileset = parse(starter.parent / "tiles/brushes.tsx")
    classes = {tile.get("id"): Terrain(tile.get("type")) for tile in tileset.findall("tile")}
    patterns = {"0,{},0,{},0,{},0,{}".format(*corners) for corners in product((0, 1), repeat=4) if any(corners)}
    brushes = {brush.get("name"): brush.findall("wangtile") for brush in tileset.iter("wangset")}
    assert all({tile.get("wangid") for tile in tiles} == patterns for tiles in brushes.values())
    for name, terrain in (("Flagstones", Terrain.OPEN), ("Water", Terrain.WATER), ("Solid earth", Terrain.SOLID)):
        assert {classes[tile.get("tileid")] for tile in brushes[name]} == {terrain}


@pytest.mark.parametrize("taken", ["mine.tmx", "templates/sewers/hatch.tx", "tiles"])
def test_nothing_is_overwritten_and_nothing_is_left_half_made(tmp_path, taken):
    precious = tmp_path / "mine" / taken
    precious.parent.mkdir(parents=True)
    precious.write_text("a week's work")
    before = set(tmp_path.rglob("*"))
    with pytest.raises(WorkshopError, match=precious.name):
        new_project(tmp_path / "mine")
    assert set(tmp_path.rglob("*")) == before
    assert precious.read_text() == "a week's work"


def test_a_misspelt_scenario_is_named(tmp_path):
    with pytest.raises(WorkshopError, match="Did you mean “outfall”"):
        new_project(tmp_path / "mine", "outfal")


def test_tiled_is_started_where_its_commands_find_the_game(starter, monkeypatch):
    started = []
    monkeypatch.setattr(shutil, "which", lambda *_, **__: "tiled")
    monkeypatch.setattr(subprocess, "Popen", lambda command, env, **_: started.append((command, env["PATH"])))
    monkeypatch.setenv("PATH", "")
    open_in_tiled(starter.parent)
    monkeypatch.undo()
    ((command, path),) = started
    assert command[-1] == starter.with_suffix(".tiled-project")
    assert all(shutil.which(each["command"], path=path) for each in project_of(starter)["commands"])


@pytest.mark.skipif(not shutil.which("tiled"), reason="needs Tiled")
@pytest.mark.parametrize("options", [[], ["--embed-tilesets", "--detach-templates"]])
def test_tiled_reads_it_as_we_do(starter, tmp_path, options):
    saved = starter.with_name("saved.tmx")
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(tmp_path)}
    subprocess.run(["tiled", *options, "--export-map", "tmx", starter, saved], env=environment, check=True, timeout=60)
    assert load_scenario(saved) == load_scenario(starter)


def test_a_project_from_a_branching_scenario_takes_its_content_and_pictures(tmp_path, monkeypatch):
    shipped = shutil.copytree(MAPS / "tiles", tmp_path / "maps" / "tiles").parent
    shutil.copy(sprite_path("lamp"), shipped / "tiles" / "own.png")
    (shipped / "mill.toml").write_text("[units.rifle]\npicture = 'tiles/own.png'")
    links = {"next_if_soviet": "mill_part2_won.tmx", "next_if_german": "mill_part2_lost.tmx", "content": "mill.toml"}
    tree = parse(MAPS / "outfall.tmx")
    for name in ("mill_part2_won.tmx", "mill_part2_lost.tmx"):
        tree.write(shipped / name, "utf-8")
    for name, value in links.items():
        SubElement(tree.find("properties"), "property", name=name, value=value)
    tree.write(shipped / "mill.tmx", "utf-8")
    for module in ("game.tiled.sources", "game.workshop.project.folder"):
        monkeypatch.setattr(f"{module}.MAPS", shipped)
    assert built_in_scenarios() == ("mill",)
    path = new_project(tmp_path / "mine", "mill")
    assert [part.name for part in check_map(path).parts] == ["mine.tmx", "mine_part2_won.tmx", "mine_part2_lost.tmx"]
    assert load_scenario(path) == load_scenario("mill")


def test_parts_that_are_battles_of_their_own_keep_their_names_after_the_projects(tmp_path):
    parts = check_map(new_project(tmp_path / "mine", "landing")).parts
    assert {part.name for part in parts} == {"mine.tmx", "mine_sluice.tmx", "mine_pavlov.tmx"}
