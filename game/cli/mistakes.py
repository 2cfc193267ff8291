"""Turns a user's mistake into one message on standard error, and exit status 1."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

INTERRUPTED = 130


class Mistake(Exception):
    """An error in what was typed."""


@contextmanager
def reported() -> Iterator[None]:
    """Exit with the message of any error that is the user's to mend, in place of a traceback."""
    try:
        yield
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except Exception as error:
        from game import MapError, SaveError
        from game.ai.roster import PlayerError
        from game.net.errors import NetworkError
        from game.rules.optional_rules import RulesError
        from game.ui import NoWindow
        from game.workshop import WorkshopError

        expected = (Mistake, MapError, SaveError, PlayerError, RulesError, NetworkError, NoWindow, WorkshopError)
        if isinstance(error, expected):
            sys.exit(str(error))
        raise
