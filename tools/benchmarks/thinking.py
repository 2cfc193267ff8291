"""How long the elite takes to decide, in processor time: `python -m tools.benchmarks.thinking`."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import median
from time import process_time

from game import Game
from game.ai import elite, veteran
from game.content.sides import Side
from tools.benchmarks.sections import at_least_one

A_MOMENT = 0.05
"""Quicker decisions, such as the rest of a plan of orders, are left out: they would hide the slow ones."""


def timings(seed: int) -> Iterator[tuple[str, float]]:
    """The phase and the seconds of each of its decisions in a campaign against the veteran."""
    game: Game | None = Game.new("rattenkrieg", seed=seed, solo=Side)
    elites, rng = tuple(Side)[seed % 2], Random(seed)
    while game:
        while side := game.to_act:
            view, began = game.view(side), process_time()
            choice = (elite if side is elites else veteran).decide(view, rng)
            if side is elites:
                yield view.phase, process_time() - began
            game.play(choice.action)
        game = game.next_part()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--campaigns", type=at_least_one, default=6)
    parser.add_argument("--seed", type=int, default=30_000)
    options = parser.parse_args()
    by_phase = defaultdict(list)
    for seed in range(options.seed, options.seed + options.campaigns):
        for phase, seconds in timings(seed):
            by_phase[phase].append(seconds)
    for phase, every in by_phase.items():
        line = f"{phase:<11}{len(every):>5} decisions"
        if slow := [seconds for seconds in every if seconds > A_MOMENT]:
            line += f", {len(slow)} over {A_MOMENT} s: their median {median(slow):.2f} s, the longest {max(slow):.2f} s"
            line += f", {sum(seconds > 1 for seconds in slow)} over 1 s"
        print(line)


if __name__ == "__main__":
    main()
