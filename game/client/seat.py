"""`Seat`: one viewer's end of the protocol. It does no input or output itself."""

import operator
from collections import deque
from collections.abc import Callable, Mapping
from itertools import takewhile

from game.board.places import Place
from game.client.timeline import Step, Timeline
from game.content.sides import Side
from game.protocol import messages
from game.protocol.messages import Chat, ChatLine, Command, HostMessage, Refused, Request, SeatStatus, Update
from game.rules.views.view import View

_KEPT_REFUSALS = 10


class RequestRefused(Exception):
    """The host has refused a request, which changed nothing. The message is for the player."""


class Seat:
    """Keeps what its host has told it, and repeats its requests until they are acknowledged."""

    def __init__(self, side: Side | None) -> None:
        self.side = side
        self.timelines: list[Timeline] = []
        """Each part that this seat has seen. The last is being played."""
        self.status = SeatStatus()
        self.chat: list[ChatLine] = []
        self.lines_said = 0
        """How many lines the chat has ever had, of which `chat` is the latest."""
        self.revision = 0
        """Grows with every message, so that a screen can tell when to look again."""
        self._view: View | None = None
        self._new_steps: list[Step] = []
        self._lines_taken: int | None = None
        self._refusals: deque[str] = deque(maxlen=_KEPT_REFUSALS)
        self._outbox: list[Request] = []
        self._send: Callable[[Request], None] | None = None
        self._awaiting_welcome = False

    # For the transport

    def attach(self, send: Callable[[Request], None]) -> None:
        """Use a new connection. What the last one left unacknowledged is sent again after the host's first update."""
        self._send, self._awaiting_welcome = send, True

    def detach(self) -> None:
        """Keep requests until there is a connection again."""
        self._send = None
        self.revision += 1

    def receive(self, message: HostMessage) -> None:
        self.revision += 1
        match message:
            case Update():
                self._update(message)
            case Refused(why):
                self._refusals.append(why)
            case Chat(start, lines):
                earlier = self.chat[: max(0, len(self.chat) - (self.lines_said - start))]
                self.chat, self.lines_said = [*earlier, *lines][-messages.KEPT_CHAT_LINES :], start + len(lines)
                if self._lines_taken is None or self._lines_taken > self.lines_said:
                    self._lines_taken = self.lines_said

    # For the player

    @property
    def is_connected(self) -> bool:
        return self._send is not None and not self._awaiting_welcome

    @property
    def is_busy(self) -> bool:
        """Whether the host has yet to answer a request that would change the game, so that the view may be stale."""
        return any(isinstance(request.command, messages.GameCommand) for request in self._outbox)

    @property
    def timeline(self) -> Timeline:
        return self.timelines[-1]

    @property
    def view(self) -> View:
        """The game as it stands: the same object until the game changes."""
        self._view = self._view or self.timeline.steps[-1].after
        return self._view

    @property
    def destinations(self) -> Mapping[str, Place]:
        """The supply destinations, as last set."""
        waiting = [each.command.units for each in self._outbox if isinstance(each.command, messages.SetDestinations)]
        return waiting[-1] if waiting else self.status.destinations

    def has_asked(self, kind: type[Command]) -> bool:
        """Return whether such a command is waiting to be acknowledged."""
        return any(isinstance(request.command, kind) for request in self._outbox)

    def request(self, command: Command, *, on_this_view: bool = False) -> None:
        """Send a command. One made `on_this_view` is refused if the game changes before it arrives."""
        number = 1 + (self._outbox[-1].number if self._outbox else self.status.acknowledged)
        request = Request(number, command, len(self.timeline.entries) if on_this_view and not self.is_busy else None)
        self._outbox.append(request)
        if self._send and self.is_connected:
            self._send(request)

    def check(self) -> None:
        """Raise `RequestRefused`, once, for a refusal that has arrived."""
        if self._refusals:
            raise RequestRefused(self._refusals.popleft())

    def take_new_steps(self) -> list[Step]:
        """Return the actions played since the last call, or since the game was last rewound."""
        steps, self._new_steps = self._new_steps, []
        return steps

    def take_new_chat(self) -> list[ChatLine]:
        """Return the lines that were said since the last call, or since this seat first connected."""
        if self._lines_taken in (None, self.lines_said):
            return []
        lines, self._lines_taken = self.chat[(self._lines_taken or 0) - self.lines_said :], self.lines_said
        return lines

    def _update(self, update: Update) -> None:
        if update.part and not (self.timelines and self.timeline.part == update.part):
            earlier = [timeline for timeline in self.timelines if timeline.part.number < update.part.number]
            self.timelines = [*earlier, Timeline(self.side, update.part)]
        timeline, keep, entries = self.timeline, update.keep, update.entries
        # After a reconnection the host tells the whole part again, and most of it is not news.
        same = sum(takewhile(bool, map(operator.eq, timeline.entries[keep:], entries)))
        keep, entries, known = keep + same, entries[same:], len(timeline.entries)
        if entries or keep < known:
            timeline.replace_from(keep, entries)
            self._view = None
            self._new_steps = [*self._new_steps, *timeline.steps[keep:]] if 0 < keep == known else []
        self.status = update.status
        self._outbox = [request for request in self._outbox if request.number > update.status.acknowledged]
        if self._awaiting_welcome and (send := self._send):
            self._awaiting_welcome = False
            for request in list(self._outbox):
                send(request)
