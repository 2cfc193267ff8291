"""What the battle screen costs against an empty window: `python -m tools.benchmarks.battle_screen [MAP]`.

It needs a display. Times are of the processor, all threads together, so software rendering counts in full.
"""

import statistics
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pyglet

from game import Game, level
from game.match import LocalMatch, Players
from game.settings import SettingsFile
from game.ui.battle import BattleScreen
from game.ui.battle.board.ambient import RUNS_FOR
from game.ui.battle.geometry import Point
from game.ui.kit import Callback, Window

FRAMES, IDLE_SECONDS = 60, 4


class NoNavigator:
    def commands(self) -> Mapping[str, Callback]:
        return {}

    def open_menu(self) -> None: ...
    def open_rules(self, code: str | None = None) -> None: ...
    def finished(self) -> None: ...


def median_ms(window: Window, frame: Callable[[int], object]) -> float:
    times = []
    for number in range(FRAMES):
        start = time.process_time()
        frame(number)
        window.flip()
        window.ctx.finish()
        times.append(time.process_time() - start)
    return statistics.median(times) * 1000


def idle_share(window: Window, screen: BattleScreen) -> float:
    """Run the window with no input, and return the share of a processor that it takes after it has settled."""

    def run_for(seconds: float) -> float:
        start, processor = time.perf_counter(), time.process_time()
        while (left := start + seconds - time.perf_counter()) > 0:
            pyglet.clock.tick()
            window.dispatch_events()
            wait = pyglet.clock.get_sleep_time(sleep_idle=True)
            time.sleep(left if wait is None else min(wait, left))
        return (time.process_time() - processor) / seconds

    screen.ambient.wake()
    print(f"During ambient motion: {run_for(RUNS_FOR + 1):.1%} of a processor")
    return run_for(IDLE_SECONDS)


def busy_match() -> LocalMatch:
    game, rng = Game.new(sys.argv[1] if sys.argv[1:] else "rattenkrieg", seed=3), Random(3)
    while (view := game.view(game.to_act)).turn < 3 or view.phase != "activation":
        game.play(level("conscript")(view, rng))
    return LocalMatch(game, Players())


def measure(window: Window) -> None:
    match = busy_match()
    empty = median_ms(window, lambda _: window.on_draw())
    clock, processor = time.perf_counter(), time.process_time()
    screen = BattleScreen(window, match, NoNavigator())
    window.show(screen)
    window.on_draw()
    window.ctx.finish()
    print(f"Opening: {time.perf_counter() - clock:.2f} s, {time.process_time() - processor:.2f} s of the processor")

    def point(number: int) -> None:
        screen.point_at(Point(screen.camera.level, 2.5 + number % 17, 4.5 + number % 5))
        window.on_draw()

    def animate(_: int) -> None:
        for step in () if screen.animations.current else match.steps()[-20:]:
            screen.show(step, hurried=False)
        screen.tick(1 / 60)
        window.on_draw()

    def drift(_: int) -> None:
        screen.ambient.seconds += 1 / 20
        window.on_draw()

    print(f"Idle, once ambient motion has stopped: {idle_share(window, screen):.1%} of a processor")
    print(f"An empty frame: {empty:.1f} ms")
    for label, frame in (
        ("A battle frame", lambda _: window.on_draw()),
        ("A frame of ambient motion", drift),
        ("Pointing at a new square", point),
        ("An animated frame", animate),
    ):
        cost = median_ms(window, frame)
        print(f"{label}: {cost:.1f} ms, {cost / empty:.1f} times as much")


def main() -> None:
    with TemporaryDirectory() as folder:
        window = Window(SettingsFile(Path(folder) / "settings.json"), (1280, 800))
        measure(window)
        window.close()


if __name__ == "__main__":
    main()
