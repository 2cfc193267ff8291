"""Names and classes as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from game.tiled import limits

_GAPS = re.compile(r"[\s_\-‐‑–]+")
_LETTERS_READ = 4 * limits.NAME_LENGTH
"""Enough to tell that a name is too long."""


def canonical(text: str) -> str:
    """`Upper Sewer` and ` upper-sewer` are both `upper_sewer`."""
    return _GAPS.sub("_", unicodedata.normalize("NFC", text[:_LETTERS_READ].strip().casefold()))


def is_usable(name: str) -> bool:
    """Whether it can stand in an action's text."""
    return len(name) <= limits.NAME_LENGTH and name.isprintable() and ":" not in name and "~" not in name


def closest(name: str, known: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(name[: limits.NAME_LENGTH], list(known), n=1)), None)
