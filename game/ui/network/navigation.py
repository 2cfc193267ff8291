"""What the screens of a network game may ask of their flow."""

from typing import Protocol

from game.match import ChatLine, NetworkMatch
from game.ui.navigation import GameNavigator
from game.ui.network.conversation import Conversation


class NetworkNavigator(GameNavigator, Protocol):
    """What a network game's screens may ask of `NetworkFlow`."""

    conversation: Conversation

    @property
    def match(self) -> NetworkMatch: ...

    @property
    def opponent(self) -> str:
        """The other player's name."""

    @property
    def shows_board(self) -> bool: ...

    def update(self) -> None:
        """Bring the screens up to date with the match, if it has changed."""

    def open_chat(self) -> None: ...
    def open_invitation(self) -> None: ...
    def open_undo_request(self) -> None: ...
    def show_mark(self, line: ChatLine) -> None: ...
    def rejoin(self) -> None: ...
