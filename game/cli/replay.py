"""`rattenkrieg replay`: shows a saved game, or checks it."""

from pathlib import Path
from typing import Annotated

import typer

from game.text import say


def replay(
    save: Annotated[Path, typer.Argument(metavar="SAVE", help=say("cli.replay.save"))],
    verify: Annotated[bool, typer.Option("--verify", help=say("cli.replay.verify"))] = False,
) -> None:
    if verify:
        from game.host import verify as rules
        from game.saves.reading import read_save

        played, inherited = rules.verify(read_save(save))
        if played or not inherited:
            typer.echo(say("cli.replay.verified", count=played))
        if inherited:
            typer.echo(say("cli.replay.older_release", count=inherited))
    else:
        from game.match import load_replay
        from game.ui import launch

        launch(load_replay(save))
