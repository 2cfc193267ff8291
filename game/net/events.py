"""What a network thread reports to the main thread."""

from typing import NamedTuple, Protocol

from game.content.sides import Side


class Channel(Protocol):
    """The connection to one seat, as the main thread uses it. Neither method waits."""

    side: Side

    def send(self, data: str | bytes) -> None: ...

    def close(self, code: int = ...) -> None: ...


class Opened(NamedTuple):
    """A guest has been given a seat."""

    link: Channel
    commitment: str


class Received(NamedTuple):
    """A message has come: the protocol's as text, or the record as bytes."""

    link: Channel
    data: str | bytes


class Closed(NamedTuple):
    """A link has ended."""

    link: Channel


class Problem(NamedTuple):
    """Something for the player to know. After a final one, a guest has stopped trying."""

    text: str
    is_final: bool = False


NetworkEvent = Opened | Received | Closed | Problem
