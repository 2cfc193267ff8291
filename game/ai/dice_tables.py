"""The conscript's dice tables, from conscript.toml."""

import tomllib
from functools import cache
from pathlib import Path


@cache
def dice_table(name: str) -> dict[str, list[str]]:
    """For each situation, the entry for each face of the die."""
    text = Path(__file__).with_name("conscript.toml").read_text(encoding="utf-8")
    rows: dict[str, list[str]] = tomllib.loads(text)[name]
    return rows
