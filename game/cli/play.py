"""`rattenkrieg play`: opens the window straight into a game."""

import os
from typing import Annotated

import typer

from game.ai.roster import HUMAN, LEVELS, known_name
from game.cli.mistakes import Mistake
from game.cli.options import CAMPAIGN, NoHatchRolls, Rules, Seed, rule_names
from game.text import say

Who = Annotated[str | None, typer.Option(metavar="WHO", help=say("cli.play.who", levels=", ".join(LEVELS)))]


def play(
    source: Annotated[str, typer.Argument(metavar="SCENARIO|MAP|SAVE", help=say("cli.play.source"))] = CAMPAIGN,
    soviet: Who = None,
    german: Who = None,
    seed: Seed = None,
    rules: Rules = None,
    no_hatch_rolls: NoHatchRolls = False,
    watch: Annotated[bool, typer.Option("--watch", help=say("workshop.watch.help"))] = False,
) -> None:
    from game.match import LocalMatch, Players
    from game.match.hot_reload import HotReload
    from game.saves.envelope import looks_like_a_save
    from game.tiled import scenario_path
    from game.ui import launch
    from game.workshop.library import MapLibrary

    soviet, german = (None if who is None else known_name(who, (HUMAN, *LEVELS)) for who in (soviet, german))
    path, players = scenario_path(source), Players(soviet or HUMAN, german or HUMAN, not no_hatch_rolls)
    if looks_like_a_save(path):
        if watch:
            raise Mistake(say("workshop.watch.only_maps", name=source))
        if soviet or german or seed is not None or rules or no_hatch_rolls:
            raise Mistake(say("cli.play.fixed_in_a_save"))
        match = LocalMatch.load(source)
    elif watch and os.path.isfile(path):  # noqa: PTH113 (Path.is_file can raise)
        MapLibrary().remember(path)
        launch(HotReload(path, players, seed=seed, rules=rule_names(rules)))
        return
    else:
        match = LocalMatch.new(source, players, seed=seed, rules=rule_names(rules))
        MapLibrary().remember(path)
    try:
        launch(match)
    finally:
        match.close()
