"""python -m tools.soak --campaigns 1000 --positions 5000 --options 5000 --crossings 100 --jobs 8

Game N of a run has the seed `--seed` + N, so `--seed` with a count of 1 repeats any one of them.
"""

import os
from concurrent.futures import ProcessPoolExecutor
from itertools import chain
from typing import Annotated

import typer
from rich.columns import Columns
from rich.console import Console
from rich.progress import track

from tools.soak.tally import COUNTED, PLUGGED_IN, STRATEGY_CARDS
from tools.soak.trial import Findings, try_campaign, try_crossing, try_options, try_position, try_script

_FAILURES_SHOWN = 5


def soak(
    campaigns: Annotated[int, typer.Option(min=0, help="Random games of the whole campaign.")] = 10,
    positions: Annotated[int, typer.Option(min=0, help="Random games from small random positions.")] = 500,
    options: Annotated[int, typer.Option(min=0, help="Small random games under optional rules.")] = 520,
    scripts: Annotated[int, typer.Option(min=0, help="Small random games with exits and events.")] = 100,
    crossings: Annotated[int, typer.Option(min=0, help="Random games of The Crossing.")] = 4,
    seed: Annotated[int, typer.Option(help="The first game's seed.")] = 0,
    jobs: Annotated[int, typer.Option(min=1, help="Processes to play in.")] = os.cpu_count() or 1,
) -> None:
    """Fails if any check does, or if some rule, optional rule or dealt card never came into play."""
    console, findings = Console(markup=False, highlight=False, emoji=False), Findings()
    with ProcessPoolExecutor(jobs) as pool:
        trials = chain(
            pool.map(try_campaign, range(seed, seed + campaigns)),
            pool.map(try_position, range(seed, seed + positions), chunksize=5),
            pool.map(try_options, range(seed, seed + options), chunksize=5),
            pool.map(try_script, range(seed, seed + scripts), chunksize=5),
            pool.map(try_crossing, range(seed, seed + crossings)),
        )
        games = campaigns + positions + options + scripts + crossings
        for trial in track(trials, "Playing", total=games, console=console, transient=True):
            findings.add(trial)
    if campaigns or positions or scripts:
        console.print("Times that each rule or card came into play + refusals that cited it:")
        console.print(Columns([f"{name} {findings.played[name]}+{findings.refused[name]}" for name in COUNTED]))
    if options or crossings:
        _print_options(console, findings)
    console.print(", ".join(f"{count:,} {what}" for what, count in sorted(findings.work.items())))
    for failure in findings.failures[:_FAILURES_SHOWN]:
        console.print(f"\nFAILED: {failure}", soft_wrap=True)
    idle = findings.never_in_play if campaigns or positions or scripts else []
    idle += findings.options_never_in_play if options or crossings else []
    console.print(f"Games that failed: {len(findings.failures)}. Never in play: {', '.join(idle) or 'none'}.")
    raise typer.Exit(1 if findings.failures or idle else 0)


def _print_options(console: Console, findings: Findings) -> None:
    console.print("Times that each optional rule, feature or strategy card came into play alone + with others:")
    counts = ((name, findings.alone[name], findings.played[name]) for name in (*PLUGGED_IN, *STRATEGY_CARDS))
    console.print(Columns([f"{name} {alone}+{in_all - alone}" for name, alone, in_all in counts]))


if __name__ == "__main__":
    typer.run(soak)
