"""Opens a file that was chosen or dropped on the window."""

from pathlib import Path

from game.saves.envelope import looks_like_a_save
from game.text import say
from game.tiled import MapError, battles_in, check_map
from game.tiled.folders import is_zip
from game.ui.navigation import AppNavigator
from game.ui.screens.maps.dialogs import FaultList, LocateTiledDialog
from game.workshop.library import MapLibrary


def open_file(app: AppNavigator, path: Path) -> None:
    """Open a save, a map, a Tiled project, a folder or a zip."""
    if isinstance(dialog := app.window.top, LocateTiledDialog):
        dialog.set_path(str(path))
    elif is_zip(path):
        _open_zip(app, path)
    elif looks_like_a_save(path):
        app.load(path)
    else:
        _open_battle(app, path)


def open_map(app: AppNavigator, path: Path, part: int | None = None) -> None:
    """Go to a map's set-up screen, or list its faults."""
    report = check_map(path)
    if report.counts:
        MapLibrary().remember(path)
    if report.ok:
        app.set_up(str(path.absolute()), part)
    else:
        app.window.push(FaultList(app.window, path, report.faults))


def _open_zip(app: AppNavigator, path: Path) -> None:
    try:
        folder = MapLibrary().add_zip(path)
    except MapError as error:
        app.window.push(FaultList(app.window, path, error.faults))
    else:
        _open_battle(app, folder)
        app.window.toast(say("workshop.zip.unpacked", name=path.name))


def _open_battle(app: AppNavigator, path: Path) -> None:
    """Open a map or a folder's one battle. A folder with several goes to the list of maps, with those at its head."""
    battles = battles_in(path) or [path]
    if len(battles) == 1:
        open_map(app, battles[0])
        return
    for battle in reversed(battles):
        MapLibrary().remember(battle)
    app.show_own_maps()
    app.window.toast(say("workshop.own.several", name=path.name, count=len(battles)))
