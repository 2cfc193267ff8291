"""`rattenkrieg replay`: shows a saved game, or checks it."""

from pathlib import Path
from typing import Annotated

import typer

from game.text import say


def replay(
    save: Annotated[Path, typer.Argument(metavar="SAVE", help=say("cli.replay.save"))],
    verify: Annotated[bool, typer.Option("--verify", help=say("cli.replay.verify"))] = False,
) -> None:
    from game.match import Replay
    from game.ui import launch

    game = Replay.load(save)
    if verify:
        typer.echo(say("cli.replay.verified", count=game.verify()))
    else:
        launch(game)
