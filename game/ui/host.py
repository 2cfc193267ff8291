"""What the battle screen may ask of the screens around it."""

from collections.abc import Mapping
from typing import Protocol

from game.ui.kit import Action


class Host(Protocol):
    def commands(self) -> Mapping[str, Action]:
        """The commands that work all through a game: the menu, the rules and saving."""

    def open_menu(self) -> None: ...

    def open_rules(self, code: str | None = None) -> None: ...

    def finished(self) -> None:
        """The game is over, and its last moves have been shown."""
