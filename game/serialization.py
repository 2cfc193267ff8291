"""The game's frozen data to plain JSON data and back, by cattrs: one codec for saves and for the network.

Reading is strict, since the data may be a stranger's: no unknown key, no conversion of types, and no huge number.
"""

from base64 import b64decode, b64encode
from collections.abc import Callable
from enum import IntEnum, StrEnum
from functools import cache, partial
from types import GenericAlias
from typing import Any, get_args

from cattrs import Converter
from cattrs.cols import is_namedtuple, namedtuple_dict_structure_factory, namedtuple_dict_unstructure_factory
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn
from cattrs.strategies import configure_union_passthrough

from game.board.places import Place
from game.content.cards import Card
from game.content.catalogue import Item, Preset
from game.content.units import UnitType
from game.labels import label_of, with_label
from game.rules.actions import Action, read_action
from game.rules.events.event import Event
from game.rules.registry import COMPONENT_TYPES, EVENT_TYPES, KEYS
from game.rules.snapshots import Changes
from game.scenario.scenery import Scenery

LARGEST_NUMBER = 10**7
"""A set of places has a bit for each number, so a far larger one could take all the memory there is."""
MOST_ENTITIES = 20_000
_BEFORE_LABEL = "\x1f"
"""The unit separator, between an id and the label that its map gives it."""


@cache
def converter() -> Converter:
    """Return the converter. It writes every field, so that the data means the same if a default changes."""
    full, brief = _new_converter(omit_defaults=False), _new_converter(omit_defaults=True)
    # Scenery and events are long, and mostly defaults.
    full.register_unstructure_hook(Scenery, brief.get_unstructure_hook(Scenery))
    writer: Callable[[type], Any] = cache(
        partial(make_dict_unstructure_fn, converter=brief, _cattrs_omit_if_default=True)
    )
    reader: Callable[[type], Any] = cache(partial(make_dict_structure_fn, converter=full))

    def write_event(event: Event) -> dict[str, Any]:
        return {"type": KEYS[type(event)], **writer(type(event))(event)}

    def read_event(data: dict[str, Any], _: type) -> Any:
        kind = EVENT_TYPES[data["type"]]
        return reader(kind)({key: value for key, value in data.items() if key != "type"}, kind)

    full.register_unstructure_hook(Event, write_event)
    full.register_structure_hook(Event, read_event)
    full.register_unstructure_hook_func(partial(_is, Action), str)
    full.register_structure_hook_func(partial(_is, Action), lambda text, _: read_action(text))
    full.register_unstructure_hook_func(partial(_is, Changes), _write_changes)
    full.register_structure_hook_func(partial(_is, Changes), _read_changes)
    return full


def _new_converter(*, omit_defaults: bool) -> Converter:
    new = Converter(omit_if_default=omit_defaults, forbid_extra_keys=True, detailed_validation=False)
    # Tools that tidy JSON turn 2.0 into 2, which would change a save's checksum.
    new.register_unstructure_hook(float, lambda number: int(number) if number % 1 == 0 else number)
    new.register_unstructure_hook(str, _write_text)
    new.register_unstructure_hook_func(partial(_is, str | None), lambda text: text and _write_text(text))
    new.register_unstructure_hook(bytes, lambda data: b64encode(data).decode())
    new.register_structure_hook(bytes, lambda text, _: b64decode(text, validate=True))
    for kind, accepted in {bool: (bool,), int: (int,), float: (int, float), str: (str,)}.items():
        new.register_structure_hook(kind, partial(_exactly, accepted))
    new.register_structure_hook_func(partial(_is, Place), partial(_exactly, (int,)))
    for enum in (IntEnum, StrEnum):
        new.register_structure_hook(enum, lambda value, kind: kind(value))
    new.register_unstructure_hook_factory(
        is_namedtuple, lambda kind: namedtuple_dict_unstructure_factory(kind, new, omit_defaults)
    )
    new.register_structure_hook_factory(
        is_namedtuple, lambda kind: namedtuple_dict_structure_factory(kind, new, False, True)
    )
    configure_union_passthrough(int | str | None, new)
    for optional in (int | None, str | None):
        new.register_structure_hook_func(partial(_is, optional), partial(_exactly, get_args(optional)[::-1]))
    for named in (UnitType, Item, Preset, Card):
        _keep_order(new, named)
    return new


def _is(kind: object, other: object) -> bool:
    return other == kind


def _exactly(accepted: tuple[type, ...], value: Any, _: type) -> Any:
    """Return the value if its type is accepted. By itself, cattrs would take `"7"` for 7, and anything for text."""
    if type(value) not in accepted:
        raise TypeError(f"{type(value).__name__} in place of {accepted[-1].__name__}")
    if type(value) in (int, float) and not abs(value) <= LARGEST_NUMBER:
        raise ValueError("a number that is too large")
    return with_label(*value.rsplit(_BEFORE_LABEL, 1)) if type(value) is str and _BEFORE_LABEL in value else value


def _write_text(text: str) -> str:
    label = label_of(text).replace(_BEFORE_LABEL, " ")  # The last separator must be the one that ends the id.
    return f"{text}{_BEFORE_LABEL}{label}" if label or _BEFORE_LABEL in text else text


def _keep_order(new: Converter, named: type) -> None:
    """Write a table by name as a list. Decks and action lists follow its order, which JSON's objects do not keep."""
    is_table = partial(_is, GenericAlias(dict, (str, named)))
    new.register_unstructure_hook_func(is_table, lambda table: list(map(new.unstructure, table.values())))
    new.register_structure_hook_func(
        is_table, lambda rows, _: {new.structure(row["name"], str): new.structure(row, named) for row in rows}
    )


def _write_changes(changes: Changes) -> dict[str, dict[str, Any]]:
    entities: dict[str, dict[str, Any]] = {}
    for (entity, kind), component in changes.items():
        entities.setdefault(str(entity), {})[KEYS[kind]] = converter().unstructure(component)
    return entities


def _read_changes(entities: dict[str, dict[str, Any]], _: type) -> Changes:
    if not all(0 < int(entity) <= MOST_ENTITIES for entity in entities):
        raise ValueError("an impossible entity")
    return {
        (int(entity), kind): None if fields is None else converter().structure(fields, kind)
        for entity, components in entities.items()
        for key, fields in components.items()
        for kind in [COMPONENT_TYPES[key]]
    }
