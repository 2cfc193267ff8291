"""The `rattenkrieg` command, with a file for each subcommand. Each imports the game only when it runs."""

import sys

from game.cli.mistakes import reported
from game.console import failure_shown, redirect_in_utf8


def main() -> None:
    redirect_in_utf8()
    with failure_shown(), reported():
        if sys.argv[1:]:
            from game.cli.app import app

            app(prog_name="rattenkrieg")
        else:
            # The menu does not wait for an argument parser.
            from game.ui import launch

            launch()
