"""Reads the `cards` of a content file."""

from collections.abc import Mapping
from dataclasses import replace

from game.content.cards import Card
from game.content.library import Library
from game.content.sides import Side
from game.content.units import UnitType
from game.rules.components.units import UNKNOWN
from game.tiled.content.tables import ContentTable, given
from game.tiled.content.units import PictureReader, combat_values

_KEYS = ("like", "effect", "name", "side", "copies", "phases", "amount", "range", "values", "picture", "cost", "limit")
_MOST_COPIES = 20


def read_cards(
    cards: ContentTable, shipped: Library, kinds: Mapping[str, UnitType], picture_of: PictureReader
) -> dict[str, Card]:
    """Return every card that the map has, by ids that carry the map's names for them."""
    found = {
        name: replace(card, units=tuple(kinds[kind].name for kind in card.units))
        for name, card in shipped.cards.items()
    }
    # The other effects belong to optional rules, and work only in those rules' decks.
    dealt = {name: card for name, card in shipped.cards.items() if card.copies}
    for name, table in cards.entries():
        table.allow(*_KEYS)
        if name == UNKNOWN:
            table.error("content_reserved_id")
        elif name in found and name not in dealt:
            table.error("content_strategy_card")
        elif original := _original(name, table, dealt):
            found[name] = _card(name, table, original, dealt, picture_of)
    return {card.name: card for card in found.values()}


def _original(name: str, table: ContentTable, dealt: Mapping[str, Card]) -> Card | None:
    """Return the card whose figures this one starts with: by `like`, by its own id, or the first with its effect."""
    by_effect = {card.effect: card for card in reversed([*dealt.values()])}
    like, effect = dealt.get(table.choice("like", dealt) or name), table.choice("effect", sorted(by_effect))
    if effect and not (like and like.effect == effect):
        return replace(by_effect[effect], copies=like.copies if like else dict.fromkeys(Side, 1))
    if like is None and "like" not in table and "effect" not in table:
        table.error("content_missing", "effect")
    return like


def _card(name: str, table: ContentTable, original: Card, dealt: Mapping[str, Card], picture_of: PictureReader) -> Card:
    phases = dict.fromkeys(phase for card in dealt.values() if card.effect == original.effect for phase in card.phases)
    changes = given(
        phases=table.choices("phases", phases) or None,
        amount=table.number("amount", 1, 9),
        range=table.number("range", 1, 30),
        values=combat_values(table),
        picture=picture_of(table),
    )
    for figure in ("amount", "range", "values"):
        if figure in changes and getattr(original, figure) == getattr(Card("", "", ()), figure):
            table.log.warn("content_no_effect", key=f"{table.key}.{figure}", effect=original.effect)
            del changes[figure]
    copies = _copies(table, original, is_new=name not in dealt)
    return replace(original, name=table.labelled(name), copies=copies, looks_like=original.name, **changes)


def _copies(table: ContentTable, original: Card, *, is_new: bool) -> dict[Side, int]:
    """Return how many are in each side's deck. A new card that is for sale is in neither, unless it says so."""
    sides = table.sides()
    if table.is_table("copies"):
        by_side = table.table("copies")
        by_side.allow(*Side)
        return {side: by_side.number(side, 0, _MOST_COPIES) or 0 for side in sides or Side}
    if (count := table.number("copies", 0, _MOST_COPIES)) is not None:
        return dict.fromkeys(sides or Side, count)
    if is_new and "cost" in table:
        return {}
    return {side: original.copies.get(side, 1) for side in sides} if sides else original.copies
