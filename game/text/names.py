"""Display names for ids. An id with no entry in names.toml is shown by its label from the map, or else spaced."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from typing import Any

from game.labels import label_of
from game.text import capital, has_text, say, signed


def name_of(group: str, name: str) -> str:
    """Return an id's display name from a table of names.toml: `sides`, `terrain`, `presets`…"""
    key = f"names.{group}.{name}"
    return say(key) if has_text(key) else spaced(name)


def spaced(name: str) -> str:
    """Return an id's label from the map, or else the id with spaces for underscores."""
    return label_of(name) or name.replace("_", " ")


def level_name(notation: str) -> str:
    """Return the display name of the level that a place's notation is on."""
    return label_of(notation) or spaced(notation.partition(":")[0])


def kind_name(side: str, kind: str) -> str:
    return label_of(kind) or name_of(f"kinds.{side}", kind)


def item_name(side: str, item: str) -> str:
    return label_of(item) or (name_of("items", item) if has_text(f"names.items.{item}") else kind_name(side, item))


def preset_name(preset: str) -> str:
    return label_of(preset) or name_of("presets", preset)


def counter_label(unit_id: str) -> str:
    """Return what a unit's counter calls it: `7` for `g7`, or else the name that a map gave it."""
    numbered = re.fullmatch(r"[sg]([0-9]+)", unit_id)
    return numbered[1] if numbered else spaced(unit_id)


def unit_name(side: str, kind: str | None, unit_id: str) -> str:
    """Return a unit's full name: `German grenadier squad 7`."""
    if kind is None:
        return say("names.unknown_unit", side=name_of("sides", side), label=counter_label(unit_id))
    return say("names.unit", side=name_of("sides", side), name=short_unit_name(side, kind, unit_id))


def short_unit_name(side: str, kind: str | None, unit_id: str) -> str:
    """Return a unit's name without its side: `grenadier squad 7`, or `Panzer IV no. 7` where two numbers would meet."""
    words, label = kind_name(side, kind) if kind else say("names.unknown_kind"), counter_label(unit_id)
    figures_meet = re.search(r"([0-9]|\b[IVX]+)$", words) and label.isdigit()
    return say("names.numbered_model" if figures_meet else "names.numbered", kind=words, label=label)


def card_name(card: str) -> str:
    key = f"cards.titles.{card}"
    return label_of(card) or (say(key) if has_text(key) else capital(spaced(card)))


def place_name(notation: str) -> str:
    """Return a square, a corner or a submerged position in words. Anything else, such as a unit's id, is left alone."""
    if ":" not in notation:
        return notation
    level, square = level_name(notation), notation.partition(":")[2]
    if square.endswith("~"):
        return say("names.submerged", level=level, square=square[:-1])
    if square.endswith(("nw", "ne", "sw", "se")):
        return say("names.corner", level=level, square=square[:-2], quarter=name_of("directions", square[-2:]))
    return say("names.place", level=level, square=square)


def listed(names: Iterable[object]) -> str:
    return say("names.list_separator").join(map(str, names))


def combat_values(infantry: int | None, light: int | None, heavy: int | None) -> str:
    """Return combat values in words: `+2 against infantry, +1 against light vehicles`. None cannot harm."""
    if infantry is not None and infantry == light == heavy:
        return say("names.against.all", figure=signed(infantry))
    figures = {"infantry": infantry, "light": light, "heavy": heavy}
    parts = [say(f"names.against.{key}", figure=signed(each)) for key, each in figures.items() if each is not None]
    return say("names.against.only", values=parts[0]) if len(parts) == 1 else listed(parts)


@lru_cache(maxsize=1024)
def counting_order(name: str) -> tuple[str | int, ...]:
    """Return a sort key that puts `g2` before `g10`."""
    pieces = re.split(r"([0-9]{1,9})", name)
    return tuple(int(piece) if index % 2 else piece for index, piece in enumerate(pieces))


_WORDINGS: dict[str, Callable[[Any], str]] = {
    **dict.fromkeys(("square", "origin", "at"), place_name),
    **dict.fromkeys(("side", "winner"), partial(name_of, "armies")),
    **dict.fromkeys(("units", "dice", "attacker_dice", "defender_dice"), listed),
    "targets": lambda targets: listed(spaced(place_name(target)) for target in targets),
    "card": card_name,
    "face": partial(name_of, "directions"),
    "letter": str.upper,
    "objective": partial(name_of, "objectives"),
    "phase": partial(name_of, "phases"),
    "preset": preset_name,
    "spell": partial(name_of, "spells"),
    "terrain": partial(name_of, "terrain"),
    "unit_class": partial(name_of, "classes"),
    "zone": spaced,
}


def in_words(fields: Mapping[str, object]) -> dict[str, object]:
    """Return the data of an event, a refusal or a modifier in words. A field's name says how it is worded."""
    return {
        name: _WORDINGS[name](value) if name in _WORDINGS and value is not None else value
        for name, value in fields.items()
    }
