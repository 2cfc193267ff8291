"""A save carries its map's own pictures."""

import json
import shutil
from base64 import b64encode
from pathlib import Path
from xml.etree.ElementTree import SubElement

import pytest
from PIL import Image

from game import Game
from game.board.ground import ground_of
from game.painting import paint_level
from game.saves.envelope import as_json, with_checksum
from game.saves.reading import read_save
from game.scenario.scenery import Scenery
from game.serialization import converter
from game.tiled import check_map
from tests.tiled.sketch import battle

RED = (255, 0, 0)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "map").mkdir()
    Image.new("RGB", (256, 32), RED).save(tmp_path / "map/sheet.png")
    return tmp_path / "map"


@pytest.fixture
def save(folder, tmp_path):
    """A campaign whose two parts use the same sheet."""
    sketch = battle()
    SubElement(sketch.tileset, "image", source="sheet.png")
    shutil.copy(sketch.write(folder), folder / "second.tmx")
    Game.new(sketch.set(next="second.tmx").write(folder), seed=1).save(tmp_path / "game.save")
    return tmp_path / "game.save"


def scenario_in(save):
    return read_save(save).parts[0].setup.scenario


def first_square(scenario):
    return paint_level(ground_of(scenario.board), scenario.scenery, 0, 16).getpixel((8, 8))


def link_pictures(save, path):
    """Rewrite a save as the first release wrote it."""
    document = json.loads((Path(__file__).parent / "released/0.1.0-retreat.save").read_bytes())
    scenery = {"tiles": [{"terrain": "open", "picture": {"path": str(path), "box": [0, 0, 32, 32]}}]}
    document["game"]["scenarios"][0]["scenery"] = scenery | {"stamps": [{"level": 0, "tile": 0, "left": 0, "top": 0}]}
    text = with_checksum(as_json(document["summary"]), as_json(document["game"]))
    save.write_text(text.replace('"version":2', '"version":1', 1))


def test_every_part_shows_its_pictures_after_the_map_is_deleted(save, folder):
    shutil.rmtree(folder)
    scenario = scenario_in(save)
    assert first_square(scenario) == first_square(scenario.following(None)) == RED


def test_an_image_is_saved_once_and_without_its_path(save, folder):
    assert save.read_bytes().count(b64encode((folder / "sheet.png").read_bytes())) == 1
    assert b"sheet.png" not in save.read_bytes()


def test_the_shipped_art_is_not_saved(tmp_path):
    Game.new("rattenkrieg", seed=1).save(tmp_path / "game.save")
    assert scenario_in(tmp_path / "game.save").scenery.images == ()


def test_a_save_that_has_only_paths_takes_its_pictures_in(save, folder):
    link_pictures(save, folder / "sheet.png")
    Game.load(save).save(save)
    shutil.rmtree(folder)
    assert first_square(scenario_in(save)) == RED


@pytest.mark.parametrize("name", ["gone.png", "second.tmx", "."])
def test_a_path_to_anything_but_an_image_takes_nothing_in(save, folder, name):
    link_pictures(save, folder / name)
    scenery = scenario_in(save).scenery
    assert scenery.images == ()
    assert [(tile.terrain, tile.picture) for tile in scenery.tiles] == [("open", None)]


def test_the_converter_refuses_a_picture_that_names_a_file(folder):
    with pytest.raises(Exception, match=r"path|image"):
        converter().structure({"tiles": [{"picture": {"path": str(folder / "sheet.png")}}]}, Scenery)


def test_a_campaign_whose_pictures_would_not_fit_in_a_save_is_refused(save, folder, monkeypatch):
    monkeypatch.setattr("game.tiled.save_size.CAMPAIGN_MEGABYTES", (folder / "sheet.png").stat().st_size / 2**20)
    assert check_map(save.parent / "map/map.tmx").ok
    Image.new("RGB", (256, 32)).save(folder / "other.png")
    second = folder / "second.tmx"
    second.write_text(second.read_text().replace("sheet.png", "other.png"))
    assert [fault.code for fault in check_map(folder / "map.tmx").errors] == ["campaign_pictures"]
