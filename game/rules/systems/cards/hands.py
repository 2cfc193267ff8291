"""Decks and hands: dealing, drawing and discarding."""

from dataclasses import replace

from game.content.sides import Side
from game.rules.components.battle import Cards
from game.rules.events.cards import CardsDrawn
from game.rules.world import HEADQUARTERS, World


def cards_of(world: World, side: Side) -> Cards:
    return world.components[HEADQUARTERS[side]][Cards]


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def deal(world: World) -> None:
    if world.setting.terms.cards:
        for side in Side:
            # An empty deck is made from the discards, so the first shuffle is like any other.
            world.set(HEADQUARTERS[side], replace(cards_of(world, side), discards=world.setting.library.deck(side)))
            refill(world, side)


def reshuffle_decks(world: World) -> None:
    for side in Side:
        cards = cards_of(world, side)
        world.set(HEADQUARTERS[side], replace(cards, deck=tuple(world.dice.shuffled(cards.deck, f"{side} reshuffle"))))


def refill(world: World, side: Side) -> None:
    cards = cards_of(world, side)
    wanted = world.setting.terms.cards - len(cards.hand)
    if len(cards.deck) < wanted:
        shuffled = world.dice.shuffled(cards.discards, f"{side} deck {cards.shuffles}")
        cards = replace(cards, deck=(*cards.deck, *shuffled), discards=(), shuffles=cards.shuffles + 1)
    if drawn := cards.deck[:wanted]:
        world.set(HEADQUARTERS[side], replace(cards, hand=cards.hand + drawn, deck=cards.deck[wanted:]))
        world.tell(CardsDrawn(side, len(drawn), drawn))
