"""The two sides."""

from enum import StrEnum


class Side(StrEnum):
    SOVIET = "soviet"
    GERMAN = "german"

    @property
    def enemy(self) -> "Side":
        return _ENEMY[self]


_ENEMY = {Side.SOVIET: Side.GERMAN, Side.GERMAN: Side.SOVIET}
