"""What a network thread reports to the main thread."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from game.net.link import SeatLink


class Opened(NamedTuple):
    """A guest has been given a seat."""

    link: "SeatLink"
    commitment: str


class Received(NamedTuple):
    """A message has come: the protocol's as text, or the record as bytes."""

    link: "SeatLink"
    data: str | bytes


class Closed(NamedTuple):
    """A link has ended."""

    link: "SeatLink"


class Problem(NamedTuple):
    """Something for the player to know. After a final one, a guest has stopped trying."""

    text: str
    is_final: bool = False


NetworkEvent = Opened | Received | Closed | Problem
