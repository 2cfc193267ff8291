"""What saving and the worker process cost the window: `python -m tools.benchmarks.saves`."""

import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.match import LocalMatch, Players
from game.saves import SaveFolder

ACTIONS = 100
PAUSE = 0.02
"""Between actions, as a quick animation would leave."""


def milliseconds(work: Callable[[], object], clock: Callable[[], float] = time.process_time) -> float:
    start = clock()
    work()
    return 1000 * (clock() - start)


def late_in_a_campaign() -> LocalMatch:
    match = LocalMatch.new("rattenkrieg", Players("random", "random"), seed=1)
    while match.result is None:
        match.play_computer()
    match.next_part()
    while match.view().turn < 3:
        match.play_computer()
    return match


def at_the_windows_pace(match: LocalMatch) -> str:
    """Time in the window's own thread, in all threads, and how late the window wakes from a sleep of 1 ms."""
    own, lateness, start = [], [], time.process_time()
    for _ in range(ACTIONS):
        own.append(milliseconds(match.play_computer, time.thread_time))
        until = time.perf_counter() + PAUSE
        while time.perf_counter() < until:
            lateness.append(milliseconds(lambda: time.sleep(0.001), time.perf_counter) - 1)
    match.close()
    in_all = 1000 * (time.process_time() - start) / ACTIONS
    late = sorted(lateness)[len(lateness) * 99 // 100]
    return f"{median(own):.2f} ms in the window's thread, {in_all:.1f} ms in all; 99% of wake-ups within {late:.1f} ms"


def through_the_worker(match: LocalMatch) -> float:
    def one_action() -> None:
        before = match.revision
        while match.poll() or match.revision == before:
            time.sleep(0.001)

    times = [milliseconds(one_action, time.perf_counter) for _ in range(ACTIONS)]
    match.close()
    return median(times)


def main() -> None:
    match = late_in_a_campaign()
    with TemporaryDirectory() as name:
        path = Path(name) / "game.save"
        match.save(path)
        print(f"A save after {match.replay().end - 1} actions: {path.stat().st_size // 1000} kB")
        saving = min(milliseconds(lambda: match.save(path)) for _ in range(3))
        loading = min(milliseconds(lambda: LocalMatch.load(path)) for _ in range(3))
        print(f"Saving it whole: {saving:.0f} ms. Loading it: {loading:.0f} ms.")
        print(f"An action without autosaves: {at_the_windows_pace(LocalMatch.load(path))}")
        autosaving = LocalMatch.load(path)
        autosaving.autosave_to(SaveFolder(Path(name)))
        print(f"An action with autosaves: {at_the_windows_pace(autosaving)}")
        print(f"A decision's journey to the worker and back: {through_the_worker(LocalMatch.load(path)):.0f} ms")


if __name__ == "__main__":
    main()
