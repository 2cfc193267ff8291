"""The `rattenkrieg` command, with a file for each subcommand. Each imports the game only when it runs."""

import io
import sys

from game.cli.mistakes import reported


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Names from maps may be in any alphabet, and output sent to a file on Windows is not in UTF-8.
        sys.stdout.reconfigure(errors="backslashreplace")
    with reported():
        if sys.argv[1:]:
            from game.cli.app import app

            app(prog_name="rattenkrieg")
        else:
            # The menu does not wait for an argument parser.
            from game.ui import launch

            launch()
