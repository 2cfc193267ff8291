"""One real window for all the tests of the interface: on the display if there is one, and otherwise headless."""

import os
import sys

import pytest

if sys.platform == "linux" and not os.environ.get("DISPLAY"):
    os.environ["ARCADE_HEADLESS"] = "1"
os.environ["PYGLET_AUDIO"] = "silent"

FOLDER_VARIABLES = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA")


@pytest.fixture(scope="session")
def shared_window(tmp_path_factory):
    from tests.ui.driver import open_window

    window = open_window(tmp_path_factory.mktemp("settings") / "settings.json")
    yield window
    window.close()


@pytest.fixture
def user_folders(tmp_path, monkeypatch):
    for variable in FOLDER_VARIABLES:
        monkeypatch.setenv(variable, str(tmp_path / "user"))
    return tmp_path / "user"


@pytest.fixture
def ui(shared_window, user_folders):  # noqa: ARG001
    """A driver for an empty 1280 by 720 window with the usual settings."""
    from tests.ui.driver import Driver

    driver = Driver(shared_window)
    driver.reset()
    yield driver
    shared_window.show()


@pytest.fixture
def app(ui, tmp_path, monkeypatch):
    """The whole program at its main menu, with no saves. Whatever is clicked, it can host only on loopback."""
    from game.saves import SaveFolder
    from game.ui.app import App

    monkeypatch.setattr("game.ui.network.host.local_addresses", list)
    app = App(ui.window, SaveFolder(tmp_path / "saves"))
    app.show_menu()
    yield app
    app.end_game()
