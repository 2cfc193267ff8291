"""What the benchmarks that play campaigns share: a figure beside its goal, and a command line of sections."""

import argparse
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from math import inf, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from game.arena import Contest, GameReport, play_contest
from game.arena.summary import Z_95, WinRecord
from game.content.library import shipped_library
from game.host.players import Players
from game.rules.state import GameSetup
from game.tiled import load_scenario


class Figure(NamedTuple):
    name: str
    value: float
    low: float
    high: float
    games: int
    goal: tuple[float, float] | None = None
    form: str = ".1%"

    @classmethod
    def of(cls, name: str, score: WinRecord, goal: tuple[float, float] | None = None) -> "Figure":
        return cls(name, score["score"], score["low"], score["high"], score["games"], goal)

    @classmethod
    def mean(cls, name: str, counts: Sequence[int], at_least: float) -> "Figure":
        mean, reach = fmean(counts), margin(counts)
        return cls(name, mean, max(0, mean - reach), mean + reach, len(counts), (at_least, inf), ".1f")

    def __str__(self) -> str:
        value, low, high = (format(each, self.form) for each in (self.value, self.low, self.high))
        line = f"{self.name:<44}{value:>7}  ({low:>6} to {high:>6})  of {self.games:<5}"
        if self.goal is None:
            return line.rstrip()
        least, most = self.goal
        goal = f"{least:{self.form}} " + ("or more" if most == inf else f"to {most:{self.form}}")
        return f"{line}goal {goal:<17}{'met' if least <= self.value <= most else 'MISSED'}"


def margin(sample: Sequence[float]) -> float:
    """Half the 95% interval of its mean."""
    return Z_95 * stdev(sample) / sqrt(len(sample)) if len(sample) > 1 else inf


class Section(NamedTuple):
    title: str
    players: Players
    """They are swapped in every second campaign."""
    figures: Callable[[Sequence[GameReport]], Iterator[Figure]]


def measure(section: Section, campaigns: int, seed: int, jobs: int) -> None:
    origin = GameSetup(load_scenario("rattenkrieg"), shipped_library(), seed)
    games: list[GameReport] = []
    try:
        for game in play_contest(Contest(origin, section.players, campaigns, swap=True), jobs):
            games.append(game)
    finally:
        # A run that is stopped still shows what it has played.
        if games:
            print(f"\n{section.title}: {len(games)} campaigns, seeds {seed} to {games[-1].seed}")
            print(*section.figures(games), sep="\n", flush=True)


def at_least_one(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("it must be 1 or more")
    return int(text)


def run(sections: Mapping[str, Section], campaigns: int) -> None:
    parser = argparse.ArgumentParser(
        description="A draw counts half. Intervals are 95%. Ctrl+C shows the figures so far."
    )
    parser.add_argument("--campaigns", type=at_least_one, default=campaigns, help="for each section")
    parser.add_argument("--seed", type=int, default=30_000, help="of the first campaign; each further one has the next")
    parser.add_argument("--jobs", type=at_least_one, default=os.cpu_count() or 1)
    parser.add_argument("--section", choices=sections, action="append", help="all of them, unless any is named")
    options = parser.parse_args()
    with suppress(KeyboardInterrupt):
        for name in options.section or sections:
            measure(sections[name], options.campaigns, options.seed, options.jobs)
