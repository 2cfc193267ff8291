"""Opens a file that was chosen or dropped on the window."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from game.saves.envelope import looks_like_a_save
from game.tiled import check_map
from game.ui.screens.maps.faults import FaultList
from game.workshop.shelf import MapShelf, first_map_in

if TYPE_CHECKING:
    from game.ui.app import App


def open_file(app: "App", path: Path) -> None:
    """A save, a map, or a Tiled project or its folder."""
    if looks_like_a_save(path):
        app.load(path)
    elif os.path.isdir(path) or path.suffix == ".tiled-project":  # noqa: PTH112 (Path.is_dir can raise)
        open_map(app, first_map_in(path.parent if path.suffix == ".tiled-project" else path) or path)
    else:
        open_map(app, path)


def open_map(app: "App", path: Path) -> None:
    report = check_map(path)
    if report.counts:
        MapShelf().remember(path)
    if report.ok:
        app.set_up(str(path.absolute()))
    else:
        app.window.push(FaultList(app.window, path, report.faults))
