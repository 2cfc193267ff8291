"""All the data that a game is played with, read once from the TOML files in `data`."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from cattrs import Converter

from game.content.kinds import Kind

OPTIONAL_RULES = ("occult",)


@dataclass(frozen=True)
class Library:
    kinds: dict[str, Kind]


@cache
def shipped_library() -> Library:
    return Converter(forbid_extra_keys=True).structure({"kinds": _named(_read("units"))}, Library)


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / "data" / f"{name}.toml").read_text(encoding="utf-8"))


def _named(tables: dict[str, Any]) -> dict[str, Any]:
    return {name: {"name": name, **table} for name, table in tables.items()}
