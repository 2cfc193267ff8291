"""A playing card, explained."""

from functools import cache

from PIL import Image, ImageOps

from game.content.cards import Card
from game.painting.sprites import sprite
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
    return Row(ImageView(card_art(card.name, 1), 64), words, align="start")


@cache
def card_art(card: str, shape: float) -> Image.Image:
    """Return a card's picture, cropped so that its width is `shape` times its height."""
    return ImageOps.fit(sprite(f"card_{card}"), (round(240 * shape), 240))
