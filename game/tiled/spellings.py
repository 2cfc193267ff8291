"""The names that the game shows for units, works, rules and sides, which a map may use in place of their ids."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from inflection import pluralize

from game.content.library import Library
from game.content.sides import Side
from game.labels import label_of
from game.rules.feature import OPTIONS
from game.scenario.scenario import PLACED_AT_SET_UP
from game.text import has_text, say
from game.text.names import kind_name, name_of
from game.tiled.names import canonical

Spellings = Mapping[str, str]
"""Ids by `squeezed` spellings of them."""

_OPTIONAL_WORDS = re.compile(r"^hero | (squad|team)$")


def squeezed(text: str) -> str:
    """Return a name's letters and digits alone: "Panzer 38(t)" is `panzer38t`."""
    return re.sub(r"[\W_]", "", canonical(text))


def unit_spellings(library: Library, side: Side) -> Spellings:
    """Return every kind's id, and the names that this side's units are shown by, with or without "squad"."""
    return _unit_spellings(tuple((kind, label_of(kind)) for kind in library.kinds), side)


@lru_cache(maxsize=16)
def _unit_spellings(labelled: tuple[tuple[str, str], ...], side: Side) -> Spellings:
    kinds = [kind for kind, _ in labelled]
    shown = [
        (kind_name(side, kind), kind) for kind, label in labelled if label or has_text(f"names.kinds.{side}.{kind}")
    ]
    short = [(_OPTIONAL_WORDS.sub("", name), kind) for name, kind in shown]
    return _with_plurals([*short, *shown, *((kind, kind) for kind in kinds)])


@cache
def work_spellings() -> Spellings:
    works = [work.value for work in PLACED_AT_SET_UP]
    return _with_plurals((name, work) for work in works for name in (name_of("things", work), work))


@cache
def value_spellings(enum: str) -> Spellings:
    """Return the shown names of an enum's values, by its key in `schema.enums`."""
    if enum == "work":
        return work_spellings()
    if enum == "rule":
        return {squeezed(say(f"options.rules.{rule}.name")): rule for rule in OPTIONS}
    return _with_plurals((side.value, side.value) for side in Side) if enum in ("side", "owner") else {}


def _with_plurals(names: Iterable[tuple[str, str]]) -> Spellings:
    """Index ids by name. A later name wins over an earlier one, and any name over a plural."""
    pairs = list(names)
    irregular = {squeezed(pluralize(name)): meant for name, meant in pairs}
    return irregular | {squeezed(name) + plural: meant for plural in ("es", "s", "") for name, meant in pairs}
