"""The application: the main menu and where it leads. Screens are imported as needed, so that the menu opens quickly."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pyglet

from game.lessons.course import Lesson, Progress
from game.painting.sprites import sprite
from game.saves import SaveError, SaveFolder, SaveInfo
from game.saves.results import ResultStore
from game.saves.summary import read_summary
from game.text import say
from game.ui.crash import CrashScreen, report_crash
from game.ui.kit import Answer, Callback, Dialog, Window, theme
from game.ui.kit.event_loop import run_event_loop
from game.ui.save_guard import SaveGuard
from game.ui.screens.credits import CreditsScreen
from game.ui.screens.saves import LoadScreen, ReplaysScreen, TurnStartsScreen, describe, when
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.title import TitleScreen
from game.ui.tutorial.lesson_list import LessonListScreen

if TYPE_CHECKING:
    from game.match import GuestMatch, LocalMatch, Match, Replay
    from game.match.hot_reload import HotReload
    from game.ui.flow import Flow
    from game.ui.hot_reload import HotReloadFlow

_ICON_SIZE = (64, 64)  # pyglet converts an icon slowly, pixel by pixel.


class App:
    """Owns the window's screens and the game in play. It implements `AppNavigator`."""

    def __init__(self, window: Window, folder: SaveFolder | None = None) -> None:
        self.window = window
        self.folder = folder or SaveFolder()
        self.progress = Progress(self.folder.root)
        self.results = ResultStore(self.folder)
        self.save_guard = SaveGuard(window)
        self.flow: Flow | None = None
        self.reloader: HotReloadFlow | None = None

    def run(self, first: "Match | Replay | HotReload | None", settings_problem: str | None) -> None:
        """Open the first screen, and return when the window has been closed."""
        icon = sprite("window_icon").resize(_ICON_SIZE)
        self.window.set_icon(pyglet.image.ImageData(*icon.size, "RGBA", icon.tobytes(), pitch=-4 * icon.width))
        self.window.push_handlers(on_file_drop=self.open_dropped, on_close=self.quit)
        try:
            self.survive(partial(self._open, first, settings_problem))
            while not self.window.closed:
                self.survive(run_event_loop)
        finally:
            self.end_game()

    def survive(self, work: Callable[[], object]) -> None:
        """Do the work. If it fails, end the game safely and tell the player, in the window and on standard error."""
        try:
            work()
        except Exception as error:
            message = report_crash(error, self.folder.reports, self.flow.autosaver if self.flow else None)
            self.end_game()
            if self.window.closed or any(isinstance(screen, CrashScreen) for screen in self.window.screens):
                raise SystemExit(message) from error
            print(message, file=sys.stderr)
            self.window.abandon_screens()
            self.window.show(CrashScreen(self, message))

    def quit(self) -> bool:
        """Close the window once the game is safe. Returns True, so that pyglet's `on_close` does not close it first."""
        self.save_guard.before("quit", self.window.close)
        return True

    def show_menu(self) -> None:
        self._leave_game(lambda: self.window.show(TitleScreen(self)))

    def play(self, match: "Match") -> None:
        from game.match import NetworkMatch
        from game.ui.flow import Flow

        def begin() -> None:
            if isinstance(match, NetworkMatch):
                from game.ui.network.flow import NetworkFlow

                self.flow = NetworkFlow(self, match)
            else:
                self.flow = Flow(self, match)
            self.flow.begin()

        self._leave_game(begin)

    def start_lesson(self, lesson: Lesson) -> None:
        from game.ui.tutorial.flow import LessonFlow

        self._leave_game(LessonFlow(self, lesson).begin)

    def show_replay(self, replay: "Replay") -> None:
        from game.ui.battle import ReplayScreen

        self.window.push(ReplayScreen(self.window, replay, self.play))

    def play_with_hot_reload(self, hot_reload: "HotReload") -> None:
        from game.ui.flow import Flow
        from game.ui.hot_reload import HotReloadFlow

        def start_flow(match: "LocalMatch") -> Flow:
            if self.flow:
                self.flow.close()
            self.flow = Flow(self, match, autosave=False)  # Every draft would crowd out the player's real games.
            return self.flow

        def begin() -> None:
            self.reloader = HotReloadFlow(self.window, hot_reload, start_flow)
            self.reloader.restart()

        self._leave_game(begin)

    def open_dropped(self, _x: int, _y: int, paths: list[str]) -> None:
        from game.ui.screens.maps.opening import open_file

        for path in paths[:1]:
            open_file(self, Path(path))

    def end_game(self) -> None:
        reloader, self.reloader = self.reloader, None
        if reloader:
            reloader.close()
        flow, self.flow = self.flow, None
        if flow:
            flow.close()

    def latest_game(self) -> SaveInfo | None:
        """Return the autosave that Continue opens."""
        return next((info for info in self.folder.autosaves() if not info.summary.over), None)

    def load(self, path: Path) -> None:
        """Go on with a saved game. One that is played over a network opens only by being hosted."""
        from game.match import LocalMatch

        try:
            if self._is_choosing_what_to_host or read_summary(path).hosted:
                self._offer_to_host(path)
            else:
                self.play(LocalMatch.load(path))
        except SaveError as error:
            self._report_bad_save(path, error, self.load)

    def load_replay(self, path: Path) -> None:
        from game.match import load_replay

        try:
            self.show_replay(load_replay(path))
        except SaveError as error:
            self._report_bad_save(path, error, self.load_replay)

    def show_battles(self) -> None:
        from game.ui.screens.book.built_in import BookScreen

        self._outside_a_game(lambda: self.window.push(BookScreen(self)))

    def set_up(self, source: str, part: int | None = None) -> None:
        """Ask who plays a battle or a campaign, or given `part`, that one of its parts alone."""
        from game.ui.screens.set_up import SetUpScreen

        if self._is_choosing_what_to_host:
            self.set_up_hosting(source, part)
        else:
            self.window.push(SetUpScreen(self, source, part))

    def set_up_hosting(self, source: str, part: int | None = None) -> None:
        from game.ui.network.host import HostNewScreen

        self.window.push(HostNewScreen(self, source, part))

    def show_hosting(self) -> None:
        from game.ui.network.host import HostMenu

        self.window.push(HostMenu(self))

    def show_joining(self) -> None:
        from game.ui.network.join import JoinScreen

        self.window.push(JoinScreen(self))

    def join(self, invitation: str) -> None:
        """Call the host of a sound invitation."""
        from game.match import GuestMatch

        self._outside_a_game(
            lambda: self._await_host(GuestMatch(invitation, self.folder, name=self.window.settings.player_name))
        )

    def show_tutorial(self) -> None:
        self.window.push(LessonListScreen(self))

    def show_random_battle(self) -> None:
        from game.ui.screens.maps.random_battle import RandomBattleScreen

        self.window.push(RandomBattleScreen(self))

    def show_own_maps(self) -> None:
        from game.ui.screens.maps.own_maps import OwnMapsScreen

        self.window.push(OwnMapsScreen(self))

    def show_rules(self) -> None:
        from game.ui.screens.rules import RulesScreen

        self.window.push(RulesScreen(self.window))

    def show_saves(self) -> None:
        self.window.push(LoadScreen(self))

    def show_turn_starts(self, autosave: Path | None) -> None:
        self.window.push(TurnStartsScreen(self, autosave))

    def show_replays(self) -> None:
        self.window.push(ReplaysScreen(self))

    def show_results(self) -> None:
        from game.ui.screens.past_results import PastResultsScreen

        self.window.push(PastResultsScreen(self))

    def show_settings(self) -> None:
        self.window.push(SettingsScreen(self.window))

    def show_credits(self) -> None:
        self.window.push(CreditsScreen(self.window))

    def _open(self, first: "Match | Replay | HotReload | None", settings_problem: str | None) -> None:
        self.show_menu()
        if first is not None:
            from game.match import GuestMatch, Match
            from game.match.hot_reload import HotReload

            if isinstance(first, GuestMatch):
                self._await_host(first)
            elif isinstance(first, Match):
                self.play(first)
            elif isinstance(first, HotReload):
                self.play_with_hot_reload(first)
            else:
                self.show_replay(first)
        if settings_problem:
            self.window.push(Dialog(self.window, say("settings.broken_title"), settings_problem))

    @property
    def _is_choosing_what_to_host(self) -> bool:
        from game.ui.network.host import HostMenu

        return any(isinstance(screen, HostMenu) for screen in self.window.screens)

    def _offer_to_host(self, path: Path) -> None:
        from game.match import read_hosting
        from game.ui.network.host import HostSaveScreen

        screen = HostSaveScreen(self, path, read_hosting(path))
        self._outside_a_game(partial(self.window.push, screen))

    def _await_host(self, match: "GuestMatch") -> None:
        from game.ui.network.join import ConnectingDialog

        self.window.push(ConnectingDialog(self, match))

    def _outside_a_game(self, then: Callback) -> None:
        """Go back to the main menu first if a game is in play, since it may hold the port or the seat."""

        def from_the_menu() -> None:
            self.window.show(TitleScreen(self))
            then()

        if self.flow:
            self._leave_game(from_the_menu)
        else:
            then()

    def _leave_game(self, then: Callback) -> None:
        """End the game in play, if there is one, once it is saved or the player has given it up."""

        def leave() -> None:
            self.end_game()
            self.save_guard.protect(None)
            then()

        self.save_guard.before("leave", leave)

    def _report_bad_save(self, path: Path, error: SaveError, retry: Callable[[Path], None]) -> None:
        text, answers = str(error), []
        if earlier := self.folder.previous(path):
            text += "\n\n" + say("saves.bad.earlier", what=describe(earlier), when=when(earlier))
            take = Answer(say("saves.bad.take_earlier"), partial(retry, earlier.path), theme.PRIMARY)
            answers = [Answer(say("ui.cancel")), take]
        self.window.push(Dialog(self.window, say("saves.bad.title"), text, *answers))
