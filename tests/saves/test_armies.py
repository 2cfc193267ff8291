import codecs
import json
from dataclasses import replace

import pytest

from game import SaveError
from game.content.library import shipped_library
from game.content.sides import Side
from game.rules.army import Army
from game.saves.armies import ArmyShelf
from game.scenario.scenario import Terms
from game.text.names import item_name

EMPTY = Army(shipped_library(), Terms(), Side.SOVIET, 1000)
ARMY = EMPTY.plus("rifle_platoon", "sniper", "t34")


@pytest.fixture
def shelf(folder):
    shelf = ArmyShelf(folder)
    shelf.save("Mine: №1", ARMY)
    return shelf


@pytest.fixture
def file(shelf, folder):  # noqa: ARG001
    (path,) = folder.root.rglob("*.json")
    return path


def test_an_army_is_kept_for_its_own_side(shelf):
    assert (shelf.names(Side.SOVIET), shelf.names(Side.GERMAN)) == (["Mine: №1"], [])
    assert shelf.load("Mine: №1", EMPTY.plus("militia")) == ARMY
    shelf.delete(Side.SOVIET, "Mine: №1")
    assert shelf.names(Side.SOVIET) == []


def test_it_loads_after_a_windows_editor_has_saved_it(shelf, file):
    file.write_bytes(codecs.BOM_UTF8 + file.read_bytes().replace(b"\n", b"\r\n"))
    assert shelf.load("Mine: №1", EMPTY) == ARMY


def test_a_file_copied_in_by_hand_loads_under_its_own_name(shelf, file):
    file.rename(file.with_name("100%  mine.json"))
    assert shelf.load(*shelf.names(Side.SOVIET), EMPTY) == ARMY


@pytest.mark.parametrize(
    ("battle", "why"),
    [
        (replace(EMPTY, budget=50), f"costs {1000 - ARMY.points_left} points, and you have 50"),
        (replace(EMPTY, terms=Terms(max_heavy=0)), "does not fit this battle.*heavy"),
    ],
)
def test_an_army_that_no_longer_fits_says_why(shelf, battle, why):
    with pytest.raises(SaveError, match=why):
        shelf.load("Mine: №1", battle)


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        (b'"sniper"', b'"snipper"', "no “snipper” in the Soviet catalogue. Did you mean “sniper”"),
        (b'"sniper"', b"7", "list of names"),
        (b'"soviet"', b'"german"', "side"),
        (b'"version": 1', b'"version": 2', "newer"),
        (b'"t34"', b'"t34",', "comma too many on line 8, at column 10"),
        (b'"sniper",', b'"sniper",,', "comma too many on line 7, at column 13"),
        (b'"sniper",', b'"sniper"', "comma or a closing bracket is missing before line 8, column 5"),
        (b'"sniper"', b"'sniper'", "Line 7 needs a straight double"),
        (b"}", b"", "ends too soon"),
        (b'"side"', b'"items": [], "side"', "“items” is given twice"),
        (b"army", b"save", "not a saved army"),
    ],
)
def test_a_bad_army_file_is_explained(shelf, file, old, new, why):
    file.write_bytes(file.read_bytes().replace(old, new))
    with pytest.raises(SaveError, match=why):
        shelf.load("Mine: №1", EMPTY)


@pytest.mark.parametrize(
    "changes",
    [
        {"side": "SOVIET"},
        {"side": " the Soviets"},
        {"version": "1", "format": "Rattenkrieg-Army"},
        {"items": ["Rifle Platoon", "Sniper", "T-34", ""]},
        {"items": ["sniper", "t34", "rifle-platoon "]},
    ],
    ids=str,
)
def test_an_army_as_people_type_it_loads_like_a_clean_one(shelf, file, changes):
    file.write_text(json.dumps(json.loads(file.read_bytes()) | changes))
    assert shelf.load("Mine: №1", EMPTY) == ARMY


def test_the_items_alone_are_enough(shelf, file):
    file.write_text(json.dumps({"Items": ARMY.items}))
    assert shelf.load("Mine: №1", EMPTY) == ARMY


@pytest.mark.parametrize("side", Side)
def test_every_item_is_known_by_its_name_on_screen(shelf, folder, side):
    empty = replace(EMPTY, side=side, budget=0)
    file = folder.root / "armies" / side / "typed.json"
    file.parent.mkdir(exist_ok=True)
    for name, item in empty.catalogue.items():
        file.write_text(json.dumps({"items": [item_name(side, name).upper()]}))
        with pytest.raises(SaveError, match=f"costs {item.cost} points"):
            shelf.load("typed", empty)


def test_saving_under_a_name_in_another_case_replaces_as_the_prompt_says(shelf):
    shelf.save("MINE: №1", EMPTY.plus("militia"))
    assert [shelf.load(name, EMPTY).items for name in shelf.names(Side.SOVIET)] == [("militia",)]
