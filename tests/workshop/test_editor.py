import subprocess
import sysconfig

import pytest

from game.workshop import WorkshopError
from game.workshop.project import TiledNotFound, editor, open_in_tiled, remember_tiled

EXE = sysconfig.get_config_var("EXE") or ""


@pytest.fixture
def started(tmp_path, monkeypatch):
    """The programs that were started, on a computer where Tiled is in no usual place."""
    programs = []
    monkeypatch.setenv("PATH", str(tmp_path / "nothing"))
    monkeypatch.setattr(editor, "_USUAL_FOLDERS", ())
    monkeypatch.setattr(editor, "user_config_path", lambda *_, **__: tmp_path / "config")
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: programs.append(command[0]))
    (tmp_path / "canal.tiled-project").touch()
    return programs


@pytest.mark.parametrize(
    ("program", "typed"),
    [("Мои/Editor", '"{}/Мои/Editor" '), ("bin/tiled", "{}/bin"), ("T.app/Contents/MacOS/Tiled", "{}/T.app")],
)
def test_it_can_be_told_where_tiled_is_and_remembers(tmp_path, started, program, typed):
    with pytest.raises(TiledNotFound):
        open_in_tiled(tmp_path)
    path = tmp_path / (program + EXE)
    path.parent.mkdir(parents=True)
    path.touch(0o755)
    remember_tiled(typed.format(tmp_path))
    open_in_tiled(tmp_path)
    assert [path.samefile(each) for each in started] == [True]


@pytest.mark.usefixtures("started")
@pytest.mark.parametrize("name", ["", "gone", "canal.tiled-project"])
def test_what_is_no_program_is_refused(tmp_path, name):
    with pytest.raises(WorkshopError, match="There is no program at"):
        remember_tiled(str(tmp_path / name))
