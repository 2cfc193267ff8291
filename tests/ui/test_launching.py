"""Starting up, and going wrong."""

import os
import subprocess
import sys

import pytest

from game.match import LocalMatch
from game.ui.crash import CrashScreen
from game.ui.screens.title import TitleScreen
from tests.ui.screens.games import hot_seat

NO_LIBGL = """
import pyglet.lib
def missing(*names, **_): raise ImportError(f'Library "{names[0]}" not found.')
pyglet.lib.load_library = missing
"""
NO_XRENDER = """
import pyglet.lib
load = pyglet.lib.load_library
def missing(*names, **how):
    if "Xrender" in names: raise ImportError('Library "Xrender" not found.')
    return load(*names, **how)
pyglet.lib.load_library = missing
"""
OLD_GRAPHICS = """
import arcade, pyglet
def refuse(*_, **__): raise pyglet.gl.ContextException("Could not create GL context")
pyglet.display.get_display = refuse
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the faults are staged as Linux has them")
@pytest.mark.usefixtures("user_folders")
@pytest.mark.parametrize(
    ("fault", "message"),
    [("", "no display"), (NO_LIBGL, "install libgl1"), (NO_XRENDER, "libxrender1"), (OLD_GRAPHICS, "OpenGL 3.3")],
    ids=["display", "libGL", "Xrender", "graphics"],
)
def test_a_machine_that_cannot_show_the_game_gets_one_plain_line(fault, message):
    script = fault + "from game.ui import launch, NoWindow\ntry: launch()\nexcept NoWindow as why: exit(str(why))"
    bare = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "ARCADE_HEADLESS")}
    run = subprocess.run([sys.executable, "-c", script], env=bare, capture_output=True, text=True, timeout=60)
    (line,) = run.stderr.splitlines()
    assert message in line


def test_an_unexpected_error_saves_the_game_and_says_where(ui, app, capsys):
    match = hot_seat()
    app.play(match)

    def fail():
        match.play("buy militia")
        raise ZeroDivisionError("staged")

    app.survive(fail)
    (report,) = app.folder.reports.iterdir()
    save = app.latest_game().path
    assert "ZeroDivisionError: staged" in report.read_text()
    assert LocalMatch.load(save).view(match.to_act).army.items == ("militia",)
    assert isinstance(ui.screen, CrashScreen)
    assert ui.shows(str(save))
    assert ui.shows(str(report))
    assert "Traceback" not in capsys.readouterr().err
    ui.press("Enter")
    assert isinstance(ui.screen, TitleScreen)


def test_a_second_error_before_the_first_is_dismissed_ends_the_program(app):
    app.survive(lambda: 1 / 0)
    with pytest.raises(SystemExit, match="report"):
        app.survive(lambda: 1 / 0)
