"""The screen that lists the player's own maps and campaigns."""

from functools import partial
from pathlib import Path

from game.scenario.scenario import ScenarioRules
from game.text import say
from game.tiled import MapError, Report, battles_in, preview_map
from game.tiled.folders import is_zip
from game.tiled.listing import Chapter, ListedBattle
from game.ui.kit import Button, Child, Column, Dialog, Divider, Label, Widget, theme
from game.ui.navigation import AppNavigator
from game.ui.screens.book.screen import BookPage
from game.ui.screens.maps.dialogs import LocateTiledDialog
from game.ui.screens.maps.opening import open_map
from game.workshop import WorkshopError
from game.workshop.library import MapLibrary
from game.workshop.project import TiledNotFound, new_project, open_in_tiled

_MOST_ERRORS = 10


class OwnMapsScreen(BookPage):
    """Lists the player's maps as the book lists the built-in ones, to play or to edit in Tiled."""

    def __init__(self, app: AppNavigator) -> None:
        super().__init__(app)
        self._library = MapLibrary()
        self._unread: list[Path] = []
        self._reports: dict[str, Report] = {}
        self._last_chosen: ListedBattle | None = None

    def entered(self) -> None:
        """Read the maps afresh, since they may have been edited meanwhile."""
        self._unread, self._reports = self._library.maps(), {}
        self._last_chosen, self.chosen = self.chosen or self._last_chosen, None
        self.chapters, self.details = [], {}

    def tick(self, seconds: float) -> bool:
        if not self._unread:
            return super().tick(seconds)
        self._read(self._unread.pop(0))
        self.start_fetching()
        self.refresh()
        return True

    def remark(self, battle: ListedBattle) -> Child:
        if errors := self._reports[battle.source].errors:
            return Label(say("workshop.own.faulty", count=len(errors)), theme.SMALL, colour=theme.DANGER)
        return Label(str(Path(*self._path_of(battle).parts[-2:])), theme.NOTE, tip=battle.source)

    def page(self, battle: ListedBattle) -> list[Child]:
        errors = self._reports[battle.source].errors
        if not errors:
            return super().page(battle)
        lines = [Label(str(error), colour=theme.INK) for error in errors[:_MOST_ERRORS]]
        return [
            Label(say("workshop.faults.title", name=Path(battle.source).name), theme.HEADING, colour=theme.INK),
            *lines,
        ]

    def open(self, battle: ListedBattle, *, alone: bool) -> None:
        open_map(self.app, Path(battle.source), battle.part if alone else None)

    def build(self) -> Widget:
        status = "reading" if self._unread else None if self.chapters else "empty"
        notes = Column(
            Label(say(f"workshop.own.{status}"), theme.PROSE, align="centre") if status else None,
            Divider(),
            Label(say("workshop.own.where"), colour=theme.DIM),
            Label(str(self._library.folder), theme.STRONG),
            Label(say("workshop.own.drop"), colour=theme.DIM),
            pad=8,
        )
        back, spacer = self.back()
        new = Button(say("workshop.own.new"), self._new_map, tip=say("workshop.own.new_tip"), id="new_map")
        edit = (
            Button(say("workshop.own.edit"), partial(self._edit_battle, self.chosen), id="edit")
            if self.chosen
            else None
        )
        buttons = [back, new, edit, spacer, *self.play_buttons()]
        return self.framed(say("ui.home.own_maps"), self.spread(notes), buttons=buttons)

    def _read(self, path: Path) -> None:
        """Add a map to the list, unless it is a later part of a campaign that is there."""
        source = str(path)
        report, scenario = preview_map(path)
        self._reports[source] = report
        if scenario and report.ok:
            chapter = Chapter.of(source, scenario)
        else:
            chapter = Chapter((ListedBattle(source, 0, scenario.terms if scenario else ScenarioRules()),))
        later = {str(part) for each in self._reports.values() if each.ok for part in each.parts[1:]}
        self.chapters = [each for each in (*self.chapters, chapter) if each.first.source not in later]
        last = self._last_chosen
        again = [each for each in chapter.battles if last and (each.source, each.part) == (last.source, last.part)]
        self.chosen = next(each for each in (*again, self.chosen, *self.battles) if each in self.battles)

    def _path_of(self, battle: ListedBattle) -> Path:
        return self._reports[battle.source].parts[battle.part] if battle.part else Path(battle.source)

    def _new_map(self) -> None:
        try:
            path = new_project(self._library.free_folder(say("workshop.own.new_name")))
        except WorkshopError as error:
            self.window.push(Dialog(self.window, say("workshop.own.not_made"), str(error)))
        else:
            self._library.remember(path)
            self.chosen = self._last_chosen = None
            self.entered()
            self._edit(path)

    def _edit_battle(self, battle: ListedBattle) -> None:
        source = Path(battle.source)
        self._edit(source if is_zip(source) else self._path_of(battle))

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
