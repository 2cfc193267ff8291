"""Random battles, the player's own maps, dropped files and `--watch`."""

import shutil

import pytest
from PIL import Image

from game.match import Players
from game.match.hot_reload import HotReload
from game.resources import MAPS
from game.ui.battle import BattleScreen
from game.ui.screens.maps import dialogs, own_maps, random_battle
from game.ui.screens.maps.dialogs import FaultList
from game.workshop.library import MapLibrary
from game.workshop.project import TiledNotFound
from tests.tiled.sketch import battle
from tests.ui.screens.games import recruited


@pytest.fixture(autouse=True)
def _known_map(monkeypatch):
    monkeypatch.setattr(random_battle, "any_seed", lambda: 3)


@pytest.fixture
def mill(tmp_path):
    return battle().set(title="The {Mill}").write(tmp_path, "mill.tmx")


def test_a_random_battle_is_shown_kept_and_played(ui, app):
    ui.click("random")
    ui.click("number")
    ui.press("Ctrl+Backspace")
    ui.type("4")
    ui.click("mission.hunt")
    ui.click("attacker.german")
    ui.click("district.factory")
    ui.click("keep")
    assert ui.shows("The Germans have 6 turns to kill a colonel")
    assert ui.shows("(no. 4)")
    assert [path.name for path in MapLibrary().maps()] == ["random_4.tmx"]
    ui.click("onward")
    ui.click("onward")
    assert app.flow.title.endswith("(no. 4)")


def test_own_maps_shows_a_campaign_once_and_says_where_maps_go(ui, app):
    folder = MapLibrary().folder
    shutil.copytree(MAPS / "tiles", folder / "tiles")
    for part in MAPS.glob("rattenkrieg*.tmx"):
        shutil.copy(part, folder)
    (folder / "broken.tmx").write_text("<map")
    ui.click("own_maps")
    assert ui.texts().count("Campaign: Rattenkrieg") == 1
    assert ui.shows(str(folder))
    assert len(ui.screen.battles) == 3
    ui.click(f"battle.{folder / 'rattenkrieg.tmx'}.1")
    for button in ("alone", "Start"):
        ui.click(button)
    assert "Part 2" in app.flow.title
    app.show_menu()
    ui.click("own_maps")
    ui.click(f"battle.{folder / 'broken.tmx'}")
    assert ui.shows("broken.tmx: error")
    ui.click("onward")
    assert isinstance(ui.screen, FaultList)


@pytest.mark.usefixtures("app")
def test_a_new_map_is_listed_and_handed_to_tiled(ui, monkeypatch):
    monkeypatch.setattr(own_maps, "open_in_tiled", (opened := []).append)
    ui.click("own_maps")
    ui.click("new_map")
    assert ui.shows("My battle")
    assert opened == MapLibrary().maps() != []


@pytest.mark.parametrize("whole_folder", [False, True])
def test_a_dropped_map_is_set_up_and_remembered(ui, app, mill, whole_folder):
    app.open_dropped(0, 0, [str(mill.parent if whole_folder else mill)])
    assert ui.shows("The {Mill}")
    ui.click("onward")
    assert app.flow.title == "The {Mill}"
    assert MapLibrary().maps() == [mill]


def test_a_dropped_zip_is_unpacked_among_the_maps_and_set_up(ui, app, mill, tmp_path_factory):
    archive = shutil.make_archive(tmp_path_factory.mktemp("sent") / "mill", "zip", mill.parent, mill.name)
    app.open_dropped(0, 0, [archive])
    assert ui.shows("The {Mill}")
    assert MapLibrary().maps() == [MapLibrary().folder / "mill" / mill.name]


def test_a_dropped_folder_of_several_battles_lists_them(ui, app, mill):
    other = battle().set(title="The Yard").write(mill.parent, "yard.tmx")
    app.open_dropped(0, 0, [str(mill.parent)])
    ui.settle()
    assert {battle.source for battle in ui.screen.battles} == {str(mill), str(other)}
    assert ui.shows("The Yard")


def test_when_tiled_is_not_found_it_can_be_dropped_on_the_window(ui, app, mill, monkeypatch):
    told, opened = [], []

    def open_in_tiled(path):
        if not told:
            raise TiledNotFound("Tiled was not found.")
        opened.append(path)

    monkeypatch.setattr(own_maps, "open_in_tiled", open_in_tiled)
    monkeypatch.setattr(dialogs, "remember_tiled", told.append)
    MapLibrary().remember(mill)
    ui.click("own_maps")
    ui.click("edit")
    app.open_dropped(0, 0, ["Tiled.app"])
    ui.click("use_tiled")
    assert (told, opened) == (["Tiled.app"], [mill])


def test_a_typed_path_that_is_not_tiled_is_refused_in_the_dialog(ui, app, tmp_path):
    app.window.push(dialogs.LocateTiledDialog(app.window, "", pytest.fail))
    ui.click("tiled_path")
    ui.type(str(tmp_path))
    ui.press("Enter")
    ui.type("\r")
    assert ui.shows("There is no program at")


def test_a_dropped_save_goes_on_and_anything_else_is_refused(ui, app, tmp_path):
    recruited().save(save := tmp_path / "from a friend")
    app.open_dropped(0, 0, [str(save)])
    assert app.flow.match.view().phase == "deploy"
    app.open_dropped(0, 0, [str(MAPS / "tiles/rattenkrieg.png")])
    assert ui.shows("rattenkrieg.png cannot be played")
    assert MapLibrary().maps() == []


@pytest.mark.parametrize("text_size", [100, 200])
def test_nothing_is_clipped(ui, app, mill, text_size):
    ui.resize(1024, 640)
    ui.window.change_settings(text_size=text_size)
    MapLibrary().remember(mill)
    for show in (app.show_own_maps, app.show_random_battle, lambda: app.open_dropped(0, 0, [str(mill) * 5])):
        show()
        ui.settle()
        assert not ui.clipped()


def saved(app):
    app.reloader.look()
    app.reloader.look()


def test_watching_reloads_content_and_its_pictures(app, mill):
    (content := mill.with_name("own.toml")).write_text("[units.rifle]\npicture = 'rifle.png'")
    app.play_with_hot_reload(HotReload(battle().set(content="own.toml").write(mill.parent, mill.name), Players()))
    Image.new("RGB", (9, 9)).save(mill.with_name("rifle.png"))
    saved(app)
    assert app.flow.match.view().library.kinds["rifle"].picture
    content.write_text("[units.rifle]\nmove = 9")
    saved(app)
    assert app.flow.match.view().units["s1"].move == 9


def test_watching_begins_again_where_the_player_was_looking_and_outlives_a_bad_save(ui, app, mill):
    app.play_with_hot_reload(HotReload(mill, Players()))
    ui.draw()
    ui.screen.camera.show_level(1)
    ui.screen.camera.zoom(1)
    first, looking = app.flow.match, ui.screen.camera.viewport
    for half in ("<map", "<map><gro"):
        mill.write_text(half)
        saved(app)
    assert [type(screen) for screen in ui.window.screens] == [BattleScreen, FaultList]
    assert app.flow.match is first

    battle().set(title="Mended").write(mill.parent, mill.name)
    saved(app)
    ui.settle()
    ui.draw()
    assert [type(screen) for screen in ui.window.screens] == [BattleScreen]
    assert (app.flow.title, ui.screen.camera.viewport) == ("Mended", looking)
    assert app.flow.autosaver is None
    app.show_menu()
    assert app.reloader is None
