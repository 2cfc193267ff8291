"""What each thing drawn in Tiled comes to on the board."""

import subprocess
import sys
from dataclasses import MISSING, fields
from xml.etree.ElementTree import SubElement

import pytest
from PIL import Image

from game.board.board import Building, Objective, Zone
from game.scenario.scenario import ScenarioRules, StartingUnit
from game.scenario.scenery import Picture, Scenery, Stamp, Tile
from game.tiled import built_in_scenarios, load_scenario
from game.tiled.schema import MAP_PROPERTIES, OBJECT_CLASSES
from tests.tiled.sketch import SQUARE, Sketch, battle, set_properties


@pytest.fixture
def load(tmp_path):
    return lambda sketch: load_scenario(sketch.write(tmp_path))


def names(board, squares):
    return " ".join(board.grid.name(square).removeprefix("surface:") for square in squares)


def edges(board):
    return [f"{names(board, (edge.a, edge.b))} {edge.barrier}" for edge in board.edges]


def test_the_campaign_is_listed_without_its_second_part():
    assert "rattenkrieg" in built_in_scenarios()
    assert "rattenkrieg_part2" not in built_in_scenarios()
    assert load_scenario(" Rattenkrieg").following(None).terms.budget == 450


def test_loading_is_silent_and_needs_no_graphics():
    script = "import sys, game.tiled; game.tiled.load_scenario('rattenkrieg'); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stderr == ""
    assert set(done.stdout.split()) & {"pytmx", "arcade", "pyglet", "PIL"} == {"pytmx"}


def test_the_schemas_defaults_are_the_scenarios():
    pairs = {(ScenarioRules, Scenery): MAP_PROPERTIES} | {
        (made,): OBJECT_CLASSES[name].properties
        for made, name in ((Building, "building"), (Objective, "objective"), (Zone, "zone"), (StartingUnit, "unit"))
    }
    for classes, properties in pairs.items():
        defaults = {
            field.name: field.default for made in classes for field in fields(made) if field.default is not MISSING
        }
        for found in properties:
            assert (found.default or None) == (defaults.get(found.name) or None), found.name


def test_levels_are_named_and_stacked_as_in_tileds_list(load):
    sketch = Sketch(**{"Верхний-Этаж": "..", "Upper  Sewer": "..", "cellar": "..", "sewer mouth": ".."}).unit("a1")
    set_properties(sketch.groups["cellar"], environment="Sewer")
    set_properties(sketch.groups["sewer mouth"], environment="daylight")
    set_properties(SubElement(sketch.root, "group", name="clouds"), decor=True)
    board = load(sketch).board
    assert board.grid.levels == ("верхний_этаж", "upper_sewer", "cellar", "sewer_mouth")
    assert board.environments == ("daylight", "sewer", "sewer", "daylight")


def test_a_map_with_no_groups_is_the_surface(load):
    sketch = Sketch(sewer=".r").unit("a1")
    sketch.root.extend(sketch.groups["sewer"])
    sketch.root.remove(sketch.groups["sewer"])
    board = load(sketch).board
    assert (board.grid.levels, board.environments, board.painted) == (("surface",), ("daylight",), ("open", "rubble"))


def test_terrain_is_the_topmost_tile_that_has_one_outside_decor(load):
    sketch = Sketch(surface=".c. ?").unit("a1")
    sketch.paint(sketch.groups["surface"], " ?r  ")
    sketch.paint(sketch.groups["surface"], "~~~~~", decor=True)
    assert load(sketch).board.painted == ("open", "cover", "rubble", "solid", "solid")


def test_a_layers_offset_moves_its_tiles_by_whole_squares(load):
    sketch = Sketch(surface="...").unit("a1")
    sketch.paint(sketch.groups["surface"], "r  ").set("offsetx", str(2 * SQUARE - 3))
    assert load(sketch).board.painted == ("open", "open", "rubble")


def test_a_building_has_the_squares_whose_centres_it_covers_but_no_solid_ones(load):
    sketch = battle("...../..#../.....").line(
        "building", (1, 1), (4.4, 1), (4.4, 2), (2, 2), (2, 3), (1, 3), shape="polygon"
    )
    board = load(sketch).board
    assert [names(board, building.squares) for building in board.buildings] == ["b2 d2 b3"]


def test_an_ellipse_leaves_out_its_corners_and_a_point_has_its_square(load):
    sketch = Sketch(surface="..../..../..../....").unit("a1")
    SubElement(sketch.draw("zone", 0, 0, width=4, height=4), "ellipse")
    SubElement(sketch.draw("objective", 1.1, 2.9), "point")
    for node in sketch.root.iter("object"):
        node.set("name", "x")
    board = load(sketch).board
    assert names(board, board.zones[0].squares) == "b1 c1 a2 b2 c2 d2 a3 b3 c3 d3 b4 c4"
    assert names(board, board.objectives[0].squares) == "b3"


def test_walls_follow_lines_and_outlines_and_give_way_to_openings(load):
    sketch = battle().line("wall", (1.1, -3), (0.9, 2.1), (2, 1.9)).add("wall", "e3").point("door", 1.1, 1.4)
    assert edges(load(sketch).board) == ["a1 b1 wall", "a2 b2 door", "b2 b3 wall", "e2 e3 wall", "d3 e3 wall"]


def test_hatches_are_in_letter_order_and_lights_in_reading_order_once_each(load):
    sketch = battle().add("hatch", "e3", "B").add("hatchway", "sewer:e3", "b")
    for x, y in ((5, 3), (1.2, 0.9), (3, 0), (0.8, 1.1)):
        sketch.point("light", x, y, "sewer")
    board = load(sketch).board
    assert [(hatch.letter, names(board, (hatch.top, hatch.bottom))) for hatch in board.hatches] == [
        ("b", "e3 sewer:e3"),
        ("z", "a3 sewer:a3"),
    ]
    assert list(map(board.grid.corner_name, board.lights)) == ["sewer:d1nw", "sewer:b2nw", "sewer:e3se"]


def test_a_mouth_opens_on_the_one_dry_neighbour_whatever_is_drawn_under_it(load):
    sketch = battle(sewer=".###./#~#../.....").add("conduit", "sewer:b1", entry="West").add("overflow", "sewer:b1")
    board = load(sketch.add("conduit", "sewer:d1", front="South").add("zone", "a1", "west")).board
    assert [(names(board, (m.square, m.front)), m.overflow, m.entry) for m in board.mouths] == [
        ("sewer:b1 sewer:a1", True, "west"),
        ("sewer:d1 sewer:d2", False, None),
    ]


def test_zones_of_one_name_are_one_zone(load):
    board = load(battle().add("zone", "b1", "Left Bank").add("zone", "sewer:a1-a2", "left-bank", vehicles=True)).board
    assert [(zone.name, names(board, zone.squares), zone.vehicles) for zone in board.zones] == [
        ("left_bank", "b1 sewer:a1 sewer:a2", True)
    ]


def test_an_objective_named_primary_is_so_unless_it_says_otherwise(load):
    assert load(battle().add("objective", "b2", "Primary")).board.primary.name == "primary"
    assert load(battle().add("objective", "b2", "Primary", primary=False)).board.primary is None


def test_a_unit_has_all_its_properties(load):
    sketch = battle(sewer="~#~../...../.....").line("aquatic_passage", (0.5, 0.5), (1, 2), (2.5, 0.5), level="sewer")
    extras = {"suppressed": 2, "reduced": True, "grenades": 3, "stars": 1}
    scenario = load(sketch.unit("sewer:c1", "Иван", kind="diver", submerged=True, order=2, face="w", **extras))
    place = scenario.board.grid.place_named("sewer:c1~")
    assert scenario.units[-1] == StartingUnit("иван", "soviet", "diver", place, order=2, face="w", **extras)


def test_unnamed_units_take_free_ids_and_ids_sort_as_people_count(load):
    scenario = load(battle().unit("c2", "s10").unit("b2").unit("d2", side="german"))
    assert [(unit.id, names(scenario.board, [unit.place])) for unit in scenario.units] == [
        ("g1", "e1"),
        ("g2", "d2"),
        ("s1", "a1"),
        ("s2", "b2"),
        ("s10", "c2"),
    ]


def test_a_maps_properties_are_its_terms(load):
    numbers = {"turns": 9, "turn": 2, "cards": 0, "max_heavy": 0}
    sketch = battle().set(title=" Мост ", initiative="German", rules=" Occult, occult,", **numbers)
    assert load(sketch).terms == ScenarioRules("Мост", initiative="german", rules=("occult",), **numbers)


def test_a_briefing_keeps_its_paragraphs_however_its_lines_end(load):
    assert load(battle().set(briefing="One. \r\n \r\nTwo.\r\n")).terms.briefing == "One.\n\nTwo."


def test_our_own_tiles_are_looks_and_other_tiles_are_pictures(load, tmp_path):
    Image.new("RGB", (4 * 34 + 2, 2 * 34 + 2)).save(tmp_path / "sheet.png")
    sketch = Sketch(surface=".#").unit("a1")
    sketch.tileset.attrib |= {"margin": "2", "spacing": "2"}
    SubElement(sketch.tileset, "image", source="sheet.png")
    set_properties(sketch.tileset.find("tile"), look="cobbles")
    assert load(sketch).scenery.tiles == (
        Tile("open", "cobbles"),
        Tile("solid", picture=Picture(0, (2, 36, 32, 32))),
    )


def test_pictures_are_stamped_where_tiled_shows_them_but_markers_are_not(load, tmp_path):
    Image.new("RGB", (32, 64)).save(tmp_path / "tree.png")
    sketch = Sketch(surface="../..").unit("a1")
    trees = SubElement(sketch.root, "tileset", firstgid="50", tilewidth="32", tileheight="64")
    SubElement(SubElement(trees, "tile", id="7"), "image", source="tree.png", width="32", height="64")
    sketch.root.find(".//object").attrib |= {"gid": "57", "y": str(SQUARE)}
    sketch.draw("", 0, 1, width=1, height=2).attrib |= {"gid": "57", "rotation": "90"}
    layer = sketch.paint(sketch.groups["surface"], "  /  ", decor=True)
    layer.attrib |= {"opacity": "0.5", "offsetx": "8"}
    layer.find("data").text = f"0,0,0,{57 | 1 << 31}"
    SubElement(SubElement(sketch.root, "imagelayer", offsety="16"), "image", source="tree.png")
    scenery = load(sketch).scenery
    assert scenery.tiles[1:] == (Tile(picture=Picture(0)),)
    assert scenery.stamps[4:] == (
        Stamp(0, 1, 0.5, 0.5, 1, 2, rotation=90),
        Stamp(0, 1, 1.25, 0, 1, 2, flip_x=True, opacity=0.5),
        Stamp(0, 1, 0, 0.5, 1, 2),
    )
