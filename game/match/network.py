"""Matches against somebody at another screen: `HostedMatch` for the one who hosts, and `GuestMatch` for the other."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self

from game.ai.roster import HUMAN
from game.api import Game
from game.board.places import Place
from game.client.replay import Replay
from game.content.sides import Side
from game.host.fairness import Audit
from game.host.players import Players
from game.match.local import OwnedMatch, seat_at
from game.match.match import Match
from game.match.replay import RecordedReplay
from game.net.addresses import Endpoint
from game.net.errors import NetworkError
from game.net.guest import ConnectionState, NetworkSeat
from game.net.invitation import read_invitation
from game.net.joined import JoinedGames
from game.protocol import messages
from game.protocol.messages import ChatLine, Command, plain_text
from game.saves import SaveFolder
from game.saves.autosave import Autosaver
from game.saves.reading import read_save
from game.saves.record import Credentials, Record
from game.scenario.scenario import Scenario
from game.text import say

if TYPE_CHECKING:
    from game.net.link import NetworkThread

_AS_BEFORE = Endpoint()


class NetworkMatch(Match):
    """One side is at this screen. Nothing from the other takes effect until `poll`, which never waits for the network.

    Poll on every screen, and watch `revision`: the other player can concede, chat, or begin the next part at any time.
    """

    _thread: "NetworkThread"
    _notices: list[str]

    @property
    def side(self) -> Side:
        """The side that is played at this screen."""
        return self.sides[0]

    @property
    def names(self) -> Mapping[Side, str]:
        """The names that players have given. Either may be missing or empty."""
        return self._seat(None).status.names

    @property
    def has_name(self) -> bool:
        """Whether this side has given a name, even an empty one."""
        return self.side in self.names or self._seat(None).has_asked(messages.SetName)

    @property
    def connected(self) -> tuple[Side, ...]:
        """The sides that are connected to the host. A guest that is cut off knows of none."""
        seat = self._seat(None)
        return seat.status.connected if seat.is_connected else ()

    @property
    def ready(self) -> tuple[Side, ...]:
        """The sides that have called `next_part`. Once both have, `part` changes."""
        seat = self._seat(None)
        asked = seat.has_asked(messages.Ready)
        return tuple(side for side in Side if side in seat.status.ready or (asked and side is seat.side))

    @property
    def is_finished(self) -> bool:
        """Whether the campaign is over and the guest has its record, so that nobody need come back."""
        raise NotImplementedError

    def set_name(self, name: str) -> None:
        self._ask(messages.SetName(plain_text(name, messages.LONGEST_NAME)))

    def take_notices(self) -> list[str]:
        """Return what the player should be told once, such as that a guest with another release was turned away."""
        notices, self._notices[:] = list(self._notices), []
        return notices

    # Talking

    @property
    def chat(self) -> Sequence[ChatLine]:
        """The latest lines, oldest first. One with a `place` is a mark on the map."""
        return self._seat(None).chat

    def take_new_chat(self) -> list[ChatLine]:
        """Return both players' lines and marks since the last call, but none from before this match was opened."""
        return self._seat(None).take_new_chat()

    def say(self, text: str) -> None:
        if line := plain_text(text, messages.LONGEST_CHAT_LINE):
            self._ask(messages.Say(line))

    def point_at(self, place: Place) -> None:
        self._ask(messages.PointAt(place))

    # Undoing by consent

    @property
    def can_ask_undo(self) -> bool:
        seat = self._seat(None)
        return seat.status.can_ask_undo and not seat.has_asked(messages.AskUndo)

    @property
    def undo_asked_by(self) -> Side | None:
        """The side that is waiting for an answer. Its request lapses if the game goes on."""
        seat = self._seat(None)
        return None if seat.has_asked(messages.AnswerUndo) else seat.status.undo_asked_by

    def ask_undo(self) -> None:
        """Ask to take back this side's last action, and all since. A no comes as `RequestRefused` from `poll`."""
        self._ask(messages.AskUndo())

    def answer_undo(self, *, allow: bool) -> None:
        self._ask(messages.AnswerUndo(allow))

    # Running

    def wake_with(self, callback: Callable[[], object]) -> None:
        """Have `callback` called, on the network thread, whenever there is something for `poll` to do."""
        self._thread.on_arrival = callback
        callback()  # Something may have come already.

    def wait(self, seconds: float) -> None:
        """For a program with no window: return once there is something for `poll` to do, or after so long."""
        self._thread.wait(seconds)

    def _ask(self, command: Command) -> None:
        self._request(self._seat(None), command)


class HostedMatch(NetworkMatch, OwnedMatch):
    """It listens from when it is made until `close`. It saves as a `LocalMatch` does, but cannot begin again."""

    def __init__(self, game: Game, side: Side, endpoint: Endpoint, name: str, loaded_from: Path | None = None) -> None:
        """Use `new` or `load`."""
        from game.net.hosting import NetworkHost

        self._network = NetworkHost(game, endpoint, side)
        self._thread, self._notices = self._network.server, self._network.notices
        self._unlock: Callable[[], None] = lambda: None
        super().__init__(self._network.host, loaded_from)
        self._seats = {side: seat_at(self._host, side)}
        if name:
            self.set_name(name)

    @classmethod
    def new(
        cls,
        source: str | os.PathLike[str] | Scenario,
        side: Side,
        endpoint: Endpoint = _AS_BEFORE,
        *,
        name: str = "",
        rules: Iterable[str] = (),
    ) -> Self:
        """Host a scenario or a map, and play `side`. May raise `MapError`, `RulesError` or `NetworkError`."""
        from game.net.hosting import new_game

        return cls(new_game(source, rules), side, endpoint, name)

    @classmethod
    def load(
        cls, path: str | os.PathLike[str], side: Side | None = None, endpoint: Endpoint = _AS_BEFORE, *, name: str = ""
    ) -> Self:
        """Host a saved game, with the same invitation if it had one. May raise `SaveError` or `NetworkError`.

        A game that was hosted from a window keeps its host's side. Otherwise `side` is needed, unless the game had
        just one person in it.
        """
        from game.net.hosting import lock_save, saved_game

        unlock = lock_save(Path(path))
        try:
            game = saved_game(path)
            match = cls(game, _side_to_host(game.record(), side), endpoint, name, Path(path))
        except BaseException:
            unlock()
            raise
        match._unlock = unlock
        return match

    @property
    def invitation(self) -> str:
        """The text to give the other player, and nobody else."""
        return str(self._network.invitations[self.side.enemy])

    @property
    def endpoint(self) -> Endpoint:
        """Where it is listening."""
        return _endpoint_of(self._network.credentials)

    @property
    def is_finished(self) -> bool:
        return self.side.enemy in self._host.lobby.have_record

    def poll(self) -> None:
        self._network.poll()
        super().poll()

    def replay(self) -> Replay:
        """Return the game as this side has seen it or, once the campaign is over, as both have."""
        return RecordedReplay(self._host.record()) if self._host.is_over else super().replay()

    def autosave_to(self, folder: SaveFolder) -> Autosaver:
        """Autosave at once, so that the invitation is never lost, and after every change."""
        autosaver = super().autosave_to(folder)
        self._autosave(self._host.record())
        return autosaver

    def close(self) -> None:
        self._network.close()
        super().close()
        self._unlock()

    def _autosave(self, record: Record) -> None:
        """Wait for the disk, so that a crash cannot lose what the guest has been told."""
        super()._autosave(record)
        if self._autosaver:
            self._autosaver.flush()


class GuestMatch(NetworkMatch):
    """It dials at once, and again whenever the link is lost. What is asked of it meanwhile is sent afterwards.

    Until `has_game`, use only `state`, `why`, `address`, `revision`, `poll`, `wake_with`, `wait` and `close`.
    """

    def __init__(self, invitation: str, folder: SaveFolder | None = None, *, name: str = "") -> None:
        """Raise `NetworkError` if the text holds no invitation. `folder` keeps the joined and the finished games."""
        super().__init__((), Players())
        self._guest = NetworkSeat(read_invitation(invitation), JoinedGames(folder or SaveFolder()), name)
        self._thread, self._notices = self._guest.client, self._guest.notices

    @property
    def has_game(self) -> bool:
        """Whether the host has sent the game. That stays true whatever becomes of the connection."""
        return bool(self._seats)

    @property
    def state(self) -> ConnectionState:
        return self._guest.state

    @property
    def why(self) -> str:
        """Why it is not connected, for the player. It is empty before the first attempt has ended."""
        return self._guest.why

    @property
    def invitation(self) -> str:
        return str(self._guest.invitation)

    @property
    def address(self) -> str:
        return self._guest.invitation.address

    @property
    def game_id(self) -> str:
        return self._guest.invitation.fingerprint

    @property
    def revision(self) -> int:
        return self._guest.seat.revision

    @property
    def audit(self) -> Audit | None:
        """The check of the record, which comes just after the campaign ends, and is kept among the finished games."""
        return self._guest.audit

    @property
    def is_finished(self) -> bool:
        return self.audit is not None

    def poll(self) -> None:
        self._guest.poll()
        if (seat := self._guest.seat).timelines:
            self._seats = {seat.side: seat}
        super().poll()

    def replay(self) -> Replay:
        """Return the game as this side has seen it or, once the record has come, as both have."""
        return RecordedReplay(self._guest.record) if self._guest.record else super().replay()

    def close(self) -> None:
        self._guest.close()
        super().close()


class SavedHosting(NamedTuple):
    """What a save has already settled about hosting it."""

    side: Side | None
    """The side whose secrets the player at this screen knows, if that is one side."""
    endpoint: Endpoint | None
    """Where it was last hosted, if it has been."""


def read_hosting(path: str | os.PathLike[str]) -> SavedHosting:
    """Return how a save would be hosted, without hosting it. May raise `SaveError`."""
    record = read_save(path)
    return SavedHosting(_side_in(record, None), _endpoint_of(record.credentials) if record.credentials else None)


def _endpoint_of(credentials: Credentials) -> Endpoint:
    return Endpoint(credentials.address, credentials.port, credentials.public_address)


def _side_to_host(record: Record, asked: Side | None) -> Side:
    if side := _side_in(record, asked):
        return side
    raise NetworkError(say("net.host.which_side"))


def _side_in(record: Record, asked: Side | None) -> Side | None:
    if record.credentials and record.credentials.host_side:
        return record.credentials.host_side
    humans = [side for side in Side if record.players.get(side) == HUMAN]
    return asked or (humans[0] if len(humans) == 1 else None)
