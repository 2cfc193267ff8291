"""The longest frame while 96 units are sent across a map: `python -m tools.benchmarks.group_move`. It needs a display.

Times are of the window's own thread, and leave out drawing.
"""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.match import LocalMatch, Players
from game.settings import SettingsFile
from game.ui.battle import BattleScreen
from game.ui.battle.input.marches import free_to_march
from game.ui.battle.input.targets import PointerTarget
from game.ui.kit import Window
from tools.benchmarks.battle_screen import NoNavigator
from tools.positions import game_from

_STREET = " ".join(("." * 5 + "c") * 4 if row % 3 else "." * 24 for row in range(24))
_ARMY = "\n".join(f"unit s{number + 1} rifle :{'abcd'[number % 4]}{number // 4 + 1}" for number in range(96))
POSITION = f"level surface {_STREET}\n{_ARMY}\nunit g1 smg :x1\nunit g2 smg :x24"


def measure(window: Window) -> None:
    match = LocalMatch(game_from(POSITION), Players())
    match.play("done")
    match.play("done")
    screen = BattleScreen(window, match, NoNavigator())
    window.show(screen)
    goal = PointerTarget(square=screen.view.board.grid.place_named("surface:t12"))
    screen.handle_input(lambda controller: controller.select(*free_to_march(screen.view)))
    frames, is_busy, start = [], True, time.thread_time()
    screen.handle_input(lambda controller: controller.click(goal))
    while is_busy:
        is_busy = window.advance(0.1)
        screen.tree.find("prompt")  # Builds the panels, as drawing would.
        frames.append(time.thread_time() - start)
        start = time.thread_time()
    moved = sum(unit.spent for unit in screen.view.units.values())
    print(f"{moved} units moved in {len(frames)} frames and {sum(frames):.2f} s")
    print(f"Longest frame: {max(frames) * 1000:.0f} ms, {max(frames) / sum(frames):.0%} of it all")
    print(f"Median frame: {median(frames) * 1000:.0f} ms")


def main() -> None:
    with TemporaryDirectory() as folder:
        window = Window(SettingsFile(Path(folder) / "settings.json"), (1280, 800))
        measure(window)
        window.close()


if __name__ == "__main__":
    main()
