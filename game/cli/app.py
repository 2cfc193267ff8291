"""The subcommands, and the options that come before them."""

from typing import Annotated

import typer

from game.cli.join import join
from game.cli.maps import maps
from game.cli.play import play
from game.cli.replay import replay
from game.cli.scenarios import scenarios
from game.cli.serve import serve
from game.cli.simulate import simulate
from game.text import say

app = typer.Typer(
    help=say("cli.help"),
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
for command in (play, scenarios, simulate, replay):
    app.command(help=say(f"cli.{command.__name__}.help"))(command)
for network_command in (serve, join):
    app.command(help=say(f"net.{network_command.__name__}.help"))(network_command)
app.add_typer(maps, name="map")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"rattenkrieg {version('rattenkrieg')}")
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help=say("cli.version"))
    ] = False,
) -> None:
    pass
