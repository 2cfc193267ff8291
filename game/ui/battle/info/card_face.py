"""A playing card, explained."""

from game.content.cards import Card
from game.painting.sprites import card_art
from game.text import say
from game.text.names import card_name, listed, name_of
from game.ui.kit import Column, ImageView, Label, Row, Widget, theme


def card_face(card: Card) -> Widget:
    """Return a card's picture, its text, and when it can be played."""
    when = say("battle.cards.when", phases=listed(name_of("phases", phase) for phase in card.phases))
    words = Column(
        Label(card_name(card.name), theme.STRONG, colour=theme.BRASS),
        Label(card.text, theme.SMALL),
        Label(when, theme.NOTE),
        gap=2,
        grow=1,
    )
    return Row(ImageView(card_art(card, 1), 64), words, align="start")
