"""Turns names and classes, as people type them, into ids."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from game.labels import with_label
from game.tiled import limits

_GAPS = re.compile(r"[\s_\-‐‑–]+")
_LETTERS_READ = 4 * limits.NAME_LENGTH
"""Enough to tell that a name is too long."""


def canonical(text: str) -> str:
    """Return a word without its case and spacing: `Upper Sewer` and ` upper-sewer` are both `upper_sewer`."""
    return _GAPS.sub("_", unicodedata.normalize("NFC", text[:_LETTERS_READ].strip().casefold()))


def display_id(text: str) -> str:
    """Return the id of a name that players read, carrying that name as its label.

    The notation gives `:` and `~` a meaning, so the id leaves them out: "Hill 102: top" is `hill_102_top`.
    """
    name = canonical(text[:_LETTERS_READ].replace(":", " ").replace("~", " "))
    label = " ".join(unicodedata.normalize("NFC", text[:_LETTERS_READ]).replace("_", " ").split())
    return with_label(name, label if name and label != name.replace("_", " ") else "")


def is_usable(name: str) -> bool:
    """Return whether an id can stand in an action's text."""
    return len(name) <= limits.NAME_LENGTH and name.isprintable() and ":" not in name and "~" not in name


def closest(name: str, known: Iterable[str]) -> str | None:
    """Return the known word that `name` is most likely a misspelling of."""
    return next(iter(get_close_matches(name[: limits.NAME_LENGTH], list(known), n=1)), None)
