"""The `rattenkrieg` command, with a file for each subcommand. Each imports the game only when it runs."""

import sys

from game.cli.mistakes import reported


def main() -> None:
    with reported():
        if sys.argv[1:]:
            from game.cli.app import app

            app(prog_name="rattenkrieg")
        else:
            # The menu does not wait for an argument parser.
            from game.ui import launch

            launch()
