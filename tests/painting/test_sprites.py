from dataclasses import replace
from xml.etree import ElementTree

import pytest

from game.content.library import shipped_library
from game.content.sides import Side
from game.painting import backdrop, counter, sprite, sprite_path
from game.resources import MAPS
from game.scenario.looks import LOOKS
from game.scenario.scenario import WorkKind


def test_every_kind_has_a_counter_of_its_own_on_each_side():
    kinds = [*shipped_library().kinds.values(), None]
    assert len({counter(side, kind).tobytes() for side in Side for kind in kinds}) == 2 * len(kinds)


def test_a_kind_with_no_picture_borrows_one():
    kinds = shipped_library().kinds
    tiger, cook = replace(kinds["car"], name="tiger", looks_like="tank"), replace(kinds["smg"], name="cook")
    assert counter(Side.GERMAN, tiger) == counter(Side.GERMAN, kinds["tank"])
    assert counter(Side.SOVIET, cook) == counter(Side.SOVIET, kinds["rifle"])


def test_the_sides_differ_in_shape_and_not_only_in_colour():
    near_a_corner = (32, 32)
    assert counter(Side.GERMAN, None).getpixel(near_a_corner)[3] > 250
    assert counter(Side.SOVIET, None).getpixel(near_a_corner)[3] < 30


def test_every_card_has_an_illustration_of_its_own_and_a_new_card_gets_one_too():
    assert all(sprite_path(f"card_{card}").stem == f"card_{card}" for card in shipped_library().cards)
    assert sprite("card_not_yet_drawn").size == sprite("card_smoke").size


@pytest.mark.parametrize("name", ["title", "briefing_street", "briefing_sewer", "briefing_river", "curtain"])
def test_backdrops_fill_a_screen(name):
    assert backdrop(name).size == (1920, 1080)


def test_every_field_work_has_a_sprite_of_its_own():
    assert len({sprite(f"work_{kind}").tobytes() for kind in WorkKind}) == len(WorkKind)


def test_the_tileset_lists_every_look_with_its_terrain():
    tiles = ElementTree.parse(MAPS / "tiles" / "rattenkrieg.tsx").findall("tile")
    listed = [(int(tile.get("id")), tile.find(".//property").get("value"), tile.get("type")) for tile in tiles]
    assert listed == [(index, look, terrain) for index, (look, (_, terrain)) in enumerate(LOOKS.items())]


def test_tile_ids_that_maps_rely_on_have_not_moved():
    assert [list(LOOKS).index(look) for look in ("cobbles", "water", "fountain_statue", "railway")] == [0, 12, 23, 47]
