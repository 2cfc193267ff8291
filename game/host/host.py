"""`Host`: owns a game, obeys its seats' requests, and tells each seat only what it may know.

It does no input or output itself. A transport hands it requests, and gives it a function for each seat's messages.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from game.api import Game
from game.content.sides import Side
from game.host.feed import Feed, part_info
from game.host.players import Players
from game.host.undo import CannotUndo, UndoHistory, UndoLimit
from game.protocol import messages
from game.protocol.messages import (
    Chat,
    ChatLine,
    Command,
    HostMessage,
    Refused,
    Request,
    SeatStatus,
    Update,
    plain_text,
)
from game.rules.actions import Action, Verb, read_action
from game.rules.choice import Choice
from game.rules.components.battle import Phase
from game.rules.queries import clock
from game.rules.refusals import IllegalAction, illegal
from game.rules.state import GameState, LogEntry
from game.saves.record import Lobby, Record
from game.text import say


class BadRequest(Exception):
    """A request cannot be obeyed, for a reason other than the rules. The message is for the player."""


@dataclass
class _Connection:
    send: Callable[[HostMessage], None]
    feed: Feed
    status: SeatStatus | None = None
    """As last sent. None until the seat has been told of this part."""
    chat_sent: int | None = None


class Host:
    """A seat's `viewer` is its side, or None for a spectator, who knows what both sides know."""

    def __init__(self, game: Game, players: Players, *, apart: bool = False) -> None:
        """With `apart`, the players have a screen each: undo needs consent once the other has seen an action."""
        record = game.record()
        self.game, self.players, self.lobby = game, players, record.lobby or Lobby()
        self.on_change: Callable[[Record], object] | None = None
        """Called with the game after every change, before any seat hears of it."""
        self.on_fault: Callable[[Exception], object] = _raise
        """Called with an unexpected error, once the request that met it has been refused. By default it is raised."""
        self._apart = apart
        self._history = UndoHistory(game, apart=apart)
        self._destinations = dict(record.destinations)
        self._acknowledged: dict[Side | None, int] = {None: 0, **dict.fromkeys(Side, 0)}
        self._acknowledged.update(self.lobby.acknowledged.items())
        self._undo_asked_by: Side | None = None
        self._connections: dict[Side | None, _Connection] = {}

    @property
    def is_over(self) -> bool:
        """Whether the campaign's last part has ended."""
        result = self.game.result
        return result is not None and self.game.state.setup.scenario.following(result.winner) is None

    def record(self) -> Record:
        """Return all that a save holds, the seed and both sides' secrets included."""
        record, acknowledged = self.game.record(), {side: self._acknowledged[side] for side in Side}
        return replace(
            record,
            players={side: self.players.of(side) for side in Side},
            hatch_rolls=self.players.hatch_rolls,
            names=self.players.names,
            open_hands=self.players.open_hands,
            destinations=dict(self._destinations),
            lobby=replace(self.lobby, acknowledged=acknowledged) if self._apart else record.lobby,
        )

    def player_seed(self, side: Side) -> str:
        """Return the seed for a local computer player's next decision, so that one seed repeats a whole game."""
        # It counts only that side's decisions, since the number of the enemy's is a secret.
        decisions = sum(entry.side is side for entry in self._history.log)
        return f"{self.game.state.world.dice.derive_seed(f'{side} player')}/{decisions}"

    def acknowledged(self, viewer: Side | None) -> int:
        """Return the number of the last request that has been dealt with for a seat."""
        return self._acknowledged[viewer]

    def connect(self, viewer: Side | None, send: Callable[[HostMessage], None]) -> None:
        """Seat a viewer, in place of any earlier connection of theirs, and tell them the game so far."""
        self._connections[viewer] = _Connection(send, Feed(viewer))
        self._publish()

    def disconnect(self, viewer: Side | None) -> None:
        del self._connections[viewer]
        self._publish()

    def handle(self, viewer: Side | None, request: Request) -> None:
        """Obey a connected seat's request or refuse it, unless that has been done already."""
        connection = self._connections[viewer]
        if request.number <= self._acknowledged[viewer]:
            return
        self._acknowledged[viewer] = request.number
        try:
            if request.position not in (None, len(connection.feed.entries)):
                raise BadRequest(say("match.refused.stale"))
            self._obey(viewer, request.command)
        except (IllegalAction, CannotUndo, BadRequest) as error:
            connection.send(Refused(str(error)))
        except Exception as error:  # noqa: BLE001 (or a guest would repeat it, and stop the host, at every restart)
            connection.send(Refused(say("match.refused.fault")))
            self._publish()
            self.on_fault(error)
        else:
            if self.on_change:
                self.on_change(self.record())
        self._publish()

    # Obeying

    def _obey(self, viewer: Side | None, command: Command) -> None:
        if isinstance(command, messages.SetDestinations):
            self._check_places(command.units.values())
            self._destinations[viewer] = command.units
        elif viewer is None:
            raise BadRequest(say("match.refused.spectator"))
        elif isinstance(command, messages.GameCommand):
            final = self._history.final
            self._change_game(viewer, command)
            # A request to undo lapses once it would take back something else than was asked.
            if viewer is self._undo_asked_by or self._history.final != final:
                self._undo_asked_by = None
        else:
            self._change_lobby(viewer, command)

    def _change_game(self, side: Side, command: messages.GameCommand) -> None:
        match command:
            case messages.Play(action, reason, secret, joined):
                self.game.play(Choice(read_action(action), plain_text(reason), secret=secret), side=side)
                self._history.note(self.game.state.log.last, joined=joined)
            case messages.AnswerUndo(allow):
                self._answer_undo(side, allow=allow)
            case _ if side is not self.game.to_act:
                raise CannotUndo(self._undo_limit(side) or "")
            case messages.Undo():
                self._history.undo()
            case messages.Redo():
                self._history.redo()
            case messages.TakeBack(unit):
                self._history.take_back(unit)
            case messages.SetArmy(items):
                if (phase := clock(self.game.state.world).phase) is not Phase.RECRUIT:
                    raise illegal("R1", "wrong_phase", verb=Verb.BUY, phase=phase)
                self._history.replace_phase(read_action(str(Action(Verb.BUY, target=item))) for item in items)

    def _change_lobby(self, side: Side, command: Command) -> None:
        match command:
            case messages.AskUndo():
                if not self._can_ask_undo(side):
                    raise CannotUndo(UndoLimit.START)
                self._undo_asked_by = side
            case messages.Ready():
                self._make_ready(side)
            case messages.SetName(name):
                names = {**self.lobby.names, side: plain_text(name, messages.LONGEST_NAME)}
                self.lobby = replace(self.lobby, names=names)
            case messages.Say(text):
                self._add_chat(ChatLine(side, plain_text(text, messages.LONGEST_CHAT_LINE)))
            case messages.PointAt(place):
                self._check_places([place])
                self._add_chat(ChatLine(side, place=place, part=self.game.part))
            case messages.RecordReceived() if self.is_over:
                self.lobby = replace(self.lobby, have_record=_with(self.lobby.have_record, side))

    def _answer_undo(self, side: Side, *, allow: bool) -> None:
        if self._undo_asked_by is not side.enemy:
            raise BadRequest(say("match.refused.not_asked"))
        self._undo_asked_by = None
        if allow and (number := self._history.last_action_of(side.enemy)):
            self._history.rewind_to(number)
        elif asker := self._connections.get(side.enemy):
            asker.send(Refused(say("match.undo.declined")))

    def _make_ready(self, side: Side) -> None:
        if self.game.result is None or self.is_over:
            raise BadRequest(say("match.refused.no_next_part"))
        self.lobby = replace(self.lobby, ready=_with(self.lobby.ready, side))
        if len(self.lobby.ready) == len(Side) and (following := self.game.next_part()):
            if self._apart and following.state.setup.solo:  # The computer that rolled for hatches has left its seat.
                following.state = GameState.begin(replace(following.state.setup, solo=()))
            self.game, self.lobby, self._destinations = following, replace(self.lobby, ready=()), {}
            self._history = UndoHistory(following, apart=self._apart)
            for connection in self._connections.values():
                connection.status = None

    def _add_chat(self, line: ChatLine) -> None:
        chat = (*self.lobby.chat, line)[-messages.KEPT_CHAT_LINES :]
        self.lobby = replace(self.lobby, chat=chat, lines_said=self.lobby.lines_said + 1)

    def _check_places(self, places: Iterable[int]) -> None:
        if not all(0 <= place < 2 * self.game.state.world.grid.squares for place in places):
            raise BadRequest(say("match.refused.off_the_board"))

    # Telling

    def _publish(self) -> None:
        """Send each seat whatever is new to it. One to which nothing is new gets nothing, not even an empty message."""
        for viewer, connection in list(self._connections.items()):
            feed, status = connection.feed, self._status(viewer)
            known, keep = len(feed.entries), feed.follow(self._log_for(viewer))
            if status != connection.status or not known == keep == len(feed.entries):
                part = None if connection.status else part_info(self.game.part, self.game.state.setup, viewer)
                connection.status = status
                connection.send(Update(status, keep, tuple(feed.entries[keep:]), part))
            if self._apart and connection.chat_sent != self.lobby.lines_said:
                lines = self.lobby.chat[(connection.chat_sent or 0) - self.lobby.lines_said :]
                connection.chat_sent = self.lobby.lines_said
                connection.send(Chat(self.lobby.lines_said - len(lines), lines))

    def _log_for(self, viewer: Side | None) -> list[LogEntry]:
        """Return the log, less what a distant opponent must not see yet because it can still be undone."""
        history = self._history
        return history.log[: history.final] if self._apart and viewer is not self.game.to_act else history.log

    def _status(self, viewer: Side | None) -> SeatStatus:
        return SeatStatus(
            acknowledged=self._acknowledged[viewer],
            undo_limit=self._undo_limit(viewer),
            can_redo=viewer is self.game.to_act and self._history.can_redo,
            can_ask_undo=viewer is not None and self._can_ask_undo(viewer),
            undo_asked_by=self._undo_asked_by,
            ready=self.lobby.ready,
            connected=tuple(side for side in Side if side in self._connections),
            names=self.lobby.names,
            destinations=self._destinations.get(viewer, {}),
            seed=str(self.game.seed) if self.is_over and not self._was_reseeded() else None,
        )

    def _was_reseeded(self) -> bool:
        return any(entry.seed is not None for part in self.game.record().parts for entry in part.log)

    def _undo_limit(self, viewer: Side | None) -> str | None:
        if self.game.result:
            return UndoLimit.OVER
        return self._history.limit if viewer is self.game.to_act else UndoLimit.HAND_OVER

    def _can_ask_undo(self, side: Side) -> bool:
        return self._apart and self._undo_asked_by is None and self._history.last_action_of(side) is not None


def _raise(error: Exception) -> None:
    raise error


def _with(sides: tuple[Side, ...], side: Side) -> tuple[Side, ...]:
    return tuple(each for each in Side if each is side or each in sides)
