"""Turns the data of an event, a refusal or a modifier into words. A field's name says how its value is worded."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from game.text.names import card_name, listed, name_of, place_name, spaced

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
    "preset": partial(name_of, "presets"),
    "spell": partial(name_of, "spells"),
    "terrain": partial(name_of, "terrain"),
    "unit_class": partial(name_of, "classes"),
    "zone": spaced,
}


def in_words(fields: Mapping[str, object]) -> dict[str, object]:
    return {
        name: _WORDINGS[name](value) if name in _WORDINGS and value is not None else value
        for name, value in fields.items()
    }
