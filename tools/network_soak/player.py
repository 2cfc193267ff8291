"""A random player that signs each decision and writes it in a journal, so that the record can be checked against it."""

import os
import secrets
from pathlib import Path
from random import Random

from game import Choice
from game.rules.views.view import View

JOURNAL = "RATTENKRIEG_SOAK_JOURNAL"
"""The environment variable that names the journal."""


def decide(view: View, rng: Random) -> Choice:
    action, signature = rng.choice(view.actions()), secrets.token_hex(8)
    with Path(os.environ[JOURNAL]).open("a", encoding="ascii") as journal:
        journal.write(f"{signature}\n")
    return Choice(action, signature, secret=True)
