"""The menu beside a bare arcade window: time to the first frame, memory, and CPU while idle.

`python -m tools.benchmarks.window` needs a display, on Linux or macOS.
"""

import json
import resource
import subprocess
import sys
import time
from statistics import median

ROUNDS = 3
IDLE_SECONDS = 4


def measure(subject: str) -> None:
    """Runs in a process of its own, so that imports are counted."""
    began = time.perf_counter()
    import arcade
    from pyglet import clock

    figures: dict[str, float] = {}
    flip = arcade.Window.flip

    def first_flip(window: arcade.Window) -> None:
        flip(window)
        if not figures:
            window.ctx.finish()
            figures["seconds"] = time.perf_counter() - began
            clock.schedule_once(lambda _: clock.schedule_once(finish, IDLE_SECONDS, time.process_time()), 1)

    def finish(seconds: float, cpu_before: float) -> None:
        figures["idle"] = (time.process_time() - cpu_before) / seconds
        figures["memory"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        arcade.get_window().close()

    arcade.Window.flip = first_flip  # type: ignore[method-assign,assignment]
    if subject == "bare":
        arcade.Window(1280, 760, antialiasing=False).run()
    else:
        from game.ui import launch

        launch()
    print(json.dumps(figures))


def main() -> None:
    runs: dict[str, list[dict[str, float]]] = {"bare": [], "menu": []}
    for _ in range(ROUNDS):
        for subject, figures in runs.items():
            figures.append(json.loads(subprocess.check_output([sys.executable, "-m", __spec__.name, subject])))
    bare, menu = ({name: median(run[name] for run in each) for name in each[0]} for each in runs.values())
    print(f"first frame: {menu['seconds'] - bare['seconds']:+.2f} s on a bare window's {bare['seconds']:.2f} s")
    print(f"memory: {menu['memory'] / bare['memory']:.2f} times a bare window's")
    print(f"idle CPU: {menu['idle']:.1%} (a bare window: {bare['idle']:.1%})")


if __name__ == "__main__":
    measure(sys.argv[1]) if sys.argv[1:] else main()
