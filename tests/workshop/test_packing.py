from xml.etree.ElementTree import parse
from zipfile import ZipFile

import pytest
from PIL import Image

from game.tiled import MapError, check_map, load_scenario
from game.workshop.packing import write_pack
from game.workshop.project import new_project
from tests.tiled.sketch import battle


def test_a_project_with_the_example_content_is_the_same_battle_from_its_pack(tmp_path):
    path, pack = new_project(tmp_path / "канал"), tmp_path / "pack.zip"
    tree = parse(path)
    tree.find("properties/property[@name='content']").set("value", "example_content.toml")
    tree.write(path, "utf-8")
    (path.parent / "diary.txt").write_text("private")
    write_pack(path.parent, pack)
    assert check_map(pack).faults == ()
    assert load_scenario(pack) == load_scenario(path)
    assert "naval_infantry" in load_scenario(pack).library.kinds
    with ZipFile(pack) as zipped:
        assert {"канал.tmx", "канал.tiled-project"} <= set(zipped.namelist())
        assert "diary.txt" not in zipped.namelist()


@pytest.mark.parametrize("name", ["one.tmx", "one.tmj"])
def test_files_from_outside_the_project_are_taken_in_without_their_paths(tmp_path, name):
    project, elsewhere = tmp_path / "project", tmp_path / "secret_place"
    project.mkdir(), elsewhere.mkdir()
    Image.new("RGB", (9, 9), "red").save(picture := tmp_path / "face.png")
    (elsewhere / "own.toml").write_text(f"[units.rifle]\npicture = '{picture}'")
    battle().set(title="two", content="own.toml").write(elsewhere, "two.tmx")
    battle().set(next="..\\secret_place\\two.tmx", content=str(elsewhere / "own.toml")).write(project, name)
    write_pack(project, pack := tmp_path / "pack.zip")
    assert load_scenario(pack).following(None).library.kinds["rifle"].picture
    with ZipFile(pack) as zipped:
        assert not any(b"secret_place" in each.encode() + zipped.read(each) for each in zipped.namelist())


def test_a_faulty_project_leaves_an_earlier_pack_alone(tmp_path):
    (pack := tmp_path / "pack.zip").write_text("earlier")
    with pytest.raises(MapError):
        write_pack(battle().set(next="gone.tmx").write(tmp_path), pack)
    assert pack.read_text() == "earlier"
