"""The commands that play games into a file, and those that read figures out of it."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, cycle
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Table

from game.arena.summary import score_of
from game.content.sides import Side
from tools.benchmarks.balance import figures
from tools.benchmarks.balance.armies import army_in, described, empty_army, overlap, random_army
from tools.benchmarks.balance.games import Entrant, Fixture, against_presets, play_all
from tools.benchmarks.balance.model import ArmyModel
from tools.benchmarks.balance.records import Battle, read
from tools.benchmarks.balance.search import Search
from tools.benchmarks.sections import Figure

app = typer.Typer(add_completion=False, help="A draw counts half, and intervals are 95%.")

File = Annotated[Path, typer.Argument(dir_okay=False, help="The file that the games are added to.")]
Files = Annotated[list[Path], typer.Argument(exists=True, dir_okay=False, help="Files of games, to be pooled.")]
Scenario = Annotated[str, typer.Option(help="A scenario or a map.")]
Games = Annotated[int, typer.Option(min=1)]
Seed = Annotated[int, typer.Option(help="Of the first game. Each further one has the next.")]
Jobs = Annotated[int, typer.Option(min=1)]
CORES = os.cpu_count() or 1
BEST_ARMY = (0, 0.60)


@app.command()
def play(
    file: File,
    games: Games = 400,
    seed: Seed = 0,
    scenario: Scenario = "rattenkrieg",
    parts: Annotated[int | None, typer.Option(min=1, help="Stop after so many.")] = None,
    yardstick: Annotated[str | None, typer.Option(help=f"One side: {', '.join(figures.YARDSTICKS)}.")] = None,
    jobs: Jobs = CORES,
) -> None:
    """Play veterans with presets against each other, or against a yardstick that changes sides."""
    if yardstick and yardstick not in figures.YARDSTICKS:
        raise typer.BadParameter(f"the yardsticks are {', '.join(figures.YARDSTICKS)}")
    challenger = Entrant(figures.YARDSTICKS[yardstick][0]) if yardstick else Entrant()
    seeds = zip(range(seed, seed + games), cycle(Side))
    play_all([against_presets(scenario, each, side, challenger, parts) for each, side in seeds], file, jobs)


@app.command()
def sample(
    file: File, games: Games = 600, seed: Seed = 0, scenario: Scenario = "rattenkrieg", jobs: Jobs = CORES
) -> None:
    """Play random armies against each other, in the scenario's first part."""

    def fixture(seed: int) -> Fixture:
        rng = Random(seed)
        entrants = {side: Entrant(items=random_army(empty_army(scenario, side), rng).items) for side in Side}
        return Fixture(scenario, seed, entrants, parts=1)

    play_all([fixture(each) for each in range(seed, seed + games)], file, jobs)


@app.command()
def report(files: Files) -> None:
    """Show every figure that the games give."""
    battles, parts = read(files), defaultdict(list)
    for battle in battles:
        parts[f"{battle.scenario}, part {battle.part}"].append(battle)
    for title, part in sorted(parts.items()):
        ordinary = figures.between_presets(part)
        _show(title, [*(figures.fairness(ordinary) if ordinary else ()), *figures.yardsticks(part)])
    _show("Between presets", figures.conduct(figures.between_presets(battles)))
    _show("Armies in which an item did its job", figures.item_jobs(battles))
    _show_table(figures.unit_table(battles))
    _show_table(figures.card_table(battles))


@app.command()
def prices(files: Files) -> None:
    """Show what each item is worth beside its price, by a regression on the games of one first part."""
    battles = _of_one_battle(files)
    model = ArmyModel(battles)

    def rows(side: Side) -> Iterator[tuple[object, ...]]:
        armies = sorted((army_in(battle, side) for battle in battles), key=lambda army: army.tokens)
        typical = armies[len(armies) // 2]
        yield side, "price", "worth", "error"
        for name, item in typical.catalogue.items():
            if any(name in army.items for army in armies):
                yield name, item.cost, *(f"{points:.0f}" for points in model.worth(typical, item))

    for side in Side:
        _show_table(rows(side))


@app.command()
def search(
    file: File,
    known: Files,
    explore: Annotated[int, typer.Option(min=0)] = 200,
    race: Games = 240,
    check: Games = 150,
    seed: Seed = 0,
    jobs: Jobs = CORES,
) -> None:
    """Search for the best army against the presets, starting from known games, and check it on fresh seeds."""
    finder = Search(_of_one_battle(known), file, seed, jobs)
    finder.explore(explore)
    ranked = finder.race(finder.finalists(), race)
    for army, battles in ranked:
        print(f"{fmean(each.score(army.side) for each in battles):4.0%} of {len(battles):<4}{described(army)}")
    pairs = [overlap(one, other) for (one, _), (other, _) in combinations(ranked, 2) if one.side is other.side]
    if pairs:
        print(f"Two of one side spend {fmean(pairs):.0%} of their points alike, and at most {max(pairs):.0%}.")
    best = ranked[0][0]
    scores = [battle.score(best.side) for battle in finder.play([best] * check)]
    print(Figure.of("The first, on fresh seeds", score_of(scores), BEST_ARMY))


def _of_one_battle(files: Iterable[Path]) -> list[Battle]:
    battles = [battle for battle in read(files) if battle.part == 1]
    if len(scenarios := {battle.scenario for battle in battles}) != 1:
        raise typer.BadParameter(f"the games must be of one scenario, and these are of {len(scenarios)}")
    return battles


def _show(title: str, lines: Iterable[Figure]) -> None:
    if found := list(lines):
        print(f"\n{title}", *found, sep="\n")


def _show_table(rows: Iterable[Sequence[object]]) -> None:
    heading, *body = ([str(cell) for cell in row] for row in rows)
    table = Table(*heading, box=box.SIMPLE)
    for row in body:
        table.add_row(*row)
    Console(width=120).print(table)


if __name__ == "__main__":
    app()
