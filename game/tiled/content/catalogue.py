"""Reads what a content file puts on sale: its `catalogue`, its `presets`, and units and cards with a `cost`."""

from collections.abc import Iterator
from dataclasses import replace

from game.content.catalogue import Category, Item, Preset
from game.content.library import Library
from game.content.sides import Side
from game.content.units import UnitClass
from game.labels import label_of, with_label
from game.rules.army import Army
from game.rules.feature import OPTIONS
from game.rules.refusals import IllegalAction
from game.scenario.scenario import ScenarioRules
from game.tiled.content.tables import BOTH, ContentTable, given, sides_of
from game.tiled.schema import LARGEST_BUDGET

_ITEM_KEYS = ("like", "name", "category", "cost", "units", "slots", "stars", "grenades", "card", "limit")
_PLATOON_SLOTS = 2
_ANY_BUDGET = 10**6


def read_catalogue(file: ContentTable, library: Library) -> dict[Side, dict[str, Item]]:
    """Return each side's whole catalogue. `library` already has the map's units and cards."""
    catalogue = {
        side: {name: _relabelled(item, library) for name, item in items.items()}
        for side, items in library.catalogue.items()
    }
    for side, table, item in _priced(file, library):
        known = catalogue[side].get(item.name)
        if known and (known.units, known.card) != (item.units, item.card):
            table.error("content_item_taken")
        figures = given(cost=table.number("cost", 1, LARGEST_BUDGET), limit=table.number("limit", 0, 99))
        catalogue[side][item.name] = replace(known or item, **figures)
    for side, name, table in _entries_by_side(file.table("catalogue")):
        catalogue[side][name] = _item(name, table, side, catalogue[side], library)
    return {side: {item.name: item for item in items.values()} for side, items in catalogue.items()}


def read_presets(presets: ContentTable, library: Library, terms: ScenarioRules) -> dict[Side, dict[str, Preset]]:
    """Return each side's ready-made armies, without any of the game's own that the map's changes have spoilt."""
    found: dict[Side, dict[str, Preset]] = {side: {} for side in Side}
    empty = {side: Army(library, ScenarioRules(rules=tuple(OPTIONS)), side, _ANY_BUDGET) for side in Side}
    for side in Side:
        for name, preset in library.presets[side].items():
            try:
                found[side][name] = replace(preset, items=empty[side].plus(*preset.items).items)
            except IllegalAction:
                continue
    for side, name, table in _entries_by_side(presets):
        table.allow("name", "budget", "items")
        items, army = table.choices("items", library.catalogue[side]), empty[side]
        if "items" not in table or items == ():
            table.error("content_missing", "items")
        try:
            army = army.plus(*sorted(items or (), key=army.shelf))
        except IllegalAction as refusal:
            table.error("content_bad_army", "items", why=refusal)
        cost, points = army.budget - army.points_left, terms.budget_for(side)
        if points and cost > points:
            table.log.warn("content_dear_army", key=table.key, cost=cost, budget=points)
        budget = table.number("budget", 1, LARGEST_BUDGET) or max(cost, points or 0)
        found[side][name] = Preset(table.labelled(name), budget, army.items)
    return {side: {preset.name: preset for preset in each.values()} for side, each in found.items()}


def _entries_by_side(table: ContentTable) -> Iterator[tuple[Side, str, ContentTable]]:
    table.allow(*Side, BOTH)
    for word in (BOTH, *Side):
        for name, entry in table.table(word).entries():
            yield from ((side, name, entry) for side in sides_of(word))


def _relabelled(item: Item, library: Library) -> Item:
    """Return an item that goes by the map's names for its units and its card."""
    units, card = tuple(library.kinds[kind].name for kind in item.units), item.card and library.cards[item.card].name
    label = label_of(card or (units[0] if len(units) == 1 else ""))
    return replace(item, name=with_label(item.name, label), units=units, card=card)


def _priced(file: ContentTable, library: Library) -> Iterator[tuple[Side, ContentTable, Item]]:
    """Yield an item, as yet without its price, for each unit and card that has a `cost`."""
    for name, table in file.table("units").entries():
        kind = library.kinds[name]
        category = Category.SUPPORT if kind.unit_class is UnitClass.INFANTRY else Category.VEHICLE
        for side in sides_of(kind.side or BOTH) if "cost" in table else ():
            yield side, table, Item(kind.name, category, 1, (kind.name,))
    for name, table in file.table("cards").entries():
        if "cost" in table and (card := library.cards.get(name)):
            for side in table.sides() or Side:
                yield side, table, Item(card.name, Category.GEAR, 1, card=card.name, limit=3)


def _item(name: str, table: ContentTable, side: Side, catalogue: dict[str, Item], library: Library) -> Item:
    table.allow(*_ITEM_KEYS)
    original = catalogue.get(table.choice("like", catalogue) or name)
    category = table.choice("category", list(Category))
    changes = given(
        category=category and Category(category),
        cost=table.number("cost", 1, LARGEST_BUDGET),
        units=table.choices("units", [kind.name for kind in library.kinds.values() if kind.side in (None, side)]),
        slots=table.number("slots", 0, 9),
        stars=table.number("stars", 0, 9),
        grenades=table.number("grenades", 0, 9),
        card=table.choice("card", [card.name for card in library.cards.values() if _can_be_held(card.effect, library)]),
        limit=table.number("limit", 0, 99),
    )
    needs_check = original is None or any(key in changes for key in ("category", "units", "stars", "grenades", "card"))
    if original is None:
        if "cost" not in table and "like" not in table:
            table.error("content_missing", "cost")
        usual = Category(category or (Category.PLATOON if "units" in table else Category.GEAR))
        original = Item(name, usual, 1, slots=_PLATOON_SLOTS if usual is Category.PLATOON else 0)
    item = replace(original, name=table.labelled(name, original.name if original.name == name else None), **changes)
    is_read = all(key in changes or key not in table for key in ("units", "card"))
    if needs_check and is_read and not _is_sound(item):
        table.error("content_bad_item")
    return item


def _can_be_held(effect: str, library: Library) -> bool:
    """Return whether an effect works outside the strategy decks."""
    in_strategy = {name for decks in library.strategy.values() for deck in decks.values() for name in deck}
    return any(
        card.effect == effect and (card.copies or name not in in_strategy) for name, card in library.cards.items()
    )


def _is_sound(item: Item) -> bool:
    """Return whether it is either units, or gear of just one sort."""
    if item.category is Category.GEAR:
        return not item.units and sum(map(bool, (item.stars, item.grenades, item.card, item.mark))) == 1
    return bool(item.units) and not item.grenades and not item.card
