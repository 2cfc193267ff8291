"""The messages between a host and a seat. They are plain data, and hold only what that seat may know."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from game.board.board import Zone
from game.board.places import Place
from game.content.sides import Side
from game.rules.actions import Action
from game.rules.choice import LONGEST_REASON
from game.rules.config import BattleConfig
from game.rules.events.event import Event
from game.rules.snapshots import Changes
from game.scenario.scenery import Scenery

LONGEST_NAME = 30
LONGEST_CHAT_LINE = 300
KEPT_CHAT_LINES = 200
_JOINERS = "\u200c\u200d"
"""Invisible, but Persian, the scripts of India and some emoji are spelt with them."""


def plain_text(text: str, longest: int = LONGEST_REASON) -> str:
    """Return the text on one line, cut to length, and without the control characters that could upset a display."""
    words = " ".join(text[: 10 * longest].split())
    kept = (each for each in words if each in _JOINERS or unicodedata.category(each) not in ("Cc", "Cf", "Cs"))
    return "".join(kept)[:longest].strip()


# From a seat to its host


@dataclass(frozen=True)
class Play:
    """Play an action, given in notation. `concede` may be played out of turn."""

    action: str
    reason: str = ""
    reason_is_secret: bool = False
    joined: bool = False
    """Whether it is undone together with this side's action just before it, as the moves of a group are."""


@dataclass(frozen=True)
class SetArmy:
    """While recruiting, buy exactly these items in place of those bought so far."""

    items: tuple[str, ...]


@dataclass(frozen=True)
class Undo:
    """Take back the last action, if that needs nobody's consent."""


@dataclass(frozen=True)
class Redo:
    """Restore what was last undone."""


@dataclass(frozen=True)
class TakeBack:
    """Take back a unit's deployment or token from this phase. Later tokens move up a number."""

    unit: str


@dataclass(frozen=True)
class AskUndo:
    """Ask the other side to let this side's last action, and all since, be taken back."""


@dataclass(frozen=True)
class AnswerUndo:
    """Answer the other side's `AskUndo`."""

    allow: bool


@dataclass(frozen=True)
class Ready:
    """Between parts: be ready for the next, which begins once both sides are."""


@dataclass(frozen=True)
class SetDestinations:
    """Replace this seat's supply destinations, which the host only keeps."""

    units: Mapping[str, Place]


@dataclass(frozen=True)
class SetName:
    """Name this seat's player."""

    name: str


@dataclass(frozen=True)
class Say:
    """Add a line to the chat."""

    text: str


@dataclass(frozen=True)
class PointAt:
    """Mark a place on both players' maps."""

    place: Place


@dataclass(frozen=True)
class RecordReceived:
    """Say that the finished game's record has come, so that the host need not wait to send it."""


GameCommand: TypeAlias = Play | SetArmy | Undo | Redo | TakeBack | AnswerUndo
"""The commands that can change the game."""
Command: TypeAlias = GameCommand | AskUndo | Ready | SetDestinations | SetName | Say | PointAt | RecordReceived


@dataclass(frozen=True)
class Request:
    """A numbered command. A seat repeats it until it is acknowledged, and the host obeys each number once."""

    number: int
    command: Command
    position: int | None = None
    """The length of the seat's log when it decided. The host refuses the command if the game has changed since."""


# From a host to a seat


@dataclass(frozen=True)
class Sequel:
    """What is known of the part that follows one result."""

    winner: Side | None
    zones: tuple[Zone, ...]


@dataclass(frozen=True)
class PartInfo:
    """All that a seat knows of one part of a campaign before it is played."""

    number: int
    """From 1."""
    config: BattleConfig
    scenery: Scenery
    sequels: tuple[Sequel, ...] = ()
    """One for each result after which the campaign goes on."""
    map_number: int = 1
    """Its place among the campaign's maps. It differs from `number` only where the campaign branches."""

    def sequel(self, winner: Side | None) -> Sequel | None:
        """Return what follows that side's win, or with None a draw. Return None if the campaign ends there."""
        return next((each for each in self.sequels if each.winner is winner), None)


@dataclass(frozen=True)
class ViewEntry:
    """One action as a seat may know it. The first of a part is its set-up, and has no side."""

    side: Side | None = None
    events: tuple[Event, ...] = ()
    changes: Changes = field(default_factory=dict)
    action: Action | None = None
    """Only for the side that played it, since it may name a card or a route that nobody else saw."""
    reason: str = ""


@dataclass(frozen=True)
class SeatStatus:
    """What a seat needs to know besides the game itself."""

    acknowledged: int = 0
    """The number of its last request that the host has dealt with."""
    undo_limit: str | None = "start"
    """Why it cannot undo, as a key of the text, or None if it can."""
    can_redo: bool = False
    can_ask_undo: bool = False
    undo_asked_by: Side | None = None
    ready: tuple[Side, ...] = ()
    connected: tuple[Side, ...] = ()
    names: Mapping[Side, str] = field(default_factory=dict)
    destinations: Mapping[str, Place] = field(default_factory=dict)
    seed: str | None = None
    """The seed that repeats the campaign, once that is over."""


@dataclass(frozen=True)
class Update:
    """The seat's log is now its first `keep` entries and then these. With `part`, it is the log of that part."""

    status: SeatStatus
    keep: int = 0
    entries: tuple[ViewEntry, ...] = ()
    part: PartInfo | None = None


@dataclass(frozen=True)
class Refused:
    """A request has been refused, and has changed nothing."""

    why: str


@dataclass(frozen=True)
class ChatLine:
    """Something that a player said, or with a `place`, pointed at."""

    side: Side
    text: str = ""
    place: Place | None = None
    part: int = 0
    """The number of the part whose board the place is on."""


@dataclass(frozen=True)
class Chat:
    """New lines of chat, the first of which is line number `start` of all that was ever said."""

    start: int
    lines: tuple[ChatLine, ...]


HostMessage: TypeAlias = Update | Refused | Chat
