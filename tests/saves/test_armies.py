import codecs
import json
from dataclasses import replace

import pytest

from game import SaveError
from game.content.library import shipped_library
from game.content.sides import Side
from game.rules.army import Army
from game.saves.armies import ArmyStore
from game.scenario.scenario import ScenarioRules
from game.text.names import item_name

EMPTY = Army(shipped_library(), ScenarioRules(), Side.SOVIET, 1000)
ARMY = EMPTY.plus("rifle_platoon", "sniper", "t34")


@pytest.fixture
def store(folder):
    store = ArmyStore(folder)
    store.save("Mine: №1", ARMY)
    return store


@pytest.fixture
def file(store, folder):  # noqa: ARG001
    (path,) = folder.root.rglob("*.json")
    return path


def test_an_army_is_kept_for_its_own_side(store):
    assert (store.names(Side.SOVIET), store.names(Side.GERMAN)) == (["Mine: №1"], [])
    assert store.load("Mine: №1", EMPTY.plus("militia")) == ARMY
    store.delete(Side.SOVIET, "Mine: №1")
    assert store.names(Side.SOVIET) == []


def test_it_loads_after_a_windows_editor_has_saved_it(store, file):
    file.write_bytes(codecs.BOM_UTF8 + file.read_bytes().replace(b"\n", b"\r\n"))
    assert store.load("Mine: №1", EMPTY) == ARMY


def test_a_file_copied_in_by_hand_loads_under_its_own_name(store, file):
    file.rename(file.with_name("100%  mine.json"))
    assert store.load(*store.names(Side.SOVIET), EMPTY) == ARMY


def test_an_army_that_breaks_a_limit_of_the_battle_says_why(store):
    with pytest.raises(SaveError, match=r"does not fit this battle.*heavy"):
        store.load("Mine: №1", replace(EMPTY, terms=ScenarioRules(max_heavy=0)))


def test_an_army_that_costs_too_much_opens_whole_and_loses_only_what_is_removed(store):
    army = store.load("Mine: №1", replace(EMPTY, budget=50))
    assert (army.items, army.budget, army.is_over_budget) == (ARMY.items, 50, True)
    assert army.without(1) == replace(army, items=("rifle_platoon", "t34"))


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
def test_a_bad_army_file_is_explained(store, file, old, new, why):
    file.write_bytes(file.read_bytes().replace(old, new))
    with pytest.raises(SaveError, match=why):
        store.load("Mine: №1", EMPTY)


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
def test_an_army_as_people_type_it_loads_like_a_clean_one(store, file, changes):
    file.write_text(json.dumps(json.loads(file.read_bytes()) | changes))
    assert store.load("Mine: №1", EMPTY) == ARMY


def test_the_items_alone_are_enough(store, file):
    file.write_text(json.dumps({"Items": ARMY.items}))
    assert store.load("Mine: №1", EMPTY) == ARMY


@pytest.mark.parametrize("side", Side)
def test_every_item_is_known_by_its_name_on_screen(store, folder, side):
    empty = Army(shipped_library(), ScenarioRules(rules=("occult",)), side, 1000)
    platoon = next(iter(empty.catalogue))  # Support needs its slots, and gear its men.
    file = folder.root / "armies" / side / "typed.json"
    file.parent.mkdir(exist_ok=True)
    for name in empty.catalogue:
        file.write_text(json.dumps({"items": [platoon, item_name(side, name).upper()]}))
        assert store.load("typed", empty).items == (platoon, name)


def test_saving_under_a_name_in_another_case_replaces_as_the_prompt_says(store):
    store.save("MINE: №1", EMPTY.plus("militia"))
    assert [store.load(name, EMPTY).items for name in store.names(Side.SOVIET)] == [("militia",)]
