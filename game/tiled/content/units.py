"""Reads the `units` of a content file."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from game.content.units import GAITS, LONGEST_TAG, CombatValues, UnitClass, UnitType
from game.rules.components.units import UNKNOWN
from game.rules.feature import OPTIONS
from game.rules.registry import ABILITY_TYPES
from game.text.names import spaced
from game.tiled.content.tables import ContentTable, given

PictureReader = Callable[[ContentTable], bytes | None]
"""Returns the image that a table's `picture` names."""

_REQUIRED = ("move", "defence", "values")
_KEYS = (
    *("like", "name", "side", *_REQUIRED, "range", "steps", "stars", "abilities", "unit_class", "needs_rule"),
    *("looks_like", "picture", "tag", "cost", "limit"),
)
_ONLY_FOR_INFANTRY = ("ambush", "assault", "breacher", "decoy", *GAITS)
_ONLY_FOR_VEHICLES = "transport"
_BLANK = UnitType("", move=1, defence=(1,), values=CombatValues())


def read_units(units: ContentTable, shipped: Mapping[str, UnitType], picture_of: PictureReader) -> dict[str, UnitType]:
    """Return every type of unit that the map has, by ids that carry the map's names for them."""
    tables, kinds = dict(units.entries()), dict(shipped)
    likes = {name: table.choice("like", [*shipped, *tables]) for name, table in tables.items()}
    waiting = list(tables)
    while waiting:
        # A copy of one of the game's own units starts from that as it was shipped, whatever this file does to it.
        name = next((each for each in waiting if likes[each] in (None, *kinds)), waiting[0])
        waiting.remove(name)
        table, like = tables[name], likes[name] or name
        original = shipped.get(like) or kinds.get(like)
        if likes[name] and original is None:
            table.error("content_like_loop", "like")
        elif original is None and "like" not in table:
            for key in _REQUIRED:
                if key not in table:
                    table.error("content_missing", key)
        kinds[name] = _unit(name, table, original or _BLANK, shipped, picture_of)
    return {kind.name: kind for kind in kinds.values()}


def combat_values(owner: ContentTable) -> CombatValues | None:
    """Return a unit's or a card's `values`."""
    if "values" not in owner:
        return None
    table = owner.table("values")
    table.allow(*UnitClass)
    return CombatValues(*(table.number(against, -5, 12) for against in UnitClass))


def _unit(
    name: str, table: ContentTable, original: UnitType, shipped: Mapping[str, UnitType], picture_of: PictureReader
) -> UnitType:
    table.allow(*_KEYS)
    unit_class, abilities = table.choice("unit_class", list(UnitClass)), table.choices("abilities", _abilities())
    changes = given(
        move=table.number("move", 1, 12),
        defence=table.numbers("defence", 1, 15),
        values=combat_values(table),
        range=table.number("range", 1, 128),
        steps=table.number("steps", 1, 2),
        stars=table.number("stars", 0, 9),
        abilities=abilities and tuple(dict.fromkeys(abilities)),
        unit_class=unit_class and UnitClass(unit_class),
        needs_rule=table.choice("needs_rule", OPTIONS),
        picture=picture_of(table),
    )
    kind = replace(original, name=table.labelled(name), **changes)
    if sides := table.sides():
        kind = replace(kind, side=sides[0] if len(sides) == 1 else None)
    if name in shipped and kind.side not in (None, shipped[name].side):
        if "side" in table:
            table.error("content_side_taken_away", "side")
        kind = replace(kind, side=shipped[name].side)
    looks_like = table.choice("looks_like", shipped) or (original.name if original.name in shipped else None)
    is_new = name not in shipped
    if is_new or looks_like != name:
        kind = replace(kind, looks_like=looks_like or original.looks_like)
    tag = table.text("tag", LONGEST_TAG) or (spaced(kind.name).split()[0][:LONGEST_TAG] if is_new else "")
    _check(kind, table)
    return replace(kind, tag=tag.upper())


def _abilities() -> list[str]:
    return sorted({*ABILITY_TYPES, *GAITS})


def _check(kind: UnitType, table: ContentTable) -> None:
    if kind.name == UNKNOWN:
        table.error("content_reserved_id")
    if len(kind.defence) != (3 if kind.unit_class is UnitClass.HEAVY else 1):
        table.error("content_defence", "defence")
    if "decoy" in kind.abilities and ("ambush" not in kind.abilities or kind.stars or kind.values != CombatValues()):
        table.error("content_decoy", "abilities")
    if kind.unit_class is not UnitClass.INFANTRY:
        if kind.steps > 1:
            table.error("content_only_infantry", "steps", value=kind.steps)
        for ability in kind.abilities:
            if ability in _ONLY_FOR_INFANTRY:
                table.error("content_only_infantry", "abilities", value=ability)
    elif _ONLY_FOR_VEHICLES in kind.abilities:
        others = ", ".join(ability for ability in _abilities() if ability != _ONLY_FOR_VEHICLES)
        table.error("content_unknown_value", "abilities", value=_ONLY_FOR_VEHICLES, choices=others)
    elif len(gaits := [ability for ability in kind.abilities if ability in GAITS]) > 1:
        table.error("content_two_gaits", "abilities", choices=", ".join(gaits))
