"""The screen that lists the player's own maps and campaigns."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.text import say
from game.tiled import MapError, battles_in, preview_map
from game.tiled.folders import is_zip
from game.ui.kit import Button, Clickable, Column, Dialog, Divider, Label, Panel, Row, Scroll, Widget, theme
from game.ui.navigation import AppNavigator
from game.ui.screens.maps.dialogs import LocateTiledDialog
from game.ui.screens.maps.opening import open_map
from game.ui.screens.page import Page
from game.workshop import WorkshopError
from game.workshop.library import MapLibrary
from game.workshop.project import TiledNotFound, new_project, open_in_tiled


class _Entry(NamedTuple):
    """What the list shows of one map."""

    title: str
    about: str
    playable: bool
    later_parts: tuple[Path, ...] = ()


class OwnMapsScreen(Page):
    """Lists the player's maps, to play or to edit in Tiled."""

    def __init__(self, app: AppNavigator) -> None:
        super().__init__(app.window)
        self._app, self._library = app, MapLibrary()
        self._paths: list[Path] = []
        self._entries: dict[Path, _Entry] = {}

    def entered(self) -> None:
        self._paths, self._entries = self._library.maps(), {}

    def tick(self, seconds: float) -> bool:  # noqa: ARG002
        """Read one map a frame, so that a long list does not hold the window up."""
        unread = next((path for path in self._paths if path not in self._entries), None)
        if unread:
            self._entries[unread] = _read(unread)
            self.refresh()
        return unread is not None

    def build(self) -> Widget:
        later = {path for entry in self._entries.values() for path in entry.later_parts}
        rows = [self._row(path) for path in self._paths if path not in later]
        content = Scroll(
            *rows or [Label(say("workshop.own.empty"), theme.PROSE, align="centre")],
            Divider(),
            Label(say("workshop.own.where"), colour=theme.DIM),
            Label(str(self._library.folder), theme.STRONG),
            Label(say("workshop.own.drop"), colour=theme.DIM),
            id="own_maps",
            grow=1,
        )
        new = Button(say("workshop.own.new"), self._new_map, tip=say("workshop.own.new_tip"), id="new_map")
        body = Panel(content, look=theme.GLASS, pad=16)
        return self.framed(say("ui.home.own_maps"), body, buttons=[*self.back(), new], width=860)

    def _row(self, path: Path) -> Widget:
        entry = self._entries.get(path, _Entry(path.stem, say("workshop.own.reading"), playable=True))
        content = Column(
            Label(entry.title, theme.HEADING._replace(size=18)),
            Label(entry.about, theme.SMALL, colour=theme.TEXT if entry.playable else theme.DANGER),
            Label(str(path), theme.NOTE),
            gap=3,
        )
        return Row(
            Clickable(content, partial(open_map, self._app, path), pad=(12, 9), grow=1, id=f"open.{path}"),
            Button(say("workshop.own.edit"), partial(self._edit, path), id=f"edit.{path}"),
        )

    def _new_map(self) -> None:
        try:
            path = new_project(self._library.free_folder(say("workshop.own.new_name")))
        except WorkshopError as error:
            self.window.push(Dialog(self.window, say("workshop.own.not_made"), str(error)))
        else:
            self._library.remember(path)
            self.entered()
            self._edit(path)

    def _edit(self, path: Path) -> None:
        try:
            if is_zip(path):
                folder = self._library.add_zip(path)
                path = next(iter(battles_in(folder)), folder)
                self.entered()
            open_in_tiled(path)
        except TiledNotFound as error:
            self.window.push(LocateTiledDialog(self.window, str(error), partial(self._edit, path)))
        except (WorkshopError, MapError) as error:
            self.window.push(Dialog(self.window, say("workshop.own.not_opened"), str(error)))
        else:
            self.window.toast(say("workshop.own.opening", name=path.name))


def _read(path: Path) -> _Entry:
    report, scenario = preview_map(path)
    title = (scenario and scenario.terms.title) or path.stem
    if scenario is None or not report.ok:
        return _Entry(title, say("workshop.own.faulty", count=len(report.errors)), playable=False)
    grid, later = scenario.board.grid, report.parts[1:]
    size = say(
        "ui.set_up.size", count=len(grid.levels), width=grid.width, height=grid.height, turns=scenario.terms.turns
    )
    return _Entry(title, say("workshop.own.campaign", count=len(later) + 1) if later else size, True, later)
