"""Taking out of a world what a side may not know. Every secret in the game is named in this file."""

from typing import Any

from game.content.sides import Side
from game.rules.components.battle import Cards, LaidCard, Phase, Purchases
from game.rules.components.units import UNKNOWN, Concealed, Profile, Reserve, Token, Unit
from game.rules.lookup import clock
from game.rules.systems.setup.muster import IDENTITY
from game.rules.world import HEADQUARTERS, Snapshot, World


def known_to(world: World, viewer: Side | None) -> Snapshot:
    snapshot, now = world.snapshot(), clock(world)
    still_ordering = now.side if now.phase is Phase.ORDERS else None
    for components in snapshot.values():
        unit = components.get(Unit)
        if unit is not None and unit.side is not viewer:
            _mask_unit(components, tokens_unseen=unit.side is still_ordering)
    for side, headquarters in HEADQUARTERS.items():
        components = snapshot[headquarters]
        components[Cards] = _own_cards(components[Cards]) if side is viewer else _cards_from_behind(components[Cards])
        if side is not viewer:
            components.pop(Purchases, None)
    return snapshot


def _mask_unit(components: dict[type, Any], *, tokens_unseen: bool) -> None:
    if Concealed in components or Reserve in components:
        for kind in IDENTITY.intersection(components):
            del components[kind]
        components[Profile] = Profile(UNKNOWN)
    if Token in components and tokens_unseen:
        del components[Token]
    elif Token in components and not components[Token].shown:
        components[Token] = Token(UNKNOWN)


def _own_cards(cards: Cards) -> Cards:
    """A side knows what is left in its deck, but not in what order."""
    return Cards(tuple(sorted(cards.deck)), cards.hand, cards.discards, cards.bought, cards.laid, cards.shuffles)


def _cards_from_behind(cards: Cards) -> Cards:
    deck, hand = (UNKNOWN,) * len(cards.deck), (UNKNOWN,) * len(cards.hand)
    return Cards(deck, hand, cards.discards, (), (LaidCard(UNKNOWN),) * len(cards.laid), cards.shuffles)
