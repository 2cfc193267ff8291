"""Each fault that the checker knows, on the smallest map that has it."""

import json
import pickle
import re
import tomllib
from pathlib import Path
from xml.etree.ElementTree import SubElement

import pytest

import game.text
import game.tiled
from game.tiled import MapError, check_map, load_scenario
from game.tiled.limits import Quota
from tests.tiled.sketch import Sketch, armies, battle, set_properties

PIPE = "..#../..#../....."
POOLS = "~#~#~/...../....."


def piped(sewer=PIPE, **properties):
    return battle(sewer=sewer).add("conduit", "sewer:b1", front="w", **properties).add("conduit", "sewer:d1", front="e")


def divided(*squares):
    sketch = Sketch(surface="...../...../.....").set(soviet_army="rifle", german_army="rifle")
    sketch.add("zone", "a1", "West", side="soviet").add("zone", "e1", "East", side="german")
    for square in squares:
        sketch.add("division", square, square, side="soviet")
    return sketch


def pools():
    return battle(sewer=POOLS).line("aquatic_passage", (0.5, 0.5), (2.5, 0.5), level="sewer")


def storeyed(upper="..   /..   /     ", height=1, stairs=("upper:a1", "surface:a1")):
    """A house of two storeys, with no faults."""
    sketch = Sketch(upper=upper, surface="...../...../.....").add("objective", "surface:d1", "Well")
    set_properties(sketch.groups["upper"], height=height)
    sketch.unit("surface:a3").unit("surface:e3", side="german").point("door", 2, 1.5, level="surface")
    for square in stairs:
        sketch.add("stairs", square, "A")
    return sketch.add("building", "upper:a1-b2").add("building", "surface:a1-b2")


def with_heights(sketch, **heights):
    for level, height in heights.items():
        set_properties(sketch.groups[level], height=height)
    return sketch


def tower(*stairs, **heights):
    sketch = Sketch(top="...", upper="...", surface="...").add("objective", "surface:b1", "Well")
    sketch.unit("surface:a1").unit("surface:c1", side="german")
    for square in stairs:
        sketch.add("stairs", square, "A")
    return with_heights(sketch, **heights)


def zoned(surface="...../...../.....", budget=50):
    return battle(surface).set(budget=budget).add("zone", "a1-a3", "west").add("zone", "e1-e3", "east")


def mined():
    return battle().add("building", "c2-d2").point("door", 2, 1.5).add("objective", "c2", "primary")


def arriving(surface="...../...../.....", **properties):
    return battle(surface).add("arrival", "b2", "road", side="german", **properties)


def with_layer(picture, *, in_level=True):
    sketch = battle()
    sketch.paint(sketch.groups["surface"] if in_level else sketch.root, picture)
    return sketch


def renamed(level, name):
    sketch = battle()
    sketch.groups[level].set("name", name)
    return sketch


def with_group(**properties):
    sketch = battle()
    set_properties(SubElement(sketch.root, "group", name="props"), **properties)
    return sketch


def far_pools():
    sketch = Sketch(sewer="~.......~").unit("b1").unit("c1", side="german").add("objective", "d1", "well")
    return sketch.line("aquatic_passage", (0.5, 0.5), (8.5, 0.5))


ERRORS = [
    ("lone_stairs", "upper:a1", storeyed(stairs=["upper:a1"])),
    ("stairs_out_of_line", "surface:b1", storeyed(stairs=["upper:a1", "surface:b1"])),
    ("stairs_on_one_level", "surface:b1", storeyed(stairs=["surface:a1", "surface:b1"])),
    ("stairs_skip_a_level", "top:a1", tower("top:a1", "surface:a1", top=2, upper=1)),
    ("two_ways_down", "upper:a1", storeyed().add("stairs", "upper:a1", "B").add("stairs", "surface:a1", "B")),
    ("storeys_out_of_order", None, tower(top=1, upper=2)),
    ("in_the_air", "upper:d1", storeyed(stairs=["upper:d1", "surface:d1"])),
    ("in_the_air", "upper:d1", storeyed().add("building", "upper:d1")),
    ("in_the_air", "upper:d1", storeyed().add("objective", "upper:d1", "Sky")),
    ("contour_off_the_street", "sewer:b2", battle().add("contour", "sewer:b2")),
    ("unknown_class", "surface:b2", battle().add("dor", "b2")),
    ("terrain_as_object", "surface:b2", battle().add("rubble", "b2")),
    ("unnamed", "surface:b2", battle().add("objective", "b2")),
    ("unnamed", None, renamed("sewer", " ")),
    ("bad_name", "surface:b2", battle().add("objective", "b2", "a" * 65)),
    ("bad_name", "surface:b2", battle().unit("b2", "s~")),
    ("bad_name", None, renamed("sewer", "sewer" * 13)),
    ("name_clash", "surface:b2", battle().add("objective", "b2", " WELL")),
    ("name_clash", "surface:b2", battle().unit("b2", "S1")),
    ("level_clash", None, renamed("sewer", "Surface")),
    ("property_twice", None, battle().set(turns=4, Turns=5)),
    ("missing_property", "surface:b2", battle().add("unit", "b2", side="soviet")),
    ("not_a_flag", "surface:b2", battle().unit("b2", concealed="perhaps")),
    ("not_a_number", None, battle().set(turns="six")),
    ("not_a_number", None, battle().set(turns="2.5")),
    ("not_a_number", None, battle().set(turns="nan")),
    ("out_of_range", None, battle().set(turns=0)),
    ("out_of_range", None, zoned(budget=49)),
    ("out_of_range", "surface:b2", battle().unit("b2", grenades=-1)),
    ("unknown_value", "surface:b2", battle().unit("b2", side="russian")),
    ("unknown_value", "surface:b2", battle().unit("b2", order=11)),
    ("unknown_kind", "surface:b2", battle().unit("b2", kind="rifel")),
    ("unknown_rule", None, battle().set(rules="occult, zeppelins")),
    ("outside_levels", None, with_layer("r    /     /     ", in_level=False)),
    ("off_board", "surface:e3", battle().unit("g7")),
    ("on_solid", "surface:b2", battle("...../.#.../.....").add("objective", "b2", "pit")),
    ("on_solid", "surface:b2", battle("...../.#.../.....").add("building", "b2")),
    ("on_solid", "sewer:a3", battle(sewer="#####/#####/#####")),
    ("buildings_overlap", "surface:d2", mined().add("building", "d2")),
    ("slanting_wall", "surface:b2", battle().line("wall", (1, 1), (2, 2))),
    ("door_and_window", "surface:c2", battle().point("door", 2, 1.5).point("window", 2, 1.5)),
    ("lone_hatch", "surface:b2", battle().add("hatch", "b2", "a")),
    ("lone_hatchway", "sewer:b2", battle().add("hatchway", "sewer:b2", "a")),
    ("hatchway_square", "sewer:c2", battle().add("hatch", "b2", "a").add("hatchway", "sewer:c2", "a")),
    ("hatchway_level", "surface:b2", battle().add("hatch", "sewer:b2", "a").add("hatchway", "b2", "a")),
    ("mouths_at_corner", "sewer:e2", piped().add("conduit", "sewer:e2", front="s")),
    ("solid_front", "sewer:b2", piped().add("conduit", "sewer:b2", front="e")),
    ("which_front", "sewer:b2", piped().add("conduit", "sewer:b2")),
    ("no_front", "sewer:c1", battle(sewer="#####/#####/.....").add("conduit", "sewer:c1")),
    ("square_shared", "sewer:b1", piped().add("conduit", "sewer:b1", front="s")),
    ("unknown_entry", "sewer:b1", piped(entry="west")),
    ("overflow_without_mouth", "sewer:b2", battle().add("overflow", "sewer:b2")),
    ("not_a_polyline", "sewer:b1", pools().add("aquatic_passage", "sewer:a1-c1")),
    ("passage_on_land", "sewer:a2", pools().line("aquatic_passage", (0.5, 0.5), (0.5, 2.5), level="sewer")),
    (
        "passage_in_one_body",
        "sewer:b1",
        battle(sewer="~.~../.~.../.....").line("aquatic_passage", (0.5, 0.5), (2.5, 0.5), level="sewer"),
    ),
    ("passage_too_long", "sewer:e1", far_pools()),
    ("no_footing", "surface:b2", battle("...../.#.../.....").unit("b2")),
    ("no_footing", "sewer:a1", pools().unit("sewer:a1")),
    ("no_footing", "surface:c2", mined().unit("c2", kind="tank")),
    ("wrong_side", "surface:b2", battle().unit("b2", side="german", kind="t34")),
    ("concealed_vehicle", "surface:b2", battle().unit("b2", kind="car", concealed=True)),
    ("cannot_be_reduced", "surface:b2", battle().unit("b2", kind="sniper", reduced=True)),
    ("cannot_dive", "sewer:a1", pools().unit("sewer:a1", submerged=True)),
    ("no_passage_here", "sewer:e1", pools().unit("sewer:e1", kind="diver", submerged=True)),
    ("concealed_under_water", "sewer:a1", pools().unit("sewer:a1", kind="diver", submerged=True, concealed=True)),
    ("square_shared", "surface:a1", battle().unit("a1")),
    ("square_shared", "surface:b1", battle().unit("b1", kind="halftrack").unit("b1", kind="decoy")),
    (
        "square_shared",
        "sewer:a1",
        pools()
        .unit("sewer:a1", kind="diver", submerged=True)
        .unit("sewer:a1", side="german", kind="diver", submerged=True),
    ),
    ("order_twice", "surface:c2", battle().unit("b2", order=1).unit("c2", order="1")),
    ("order_twice", "surface:c2", battle().unit("b2", order="bluff").unit("c2", order="Bluff")),
    ("no_forces", None, Sketch(surface="..")),
    ("two_main_zones", None, battle().set(budget=50).add("zone", "a1-a3", "west")),
    ("two_main_zones", None, zoned().add("zone", "c1-c3", "middle")),
    (
        "zone_under_water",
        "surface:b2",
        battle("...../.~.../.....").set(budget=50).add("zone", "b2", "x").add("zone", "e1-e3", "y"),
    ),
    ("needs_clash", "surface:c2", zoned().add("zone", "b2", "1", needs="mill").add("zone", "c2", "1", needs="well")),
    ("two_primaries", "surface:b3", mined().add("objective", "b3", "mill", primary=True)),
    ("win_without_primary", None, battle().set(win_from=3)),
    ("after_last_turn", None, battle().set(turn=7)),
    ("after_last_turn", None, mined().set(win_from=7)),
    ("two_detonators", "sewer:c2", mined().add("detonator", "sewer:b2").add("detonator", "sewer:c2")),
    ("nothing_to_detonate", "sewer:b2", battle().add("objective", "b2", "primary").add("detonator", "sewer:b2")),
    ("unmet_need", None, battle().set(rules="heights")),
    ("unmet_need", None, battle().set(rules="thin_air")),
    ("losses_reversed", None, battle().set(light_losses=9, heavy_losses=3)),
    ("two_main_zones", None, battle().set(german_army="rifle")),
    ("side_and_needs", "surface:b2", armies().add("zone", "b2", "1", needs="mill", side="soviet")),
    ("zone_of_both_sides", "surface:b2", armies().add("zone", "b2", "west", side="soviet")),
    ("two_zones_of_a_side", "surface:e2", armies().add("zone", "e3", "east", side="german")),
    ("unknown_item", None, armies("3")),
    ("unknown_item", None, armies().set(soviet_works="pontoon")),
    ("bad_count", None, armies("0 rifle")),
    ("bad_count", None, armies("999999999 rifle")),
    ("list_too_long", None, armies("rifle," * 201)),
    ("unknown_detail", None, armies("2 rifle 3 smg")),
    ("unknown_detail", None, armies("rifle 100 grenades")),
    ("wrong_side", None, armies("stug")),
    ("wrong_side", None, armies("2 Panzer IV")),
    ("wrong_side", None, armies("MG 42 team")),
    ("unknown_kind", "surface:b2", battle().unit("b2", kind="Panzer IV")),
    ("needless_detail", None, armies().set(soviet_works="2 wire 2 mines")),
    ("works_without_set_up", None, battle().set(soviet_works="wire")),
    ("half_an_arrival", "surface:b2", arriving(turn=2)),
    ("arrival_never_called", "surface:b2", arriving(units="rifle")),
    ("never_arrives", "surface:b2", arriving(turn=7, units="rifle")),
    ("no_footing", "surface:b2", arriving("...../.^.../.....", turn=2, units="tank")),
    ("german_ferry", "surface:b2", arriving(ferry=True)),
    ("name_clash", "surface:c2", arriving().add("arrival", "c2", "Road", side="german")),
    ("two_divisions", "surface:a1", divided("a1")),
    ("division_outside_zone", "surface:c2", divided("a1", "c2")),
    ("division_unknown", "surface:b2", arriving(division="Guards")),
    ("two_landings", "surface:b2", battle().add("landing", "b2")),
    ("landing_not_on_land", "surface:b2", battle("...../.~.../.....").add("landing", "b2").add("landing", "d2")),
    ("which_side_is_high", "surface:c2", battle().line("escarpment", (1, 1), (3, 1), high="e")),
    ("slopes_clash", "surface:c2", battle().line("wadi", (1, 1), (2, 1)).line("escarpment", (1, 1), (3, 1), high="n")),
    ("next_missing", None, battle().set(next="nowhere.tmx")),
    ("next_loop", None, battle().set(next="./map.tmx")),
]

WALLED_IN = "...../...##/...#."

WARNINGS = [
    ("sewer_upstairs", None, with_heights(battle(), sewer=1)),
    ("storey_without_street", None, with_heights(battle(), surface=1)),
    ("storey_out_of_reach", "upper:a1", storeyed(stairs=[])),
    ("room_over_nothing", "upper:c1", storeyed("...  /..   /     ").add("building", "upper:c1").point("door", 2, 0.5)),
    ("door_to_the_air", "upper:c1", storeyed().point("door", 2, 0.5)),
    ("in_the_air", "upper:e1", storeyed().point("window", 4, 0.5)),
    (
        "strength_upstairs",
        "upper:c1",
        storeyed("...  /..   /     ")
        .add("building", "upper:c1", strength=5)
        .point("door", 2, 0.5)
        .add("building", "surface:c1")
        .point("door", 3, 0.5, level="surface"),
    ),
    ("unknown_property", "surface:b2", battle().unit("b2", grenade=1)),
    ("class_forgotten", None, battle().add("", "b2", "Door")),
    ("class_forgotten", None, battle().add("", "b2", side="soviet", kind="rifle")),
    ("daylight_assumed", None, renamed("sewer", "Kanalisation")),
    ("daylight_assumed", None, renamed("sewer", "Tief unten")),
    ("daylight_assumed", None, renamed("surface", "Канализация")),
    ("environment_of_decor", None, with_group(decor=True, environment="sewer")),
    (
        "army_and_budget",
        None,
        zoned().set(soviet_army="rifle").add("zone", "b1-b3", "west").add("zone", "d1-d3", "east"),
    ),
    ("no_effect", None, battle().set(max_heavy=1)),
    ("no_effect", None, battle().set(sets_up_first="german")),
    ("no_effect", "surface:b2", battle().add("objective", "b2", "mill", bonus=50)),
    ("no_effect", "surface:b2", battle().add("objective", "b2", "mill", scored_by="german")),
    ("no_effect", "surface:b2", battle().add("objective", "b2", "mill", summit=True)),
    ("no_effect", "surface:b2", zoned().add("zone", "b2", "west", vehicles=True)),
    ("no_effect", "surface:b2", arriving(turn=2, units="rifle", surcharge=1)),
    ("no_effect", "surface:b2", battle().unit("b2", face="s")),
    ("no_terrain_class", "surface:b2", battle("...../.??../.....")),
    ("unknown_tile_class", "surface:b1", with_layer(" !   /     /     ")),
    ("object_as_tile", "surface:b1", with_layer(" h   /     /     ")),
    ("no_edge", "surface:a2", battle().point("door", 0, 1.5)),
    ("between_edges", "surface:b2", battle().add("door", "b2")),
    ("between_corners", "sewer:b2", battle().add("light", "sewer:b2")),
    ("light_in_daylight", "surface:b2", battle().point("light", 1, 1)),
    ("lone_mouth", "sewer:c1", battle().add("conduit", "sewer:c1", front="s")),
    ("dry_overflow", "sewer:b1", piped().add("overflow", "sewer:b1")),
    ("side_without_units", None, Sketch(surface="..").unit("a1").add("objective", "b1", "well")),
    ("no_objectives", None, Sketch(surface="..").unit("a1").unit("b1", side="german")),
    ("group_of_one", "surface:b2", battle().add("objective", "b2", "mill", group="mills")),
    ("arrival_too_small", "surface:b2", arriving(turn=2, units="2 rifle")),
    ("zone_too_small", "surface:e2", armies("7 rifle")),
    ("side_without_units", None, armies("")),
    ("zones_overlap", "surface:a1", zoned().add("zone", "a1", "east")),
    ("zone_too_small", "surface:a2", zoned(budget=100).add("zone", "d1-d3", "east")),
    ("objective_out_of_reach", "surface:e3", battle(WALLED_IN).add("objective", "e3", "vault")),
    (
        "detonator_out_of_reach",
        "sewer:e3",
        battle(sewer=WALLED_IN)
        .add("building", "a1")
        .point("door", 1, 0.5)
        .add("objective", "a1", "primary")
        .add("detonator", "sewer:e3"),
    ),
    ("room_out_of_reach", "surface:c2", battle().add("building", "c2-d2").point("window", 2, 1.5)),
    ("room_out_of_reach", "sewer:d1", battle(sewer="..#../..#../..#..")),
]


def named(cases):
    return pytest.mark.parametrize(("code", "square", "sketch"), cases, ids=[case[0] for case in cases])


@pytest.mark.parametrize("sketch", [battle(), piped(), pools(), zoned(), mined(), armies(), arriving()])
def test_the_maps_that_these_tests_spoil_are_faultless(tmp_path, sketch):
    assert check_map(sketch.write(tmp_path)).faults == ()


@named(ERRORS)
def test_an_error_is_reported_alone_and_refuses_the_map(tmp_path, code, square, sketch):
    report = check_map(path := sketch.write(tmp_path))
    assert [(fault.code, fault.square) for fault in report.errors] == [(code, square)]
    with pytest.raises(MapError) as refusal:
        load_scenario(path)
    assert refusal.value.faults == report.faults
    assert str(refusal.value) == str(report.errors[0])


@named(WARNINGS)
def test_a_warning_is_reported_alone_and_the_map_loads(tmp_path, code, square, sketch):
    report = check_map(path := sketch.write(tmp_path))
    assert [(fault.severity, fault.code, fault.square) for fault in report.faults] == [("warning", code, square)]
    scenario = load_scenario(path)
    assert scenario.units or scenario.forces


def test_a_street_at_night_keeps_its_storeys(tmp_path):
    sketch = storeyed()
    for group in sketch.groups.values():
        set_properties(group, environment="night")
    assert load_scenario(sketch.write(tmp_path)).board.heights == (1, 0)


def test_every_fault_is_listed_at_once_with_its_place_and_the_nearest_word(tmp_path):
    sketch = battle().add("Windw", "sewer:b2").unit("c2", kind="snipper").unit("d2", grenadse=1).set(rules="ocult")
    report = check_map(sketch.write(tmp_path))
    assert [(f.severity, f.level, f.square, f.object_id, f.suggestion) for f in report.faults] == [
        ("error", None, None, None, "occult"),
        ("error", "surface", "surface:c2", 7, "sniper"),
        ("error", "sewer", "sewer:b2", 6, "window"),
        ("warning", "surface", "surface:d2", 8, "grenades"),
    ]
    assert str(report.faults[2]) == (
        "map.tmx, sewer:b2, object 6: error: There is no class “windw”. Did you mean “window”? "
        "Correct it, clear it to make the object a note, or give its layer decor = true."
    )


def test_a_report_is_plain_data_with_the_files_counts(tmp_path):
    data = json.loads(
        json.dumps(check_map(battle(sewer=".... /.... /.... ").add("dor", "b2").write(tmp_path)).to_dict())
    )
    assert (data["ok"], data["tile_layers"], data["tiles"], data["objects"]) == (False, 2, 27, 6)
    assert [fault["code"] for fault in data["faults"]] == ["unknown_class"]


def test_an_error_crosses_to_another_process_whole(tmp_path):
    error = MapError(check_map(Sketch(surface="..").write(tmp_path)).faults)
    assert pickle.loads(pickle.dumps(error)).faults == error.faults


def test_a_long_list_of_errors_is_cut_short_in_the_message(tmp_path):
    sketch = battle()
    for _ in range(25):
        sketch.add("dor", "b2")
    lines = str(MapError(check_map(sketch.write(tmp_path)).faults)).splitlines()
    assert (len(lines), lines[-1][:24]) == (21, "There are 5 more errors.")


def test_a_files_words_stay_words(tmp_path):
    (fault,) = check_map(battle().add("{name}\u202e[red]", "b2").write(tmp_path)).faults
    assert "“{name} [red]”" in fault.problem


def test_a_later_parts_faults_refuse_the_first_and_name_their_file(tmp_path):
    zoned().add("zone", "c2", "1", needs="Wel").set(next="one.tmx").write(tmp_path, "two.tmx")
    report = check_map(battle().set(next="two.tmx").write(tmp_path, "one.tmx"))
    assert [(fault.file, fault.code, fault.suggestion) for fault in report.faults] == [
        ("two.tmx", "next_loop", None),
        ("two.tmx", "needs_unknown", "well"),
    ]


def test_an_unknown_scenario_is_answered_with_the_nearest():
    (fault,) = check_map("ratenkrieg").faults
    assert (fault.code, fault.suggestion) == ("no_such_map", "rattenkrieg")


@pytest.mark.parametrize("orientation", ["isometric", "hexagonal", "staggered"])
def test_other_orientations_are_refused_by_name(tmp_path, orientation):
    sketch = battle()
    sketch.root.set("orientation", orientation)
    with pytest.raises(MapError, match=f"The map is {orientation}"):
        load_scenario(sketch.write(tmp_path))


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("map.tmx", b"", "damaged"),
        ("map.tmx", b'<map width="2"', "damaged"),
        ("map.tmx", b"\x89PNG\r\n", "damaged"),
        ("map.tmx", b'<?xml version="1.0" encoding="klingon"?><map/>', "damaged"),
        ("map.tmx", b"<tileset/>", "wrong_file"),
        ("map.tmx", b'<map tilewidth="0"/>', "bad_attribute"),
        ("map.tmj", b'{"layers": [', "damaged"),
        ("map.json", b'{"format": "a save"}', "wrong_file"),
        ("map.json", b'{"layers": 7}', "bad_json"),
    ],
)
def test_a_file_that_is_no_map_gets_one_error_and_no_counts(tmp_path, name, content, code):
    (tmp_path / name).write_bytes(content)
    report = check_map(tmp_path / name)
    assert ([fault.code for fault in report.faults], report.counts) == ([code], None)


@pytest.mark.parametrize("name", ["gone.tmx", "a\0b", "x" * 5000])
def test_a_path_that_is_no_file_is_said_to_be_so(tmp_path, name):
    assert [fault.code for fault in check_map(tmp_path / name).faults] == ["no_such_map"]


@pytest.mark.parametrize(
    ("tag", "change", "code"),
    [
        ("data", {"encoding": "base32"}, "unknown_encoding"),
        ("data", {"encoding": "base64"}, "bad_tile_data"),
        ("layer", {"width": "4"}, "bad_tile_data"),
        ("layer", {"offsetx": "inf"}, "bad_attribute"),
        ("tileset", {"source": "gone.tsx"}, "file_missing"),
        ("object", {"template": "gone.tx"}, "file_missing"),
    ],
)
def test_a_damaged_part_is_named(tmp_path, tag, change, code):
    sketch = battle()
    sketch.root.find(f".//{tag}").attrib |= change
    assert [fault.code for fault in check_map(sketch.write(tmp_path)).faults] == [code]


def test_a_missing_picture_is_a_warning_and_leaves_the_terrain_to_be_drawn(tmp_path):
    sketch = battle()
    SubElement(sketch.tileset, "image", source="gone.png", width="256", height="32")
    path = sketch.write(tmp_path)
    assert [fault.code for fault in check_map(path).faults] == ["picture_missing"]
    assert [(tile.terrain, tile.picture) for tile in load_scenario(path).scenery.tiles] == [("open", None)]


@pytest.mark.parametrize(
    "sketch",
    [with_heights(battle(), surface="3 metres"), with_heights(battle(), sewer=-1), battle().set(season="late")],
)
def test_a_note_that_was_only_warned_of_before_its_name_had_a_meaning_still_opens(tmp_path, sketch):
    report = check_map(sketch.write(tmp_path))
    assert (report.ok, len(report.warnings)) == (True, 1)


def test_tiles_that_are_lost_are_warned_of(tmp_path):
    sketch = battle()
    sketch.paint(sketch.groups["surface"], "    r/     /     ").set("offsetx", "32")
    sketch.paint(sketch.groups["surface"], "     /     /     ").find("data").text = "99" + ",0" * 14
    assert [fault.code for fault in check_map(sketch.write(tmp_path)).faults] == ["tiles_off_board", "unknown_tile"]


def test_every_fault_has_its_words_and_all_words_have_a_fault():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(game.tiled.__file__).parent.rglob("*.py"))
    words = tomllib.loads((Path(game.text.__file__).parent / "en" / "maps.toml").read_text(encoding="utf-8"))
    worded = {
        code for code, entry in words.items() if isinstance(entry, dict) and entry.keys() == {"problem", "remedy"}
    }
    raised = set(re.findall(r'(?:\.error|\.warn|UnreadableMap|ScriptFault|_refuse)\(\s*"(\w+)"', source))
    built = {f"too_many_{quota.key}" for quota in Quota} | {code for code, *_ in ERRORS + WARNINGS}
    built |= {f"{how}_{part}" for how in ("bad", "unfinished") for part in ("when", "if", "do")} | {"exit_out_of_reach"}
    assert worded == raised | built
