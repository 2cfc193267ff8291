import pytest

from game.resources import MAPS
from game.workshop.library import MapLibrary


def touch(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    return path


def test_opened_maps_come_first_and_then_those_in_the_folder(tmp_path):
    library = MapLibrary(tmp_path / "user")
    loose, unzipped = touch(library.folder / "Mill.TMX"), touch(library.folder / "from Ada" / "canal" / "canal.tmj")
    for other in ("notes.txt", "._Mill.TMX", "__MACOSX/canal/._canal.tmj"):
        touch(library.folder / other)
    elsewhere, gone = touch(tmp_path / "вокзал.json"), touch(tmp_path / "gone.tmx")
    for path in (unzipped, gone, elsewhere, MAPS / "outfall.tmx"):
        library.remember(path)
    gone.unlink()
    assert MapLibrary(tmp_path / "user").maps() == [elsewhere, unzipped, loose]


@pytest.mark.parametrize("damage", [b"", b"[1]", b'{"maps": [1]}', b'{"maps": ["a\\u0000"]}', b"\xff"])
def test_a_damaged_list_is_begun_again(tmp_path, damage):
    (tmp_path / "opened_maps.json").write_bytes(damage)
    library, path = MapLibrary(tmp_path), touch(tmp_path / "mill.tmx")
    library.remember(path)
    assert library.maps() == [path]


def test_a_new_project_gets_a_folder_of_its_own(tmp_path):
    library = MapLibrary(tmp_path)
    touch(library.free_folder("mill") / "mill.tmx")
    assert library.free_folder("mill") == library.folder / "mill_2"
