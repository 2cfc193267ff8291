"""An action's round trip to `rattenkrieg serve` on loopback, saving included: `python -m tools.benchmarks.network`."""

import json
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from game.match import GuestMatch
from game.saves import SaveFolder
from game.saves.files import write_atomically

GOAL = 20
"""Milliseconds."""


def round_trips(guests: list[GuestMatch]) -> list[float]:
    """Play a random campaign. Return the milliseconds from each action's sending until its result can be shown."""
    times, rng = [], Random(1)
    while not all(guest.audit for guest in guests):
        for guest in guests:
            guest.poll()
            if not guest.has_game:
                guest.wait(0.1)
            elif guest.in_interval and guest.side not in guest.ready:
                guest.next_part()
            elif guest.to_act is guest.side:
                action, start = rng.choice(guest.view().actions()), time.perf_counter()
                guest.play(action)
                revision = guest.revision
                while guest.revision == revision:
                    guest.wait(1)
                    guest.poll()
                times.append(1000 * (time.perf_counter() - start))
    return times


def writing(path: Path) -> float:
    """Return the median milliseconds that the disk takes over a file like this one."""
    data, times = path.read_bytes(), []
    for _ in range(50):
        start = time.perf_counter()
        write_atomically(path.with_suffix(".copy"), data)
        times.append(1000 * (time.perf_counter() - start))
    return median(times)


def main() -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        save = folder / "game.save"
        command = [sys.executable, "-m", "game", "serve", "--port", "0", "--save", str(save)]
        host = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL))
        stack.callback(host.kill)
        assert host.stdout
        invitations = json.loads(host.stdout.readline()).values()
        times = round_trips(
            [stack.enter_context(closing(GuestMatch(each, SaveFolder(folder)))) for each in invitations]
        )
        disk = writing(save)
    print(f"{len(times)} actions: median {median(times):.1f} ms, 95% within {quantiles(times, n=20)[-1]:.1f} ms")
    print(f"The median is {median(times) / GOAL:.2f} of the goal of {GOAL} ms.")
    print(f"Just writing the last save takes {disk:.1f} ms.")


if __name__ == "__main__":
    main()
