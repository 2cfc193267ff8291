"""Each goal for the campaign's balance, beside its figure: `python -m tools.benchmarks.balance`."""

import argparse
import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from game.content.library import shipped_library
from game.content.sides import Side
from game.match.arena import Contest, GameReport, play_contest, summarise
from game.match.arena.report import FEATURES
from game.match.arena.summary import Score, score_of
from game.match.seats import Seats
from game.rules.playthrough import Origin
from game.tiled import load_scenario

VETERAN = "veteran"
FAIR = (0.42, 0.58)


class Figure(NamedTuple):
    name: str
    value: float
    low: float
    high: float
    games: int
    goal: tuple[float, float] | None = None

    @classmethod
    def of(cls, name: str, score: Score, goal: tuple[float, float] | None = None) -> "Figure":
        return cls(name, score["score"], score["low"], score["high"], score["games"], goal)

    def __str__(self) -> str:
        line = f"{self.name:<44}{self.value:>7.1%}  ({self.low:>4.0%} to {self.high:>4.0%})  of {self.games:<5}"
        if self.goal is None:
            return line.rstrip()
        least, most = self.goal
        return f"{line}goal {least:>3.0%} to {most:>4.0%}  {'met' if least <= self.value <= most else 'MISSED'}"


class Rolling(Seats):
    """A yardstick rolls for hatches like the veteran that it meets, though it is not one of the computer's levels."""

    @property
    def solo(self) -> tuple[Side, ...]:
        return tuple(Side)


def fairness(games: Sequence[GameReport]) -> Iterator[Figure]:
    parts = summarise(games)["parts"]
    for index, (part, most_draws) in enumerate(zip(parts, (0.10, 0.25), strict=True)):
        title = f"Part {index + 1}"
        yield Figure.of(f"{title}: the Soviets' score", part["score_by_side"]["soviet"], FAIR)
        yield Figure.of(f"{title}: the west zone's score", part["score_by_zone"]["west"], FAIR)
        yield Figure.of(f"{title}: the first initiative's score", part["first_initiative"], FAIR)
        drawn = [game.parts[index].result.winner is None for game in games]
        yield Figure.of(f"{title}: drawn", score_of(drawn), (0, most_draws))
        yield from (Figure.of(f"  {preset}", score) for preset, score in part["score_by_preset"].items())
    if again := parts[1]["previous_winner_when_decided"]:
        yield Figure.of("Decided Part 2s won by Part 1's winner", again, (0.55, 0.70))
    yield sewer_share(games)
    for feature in FEATURES:
        used = [any(feature in part.features for part in game.parts) for game in games]
        yield Figure.of(f"Campaigns that use {feature}", score_of(used), (0.10, 1))


def sewer_share(games: Sequence[GameReport]) -> Figure:
    """The attacks of one campaign are not independent, so the interval comes from how campaigns differ."""
    counts = [(sum(p.sewer_attacks for p in game.parts), sum(p.attacks for p in game.parts)) for game in games]
    below, made = map(fmean, zip(*counts, strict=True))
    share = below / made
    spread = stdev(under - share * every for under, every in counts) if len(games) > 1 else made
    reach = 1.96 * spread / made / sqrt(len(games))
    return Figure(
        "Attacks made in the sewers", share, max(0, share - reach), min(1, share + reach), len(games), (0.25, 1)
    )


def at_most(most: float) -> Callable[[Sequence[GameReport]], Iterator[Figure]]:
    """For a yardstick against the veteran, whose score in a part is not to pass `most`."""

    def figures(games: Sequence[GameReport]) -> Iterator[Figure]:
        (yardstick,) = {games[0].seats.of(side) for side in Side} - {VETERAN}
        for number, part in enumerate(summarise(games)["parts"], 1):
            yield Figure.of(f"Part {number}: its score", part["score_by_player"][yardstick], (0, most))

    return figures


class Section(NamedTuple):
    title: str
    player: str
    """Who meets the veteran."""
    figures: Callable[[Sequence[GameReport]], Iterator[Figure]]


SECTIONS = {
    "fairness": Section("Veteran v veteran", VETERAN, fairness),
    "tricks": Section(
        "A veteran denied the five sewer tricks", "tools.benchmarks.opponents:veteran_without_tricks", at_most(0.42)
    ),
    "tanks": Section("All tanks v the presets", "tools.benchmarks.one_note:tanks", at_most(0.60)),
    "snipers": Section("All snipers v the presets", "tools.benchmarks.one_note:snipers", at_most(0.60)),
    "horde": Section("A horde of rifle squads v the presets", "tools.benchmarks.one_note:horde", at_most(0.60)),
}


def measure(section: Section, campaigns: int, seed: int, jobs: int) -> None:
    origin = Origin(load_scenario("rattenkrieg"), shipped_library(), seed)
    games: list[GameReport] = []
    try:
        for game in play_contest(Contest(origin, Rolling(section.player, VETERAN), campaigns, swap=True), jobs):
            games.append(game)
    finally:
        # A run that is stopped still shows what it has played.
        if games:
            print(f"\n{section.title}: {len(games)} campaigns, seeds {seed} to {games[-1].seed}")
            print(*section.figures(games), sep="\n")
            rolls = fmean(summarise(games)["hatch_rolls"].values())
            print(f"A side makes {rolls:.1f} hatch rolls a campaign")
            endings = Counter(game.parts[-1].result.ending.value for game in games)
            print(
                "Part 2 ended:", ", ".join(f"{ending} {count}" for ending, count in endings.most_common()), flush=True
            )


def at_least_one(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("it must be 1 or more")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(
        description="A draw counts half. Intervals are 95%. Ctrl+C shows the figures so far."
    )
    parser.add_argument("--campaigns", type=at_least_one, default=400, help="for each section")
    parser.add_argument("--seed", type=int, default=10_000, help="of the first campaign; each further one has the next")
    parser.add_argument("--jobs", type=at_least_one, default=os.cpu_count() or 1)
    parser.add_argument("--section", choices=SECTIONS, action="append", help="all of them, unless any is named")
    options = parser.parse_args()
    with suppress(KeyboardInterrupt):
        for name in options.section or SECTIONS:
            measure(SECTIONS[name], options.campaigns, options.seed, options.jobs)


if __name__ == "__main__":
    main()
