"""Every sentence that a player reads, as TOML files in a folder for each language.

A key is a file's name and a path within it: `refusals.out_of_range`. An entry is a `str.format` template, or a table
of `one` and `other` templates that the field `count` chooses between. A feature adds keys to any file from
its own `en.toml`.
"""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from game.resources import feature_files

_LANGUAGE = Path(__file__).parent / "en"


def say(key: str, /, **fields: object) -> str:
    """Return the text under `key`, filled in. Field values are never read as templates, so a user's text stays text."""
    templates = entries(key.partition(".")[0])
    if key not in templates and "count" in fields:
        key += ".one" if fields["count"] == 1 else ".other"
    return templates[key].format(**fields)


def sentence(key: str, /, **fields: object) -> str:
    """Return `say`'s text with a capital first letter, even where it begins with a field."""
    return capital(say(key, **fields))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def has_text(key: str) -> bool:
    return key in entries(key.partition(".")[0])


def signed(number: int) -> str:
    """Return a number with its sign: `+2`, or `−1` with a true minus."""
    return f"{number:+d}".replace("-", "−")


@cache
def entries(file: str) -> dict[str, str]:
    """Return all the templates of one file, with those that features add to it, by their full keys."""
    tables = [_read(_LANGUAGE / f"{file}.toml"), *(words.get(file, {}) for words in _words_of_features())]
    return {key: entry for table in tables for key, entry in _flatten(file, table)}


@cache
def _words_of_features() -> list[dict[str, Any]]:
    return [_read(path) for path in feature_files(f"{_LANGUAGE.name}.toml")]


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _flatten(prefix: str, table: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for name, entry in table.items():
        if isinstance(entry, dict):
            yield from _flatten(f"{prefix}.{name}", entry)
        else:
            yield f"{prefix}.{name}", entry
