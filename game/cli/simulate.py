"""`rattenkrieg simulate`: plays games between computer players, with no window."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.ai.roster import LEVELS, RANDOM, find_player, is_own_player, known_name
from game.cli.mistakes import Mistake
from game.cli.options import CAMPAIGN, NoHatchRolls, Rules, Seed, rule_names
from game.text import say

if TYPE_CHECKING:
    from game.arena import Contest, GameReport

MOST_GAMES = 100_000
MOST_JOBS = 61
"""Windows can wait on no more processes than this."""

Who = Annotated[str, typer.Option(metavar="WHO", help=say("cli.simulate.who", levels=", ".join(LEVELS)))]


def simulate(
    soviet: Who,
    german: Who,
    source: Annotated[str, typer.Argument(metavar="SCENARIO|MAP", help=say("cli.simulate.source"))] = CAMPAIGN,
    games: Annotated[int, typer.Option(metavar="N", min=1, max=MOST_GAMES, help=say("cli.simulate.games"))] = 1,
    parts: Annotated[int | None, typer.Option(metavar="N", min=1, help=say("cli.simulate.parts"))] = None,
    swap: Annotated[bool, typer.Option("--swap", help=say("cli.simulate.swap"))] = False,
    jobs: Annotated[int | None, typer.Option(metavar="N", min=1, help=say("cli.simulate.jobs"))] = None,
    seed: Seed = None,
    rules: Rules = None,
    no_hatch_rolls: NoHatchRolls = False,
    as_json: Annotated[bool, typer.Option("--json", help=say("cli.simulate.json"))] = False,
    heat_maps: Annotated[Path | None, typer.Option(metavar="DIR", help=say("cli.simulate.heat_maps"))] = None,
) -> None:
    from game import Game
    from game.arena import Contest, summarise
    from game.cli.tables import print_tables
    from game.match import Players

    players = Players(_player(soviet), _player(german), not no_hatch_rolls)
    setup = Game.new(source, seed=seed, rules=rule_names(rules)).state.setup
    if heat_maps:
        with _writing_to(heat_maps):
            heat_maps.mkdir(parents=True, exist_ok=True)
    reports = _play(Contest(setup, players, games, parts, swap), min(jobs or os.cpu_count() or 1, MOST_JOBS))
    if as_json:
        typer.echo(json.dumps(summarise(reports), indent=2))
    else:
        print_tables(summarise(reports))
    if heat_maps:
        from game.cli.heat_maps import heat_maps_of

        for name, picture in heat_maps_of(setup.scenario, reports):
            with _writing_to(heat_maps):
                picture.save(heat_maps / f"{name}.png")


@contextmanager
def _writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Mistake(say("cli.simulate.cannot_write", folder=folder, cause=error.strerror)) from error


def _player(who: str) -> str:
    who = who.strip() if is_own_player(who) else known_name(who, (*LEVELS, RANDOM))
    with redirect_stdout(sys.stderr):
        find_player(who)
    return who


def _play(contest: "Contest", jobs: int) -> "list[GameReport]":
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from game.arena import play_contest

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        return list(progress.track(play_contest(contest, jobs), contest.games, description=say("cli.simulate.playing")))
