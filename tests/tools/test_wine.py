import pytest

import run
from tools import wine


def test_everything_that_is_missing_is_named(monkeypatch):
    monkeypatch.setattr(wine.shutil, "which", lambda program: program == "ld")
    with pytest.raises(run.SetupError, match=r"(?s)wine64.*micromamba") as refusal:
        wine.check_tools()
    assert "binutils" not in str(refusal.value)


def test_only_the_libraries_are_installed_again_when_a_dependency_is_added(monkeypatch, tmp_path):
    made = []

    def make(folder):
        folder.mkdir()
        made.append(folder.name)

    for step in ("install_python", "install_libraries", "make_prefix"):
        monkeypatch.setattr(wine, step, make)
    monkeypatch.setattr(wine, "check_tools", lambda: None)
    wine.set_up(tmp_path)
    wine.set_up(tmp_path)
    assert made == ["python", "libraries", "prefix"]

    changed = tmp_path / "pyproject.toml"
    text = run.PROJECT_FILE.read_text("utf-8")
    changed.write_text(text.replace("dependencies = [", "dependencies = [\"new; os_name == 'nt'\","), "utf-8")
    monkeypatch.setattr(run, "PROJECT_FILE", changed)
    wine.set_up(tmp_path)
    assert made[3:] == ["libraries"]
    assert "new" in wine.libraries()


def test_an_interrupted_step_is_begun_afresh(tmp_path):
    def half(folder):
        (folder / "half").mkdir(parents=True)
        raise run.SetupError

    with pytest.raises(run.SetupError):
        wine.keep_current(tmp_path / "step", "recipe", half)
    wine.keep_current(tmp_path / "step", "recipe", lambda folder: (folder / "whole").mkdir(parents=True))
    assert [path.name for path in (tmp_path / "step").iterdir()] == ["whole"]
