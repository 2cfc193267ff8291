"""Tiled's typed properties: lists, classes, enums and object references, in XML and in JSON."""

import json
from xml.etree.ElementTree import fromstring

import pytest

from game.content.sides import Side
from game.scenario.scenario import Squad
from game.tiled import check_map, load_scenario
from tests.tiled.sketch import Sketch, armies, battle

PROJECT = [
    {"type": "enum", "name": "Rule", "storageType": "int", "values": ["occult", "bogging"]},
    {"type": "enum", "name": "Kind", "storageType": "int", "values": ["rifle", "smg"]},
    {
        "type": "class",
        "name": "Squad",
        "members": [
            {"name": "count", "type": "int", "value": 1},
            {"name": "kind", "type": "int", "propertyType": "Kind", "value": 0},
            {"name": "stars", "type": "int", "value": 0},
            {"name": "second_rate", "type": "bool", "value": False},
        ],
    },
]


@pytest.fixture(params=["map.tmx", "map.tmj"])
def write(request, tmp_path):
    def written(sketch, xml, owner="."):
        (tmp_path / "x.tiled-project").write_text(json.dumps({"propertyTypes": PROJECT}))
        sketch.set().root.find(f"{owner}/properties").append(fromstring(xml))
        return sketch.write(tmp_path, request.param)

    return written


def army_of(*items):
    return f'<property name="soviet_army" type="list">{"".join(items)}</property>'


def squad(class_name="Squad", **members):
    kinds = {int: "int", bool: "bool", str: "string"}
    inside = "".join(
        f'<property name="{name}" type="{kinds[type(value)]}" value="{str(value).lower()}"/>'
        for name, value in members.items()
    )
    return f'<item type="class" propertytype="{class_name}"><properties>{inside}</properties></item>'


def without_a_soviet_army():
    sketch = armies()
    sketch.root.find("properties").remove(sketch.root.find("properties/property[@name='soviet_army']"))
    return sketch


def test_an_army_may_mix_text_classes_and_lists(write):
    inner = f'<item type="list">{squad(count=2, kind=1, grenades=1, second_rate=True)}</item>'
    path = write(without_a_soviet_army(), army_of('<item value="officer"/>', squad(), inner))
    raw = Squad(Side.SOVIET, "smg", 1, None, ("second_rate",))
    assert load_scenario(path).forces[:4] == (Squad(Side.SOVIET, "officer"), Squad(Side.SOVIET, "rifle"), raw, raw)
    assert check_map(path).faults == ()


@pytest.mark.parametrize(
    ("item", "code"), [(squad("Loot", gold=3), "class_not_read"), (squad(hats=2), "unknown_member")]
)
def test_what_cannot_be_read_of_a_class_is_warned_of(write, item, code):
    report = check_map(write(without_a_soviet_army(), army_of('<item value="officer"/>', item)))
    assert [(fault.severity, fault.code) for fault in report.faults] == [("warning", code)]


def test_a_list_may_hold_enums_that_are_stored_as_numbers(write):
    xml = '<property name="rules" type="list"><item type="int" propertytype="Rule" value="1"/></property>'
    assert load_scenario(write(battle(), xml)).terms.rules == ("bogging",)


@pytest.mark.parametrize(("number", "entry"), [(1, "west_bank"), (0, None)])
def test_an_entry_may_point_at_its_zone(write, number, entry):
    sketch = Sketch(sewer="...").add("zone", "a1", "West Bank").unit("a1").add("conduit", "c1")
    path = write(sketch, f'<property name="entry" type="object" value="{number}"/>', ".//object[@type='conduit']")
    assert load_scenario(path).board.mouths[0].entry == entry


@pytest.mark.parametrize(("in_file", "in_project", "warned"), [(9, 3, True), (3, 9, False), (9, 9, False)])
def test_a_changed_default_that_the_project_overrides_is_warned_of(tmp_path, in_file, in_project, warned):
    member = f'<property name="strength" type="int" default="{in_file}"/>'
    (tmp_path / "types.xml").write_text(f'<objecttypes><objecttype name="building">{member}</objecttype></objecttypes>')
    building = {"type": "class", "name": "building", "members": [{"name": "strength", "value": in_project}]}
    (tmp_path / "x.tiled-project").write_text(json.dumps({"objectTypesFile": "types.xml", "propertyTypes": [building]}))
    path = battle().add("building", "c2-d2").point("door", 2, 1.5).write(tmp_path)
    assert [fault.code for fault in check_map(path).faults] == ["default_overridden"] * warned
    assert load_scenario(path).board.buildings[0].strength == in_project


@pytest.mark.parametrize(("budget", "warned"), [("", True), (50, False)])
def test_a_bonus_needs_a_budget_in_the_next_part(tmp_path, budget, warned):
    zones = battle().add("zone", "a1-a3", "west").add("zone", "e1-e3", "east")
    zones.set(budget=budget).write(tmp_path, "two.tmx")
    first = battle().set(next="two.tmx").add("objective", "b2", "mill", bonus=50).write(tmp_path)
    assert ["no “budget”" in fault.problem for fault in check_map(first).faults] == [True] * warned
