"""Folders, projects and archives, given where a map is wanted."""

import pytest

from game.tiled import check_map, load_scenario
from tests.tiled.sketch import battle

APPLE_DOUBLE = b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X        \x00\x00"


def codes(path):
    return [fault.code for fault in check_map(path).faults]


@pytest.mark.parametrize("given", ["outer", "outer/canal", "outer/canal/canal.tiled-project"])
def test_a_folder_or_a_project_opens_at_its_first_part_whatever_macos_has_left_there(tmp_path, given):
    (folder := tmp_path / "outer" / "canal").mkdir(parents=True)
    battle().set(title="two").write(folder, "assault.tmx")
    battle().set(title="one", next="assault.tmx").write(folder, "canal.tmx")
    (folder / "canal.tiled-project").write_text("{}")
    for name in ("._canal.tmx", "._canal.tiled-project", "../._canal.tmx"):
        (folder / name).write_bytes(APPLE_DOUBLE)
    scenario = load_scenario(tmp_path / given)
    assert (scenario.terms.title, scenario.following(None).terms.title) == ("one", "two")


def test_a_folder_with_no_battle_or_several_says_so(tmp_path):
    assert codes(tmp_path) == ["no_map_in_folder"]
    for name in ("mill.tmx", "canal.tmx"):
        battle().write(tmp_path, name)
    (fault,) = check_map(tmp_path).faults
    assert fault.problem.endswith("more than one battle: canal.tmx, mill.tmx.")


def test_a_folder_whose_parts_loop_says_so(tmp_path):
    battle().set(next="b.tmx").write(tmp_path, "a.tmx")
    battle().set(next="a.tmx").write(tmp_path, "b.tmx")
    assert codes(tmp_path) == ["next_loop"]


@pytest.mark.parametrize(
    ("name", "code"), [("canal.7Z", "archive"), ("canal.7z", "archive"), ("._a.tmx", "mac_metadata")]
)
def test_a_file_that_is_plainly_something_else_is_not_called_damaged(tmp_path, name, code):
    (tmp_path / name).write_bytes(APPLE_DOUBLE)
    assert codes(tmp_path / name) == [code]


def test_a_map_whose_name_looks_like_something_else_still_opens(tmp_path):
    assert [codes(battle().write(tmp_path, name)) for name in ("._map.tmx", "map.gz")] == [[], []]
