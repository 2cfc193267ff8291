"""Frozen dataclasses to plain data and back, by cattrs."""

from base64 import b64decode, b64encode
from functools import cache, partial
from types import GenericAlias
from typing import Any

from cattrs import Converter
from cattrs.cols import is_namedtuple, namedtuple_dict_structure_factory, namedtuple_dict_unstructure_factory
from cattrs.strategies import configure_union_passthrough

from game.content.cards import Card
from game.content.catalogue import Item, Preset
from game.content.kinds import Kind
from game.saves.files import plain_number


@cache
def in_full() -> Converter:
    """For what must mean the same if a default changes."""
    return _converter(omit_defaults=False)


@cache
def in_brief() -> Converter:
    """Without defaults: for scenery, which is long, and for the log, whose check values must survive a new field."""
    return _converter(omit_defaults=True)


def _converter(*, omit_defaults: bool) -> Converter:
    converter = Converter(omit_if_default=omit_defaults, forbid_extra_keys=True, detailed_validation=False)
    converter.register_unstructure_hook(float, plain_number)
    converter.register_unstructure_hook(bytes, lambda data: b64encode(data).decode())
    converter.register_structure_hook(bytes, lambda text, _: b64decode(text, validate=True))
    for kind, accepted in {bool: (bool,), int: (int,), float: (int, float), str: (str,)}.items():
        converter.register_structure_hook_func(partial(_is, kind), partial(_exactly, accepted))
    converter.register_unstructure_hook_factory(
        is_namedtuple, lambda kind: namedtuple_dict_unstructure_factory(kind, converter, omit_defaults)
    )
    converter.register_structure_hook_factory(
        is_namedtuple, lambda kind: namedtuple_dict_structure_factory(kind, converter, False, True)
    )
    configure_union_passthrough(int | str | None, converter)
    for named in (Kind, Item, Preset, Card):
        _keep_order(converter, named)
    return converter


def _is(kind: type, other: object) -> bool:
    return other is kind


def _exactly(accepted: tuple[type, ...], value: Any, _: type) -> Any:
    """By itself, cattrs would take `"7"` for 7 and anything at all for a string."""
    if type(value) not in accepted:
        raise TypeError(f"{type(value).__name__} in place of {accepted[-1].__name__}")
    return value


def _keep_order(converter: Converter, named: type) -> None:
    """A table by name is saved as a list. Decks and action lists follow its order, which JSON's objects do not keep."""

    def is_table(kind: object) -> bool:
        return kind == GenericAlias(dict, (str, named))

    converter.register_unstructure_hook_func(is_table, lambda table: list(map(converter.unstructure, table.values())))
    converter.register_structure_hook_func(
        is_table, lambda rows, _: {row["name"]: converter.structure(row, named) for row in rows}
    )
