"""The two sides."""

from enum import StrEnum


class Side(StrEnum):
    """One of the two armies."""

    SOVIET = "soviet"
    GERMAN = "german"

    enemy: "Side"


Side.SOVIET.enemy, Side.GERMAN.enemy = Side.GERMAN, Side.SOVIET
