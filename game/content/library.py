"""All the data that a game is played with, read once from the TOML files in `data`."""

import tomllib
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from cattrs import Converter

from game.content.cards import Card
from game.content.catalogue import Item, Preset
from game.content.sides import Side
from game.content.units import UnitClass, UnitType
from game.resources import feature_files


@dataclass(frozen=True)
class Library:
    """The unit types, catalogues, presets and cards of a game."""

    kinds: dict[str, UnitType]
    catalogue: dict[Side, dict[str, Item]]
    presets: dict[Side, dict[str, Preset]]
    cards: dict[str, Card]
    strategy: dict[Side, dict[str, tuple[str, ...]]] = field(default_factory=dict)
    """Each side's strategy decks, by name."""

    @cached_property
    def heavy_kinds(self) -> frozenset[str]:
        return frozenset(name for name, kind in self.kinds.items() if kind.unit_class is UnitClass.HEAVY)

    @cached_property
    def optional_kinds(self) -> frozenset[str]:
        """The types of unit that need an optional rule."""
        return frozenset(name for name, kind in self.kinds.items() if kind.needs_rule)

    def deck(self, side: Side) -> tuple[str, ...]:
        return tuple(name for name, card in self.cards.items() for _ in range(card.copies.get(side, 0)))


NO_CONTENT = Library({}, {}, {}, {})


@cache
def shipped_library() -> Library:
    """Return the game's own content. Entry points call this, and hand it down as an argument."""
    catalogue, presets, strategy = map(read_data, ("catalogue", "presets", "strategy"))
    data = {
        "kinds": _named(read_data("units")),
        "catalogue": {side: _named(catalogue[side] | catalogue["both"]) for side in Side},
        "presets": {side: _named(presets[side]) for side in Side},
        "cards": _named(read_data("cards") | strategy.pop("cards")),
        "strategy": strategy,
    }
    return Converter(forbid_extra_keys=True).structure(data, Library)


def read_data(name: str) -> dict[str, Any]:
    """Return a TOML file of `data`, with the additions that features make in files of the same name."""
    data: dict[str, Any] = {}
    for path in (Path(__file__).parent / "data" / f"{name}.toml", *feature_files(f"{name}.toml")):
        _add_tables(data, tomllib.loads(path.read_text(encoding="utf-8")))
    return data


def _add_tables(data: dict[str, Any], more: dict[str, Any]) -> None:
    for key, value in more.items():
        if isinstance(data.get(key), dict):
            _add_tables(data[key], value)
        else:
            data[key] = value


def _named(tables: dict[str, Any]) -> dict[str, Any]:
    return {name: {"name": name, **table} for name, table in tables.items()}
