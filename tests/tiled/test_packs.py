import unicodedata
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

from game import Game
from game.tiled import MapError, check_map, limits, load_scenario
from game.workshop.library import MapLibrary
from tests.tiled.sketch import battle


def zipped(path, files, method=ZIP_DEFLATED):
    with ZipFile(path, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def tmx(folder, sketch):
    return sketch.write(folder, "scratch").read_bytes()


def codes(path):
    return [fault.code for fault in check_map(path).faults]


@pytest.mark.parametrize(
    ("word", "encoded"),
    [
        ("Бой", "Бой".encode("cp866")),
        ("Straße", "Straße".encode("cp850")),
        ("Бой", unicodedata.normalize("NFD", "Бой").encode()),
        ("Бойv2", "Бойv2".encode("cp866")),
        ("Two", b"TWO"),
    ],
    ids=["Russian Explorer", "German Explorer", "Finder", "two scripts", "another case"],
)
def test_a_zip_that_a_person_made_begins_at_the_part_that_no_other_leads_to(tmp_path, word, encoded):
    stand_in = "#" * len(encoded)
    files = {
        f"canal\\{stand_in}.tmx": tmx(tmp_path, battle().set(title="two")),
        "canal/start.tmx": tmx(tmp_path, battle().set(title="one", next_if_draw=f"{word}.tmx")),
        "__MACOSX/canal/._start.tmx": "",
    }
    archive = zipped(tmp_path / "Canal.ZIP", files)
    archive.write_bytes(archive.read_bytes().replace(f"{stand_in}.tmx".encode(), encoded + b".tmx"))
    assert [part.terms.title for part in Game.new(archive).state.setup.scenario.parts] == ["one", "two"]


def test_a_fault_names_the_zip_and_not_a_temporary_folder(tmp_path):
    archive = zipped(tmp_path / "canal.zip", {"a.tmx": tmx(tmp_path, battle().set(next="b.tmx"))})
    (fault,) = check_map(archive).faults
    assert str(archive / "b.tmx") in fault.problem


def link():
    entry = ZipInfo("b.tmx")
    entry.external_attr = 0o120777 << 16
    return entry


@pytest.mark.parametrize(
    ("files", "code"),
    [
        ({"notes.txt": ""}, "pack_without_map"),
        ({"a.tmx": " " * 2**21}, "pack_too_large"),
        ({f"{number}.tmx": "" for number in range(limits.PACK_FILES + 1)}, "pack_too_large"),
        ({"a.tmx": "map", "a.tmx/b.tmx": "map"}, "pack_damaged"),
        *(({"a.tmx": "", name: ""}, "pack_entry_outside") for name in ("../b", "a\\..\\..\\b", "/b", "C:b", link())),
    ],
)
def test_a_zip_that_will_not_do_says_why_and_leaves_nothing(tmp_path, monkeypatch, files, code):
    monkeypatch.setattr(limits, "PACK_MEGABYTES", 1)
    archive, library = zipped(tmp_path / "canal.zip", files), MapLibrary(tmp_path / "user")
    with pytest.raises(MapError) as refusal:
        library.add_zip(archive)
    assert [fault.code for fault in refusal.value.faults] == codes(archive) == [code]
    assert not list(library.folder.glob("*"))


def test_a_cut_zip_and_a_compression_with_no_bound_are_refused(tmp_path):
    archive = zipped(tmp_path / "a.zip", {"a.tmx": "map"}, ZIP_BZIP2)
    assert codes(archive) == ["pack_compression"]
    archive.write_bytes(archive.read_bytes()[:40])
    assert codes(archive) == ["pack_damaged"]


@pytest.mark.parametrize("way", ["next", "content", "picture", "tileset", "template", "image"])
@pytest.mark.parametrize("absolute", [False, True])
def test_nothing_in_a_zip_names_a_file_outside_it_even_once_it_is_among_the_maps(tmp_path, way, absolute):
    library, sketch, files = MapLibrary(tmp_path), battle(), {}
    library.folder.mkdir()
    outside = str(battle().write(library.folder, "private.tmx")) if absolute else "../private.tmx"
    if way == "picture":
        files["own.toml"] = f"[units.rifle]\npicture = '{outside}'"
        sketch.set(content="own.toml")
    elif way in ("next", "content"):
        sketch.set(**{way: outside})
    inserted = {
        "tileset": f'<tileset firstgid="900" source="{outside}"/>',
        "template": f'<objectgroup><object id="99" template="{outside}"/></objectgroup>',
        "image": f'<imagelayer><image source="{outside}"/></imagelayer>',
    }
    files["a.tmx"] = tmx(tmp_path, sketch).decode().replace("</map>", inserted.get(way, "") + "</map>")
    archive = zipped(tmp_path / "canal.zip", files)
    assert codes(archive) == codes(library.add_zip(archive)) == ["outside_pack"]


def test_a_project_outside_an_unpacked_zip_is_not_its_project(tmp_path):
    library, archive = MapLibrary(tmp_path), zipped(tmp_path / "canal.zip", {"a.tmx": tmx(tmp_path, battle())})
    folders = [library.add_zip(archive) for _ in range(2)]
    (library.folder / "mine.tiled-project").write_text('{"folders": ["."], "objectTypesFile": "gone.xml"}')
    assert [folder.name for folder in folders] == ["canal", "canal_2"]
    assert load_scenario(folders[0]) == load_scenario(archive)
