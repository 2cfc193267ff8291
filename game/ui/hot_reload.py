"""`play MAP --watch`: begins the battle again whenever its map is saved."""

from collections.abc import Callable

from pyglet import clock

from game.match import LocalMatch
from game.match.hot_reload import HotReload
from game.text import say
from game.tiled import MapError, check_map
from game.ui.battle import BattleScreen
from game.ui.battle.board.camera import Camera
from game.ui.kit import Window
from game.ui.navigation import BattleNavigator
from game.ui.screens.maps.dialogs import FaultList
from game.workshop.watcher import SaveWatcher

_LOOK_SECONDS = 0.2


class HotReloadFlow:
    """Watches a map's files, and starts a new match with the same camera whenever one is saved."""

    def __init__(
        self, window: Window, hot_reload: HotReload, start_flow: Callable[[LocalMatch], BattleNavigator]
    ) -> None:
        self._window, self._hot_reload, self._start_flow = window, hot_reload, start_flow
        self._watcher = SaveWatcher(hot_reload.path)
        self._camera: Camera | None = None
        clock.schedule_interval(self.look, _LOOK_SECONDS)

    def look(self, _seconds: float = 0) -> None:
        if self._watcher.saved():
            self.restart()

    def restart(self) -> None:
        """Begin the battle again. A faulty map leaves the last good game as it stands, under a list of faults."""
        window, path, earlier = self._window, self._hot_reload.path, self._camera is not None
        report = check_map(path)
        self._watcher.also_watch(report.files)
        try:
            match = self._hot_reload.begin()
        except MapError as error:
            kept = (screen for screen in window.screens if not isinstance(screen, FaultList))
            window.toasts = []
            window.show(*kept, FaultList(window, path, error.faults, say("workshop.watch.waiting")))
            return
        self._show(match)
        window.toast(say("workshop.watch.again" if earlier else "workshop.watch.begun", name=path.name))
        for warning in report.warnings[:2]:
            window.toast(str(warning), warning=True)

    def close(self) -> None:
        clock.unschedule(self.look)

    def _show(self, match: LocalMatch) -> None:
        shown = (screen.camera for screen in self._window.screens if isinstance(screen, BattleScreen))
        looking = next(shown, self._camera)
        screen = BattleScreen(self._window, match, self._start_flow(match))
        if screen.session.privacy.needs_curtain:
            screen.session.lift_curtain()
        if looking:
            screen.camera.copy_from(looking)
        self._camera = screen.camera
        self._window.show(screen)
