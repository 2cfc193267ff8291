from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from game.workshop import WorkshopError, archives
from game.workshop.library import MapLibrary


def zipped(path, files):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def files_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())


def test_a_zip_is_unpacked_inside_a_new_folder_without_what_macos_adds(tmp_path):
    files = {"канал/a.tmx": "map", "__MACOSX/канал/._a.tmx": "", "../outside.txt": ""}
    archive, library = zipped(tmp_path / "canal.zip", files), MapLibrary(tmp_path / "user")
    assert [library.add_zip(archive).name for _ in range(2)] == ["canal", "canal_2"]
    assert files_in(library.folder) == [
        f"{top}/{name}" for top in ("canal", "canal_2") for name in ("outside.txt", "канал/a.tmx")
    ]


@pytest.mark.parametrize(
    ("files", "spoil", "cause"),
    [
        ({"notes.txt": ""}, bytes, "no .tmx or .tmj map"),
        ({"a.tmx": " " * 2**21}, bytes, "more than 2000 files or 1 MB"),
        ({"a.tmx": "map"}, lambda data: data[:40], "cannot be unpacked"),
        ({"a.tmx": "map", "a.tmx/b.tmx": "map"}, bytes, "cannot be unpacked"),
    ],
)
def test_a_zip_that_will_not_do_says_why_and_leaves_nothing(tmp_path, monkeypatch, files, spoil, cause):
    monkeypatch.setattr(archives, "MOST_MEGABYTES", 1)
    archive, library = zipped(tmp_path / "canal.zip", files), MapLibrary(tmp_path / "user")
    archive.write_bytes(spoil(archive.read_bytes()))
    with pytest.raises(WorkshopError, match=cause):
        library.add_zip(archive)
    assert not (library.folder / "canal").exists()
