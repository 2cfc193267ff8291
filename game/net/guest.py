"""`NetworkSeat`: a seat whose host is at the other end of a network."""

import json
from datetime import datetime
from enum import StrEnum
from pathlib import Path

from game.client.seat import Seat
from game.host.fairness import Audit, audit
from game.net.events import Channel, Closed, Opened, Problem, Received
from game.net.invitation import Invitation
from game.net.joined import JoinedGame, JoinedGames
from game.net.screening import screened
from game.protocol.codec import BadMessage, encode
from game.protocol.messages import LONGEST_NAME, HostMessage, RecordReceived, SetName, Update, plain_text
from game.saves import SaveError
from game.saves.envelope import SAVE
from game.saves.reading import parse_record
from game.saves.record import Record
from game.saves.writing import write_save
from game.text import say


class ConnectionState(StrEnum):
    """How a guest stands with its host."""

    CONNECTING = "connecting"
    """For the first time or again. It goes on trying for ever."""
    CONNECTED = "connected"
    FAILED = "failed"
    """It has stopped, since trying again could not help."""
    FINISHED = "finished"
    """The campaign is over, the record has come, and the host has gone."""


class NetworkSeat:
    """Dials from the moment it is made. Whatever arrives is taken in only within `poll`, on the caller's thread."""

    def __init__(self, invitation: Invitation, joined: JoinedGames, name: str = "") -> None:
        from game.net.client import Client  # Only now is the networking library needed.

        self.invitation, self._joined, self._name = invitation, joined, plain_text(name, LONGEST_NAME)
        self.seat = Seat(None)
        """Its side is known once the host has answered, and its game soon after."""
        self.state = ConnectionState.CONNECTING
        self.why = ""
        """Why it is not connected."""
        self.notices: list[str] = []
        """What the player should be told. The reader empties it."""
        self.record: Record | None = None
        self.audit: Audit | None = None
        remembered = joined.find(invitation)
        self.had_finished = remembered is not None and remembered.is_finished
        """Whether this game's record came on an earlier visit."""
        self._commitment = remembered.commitment if remembered else None
        self._noted: tuple[str, str, bool] | None = None
        self.client = Client(invitation)
        self.client.start()

    def poll(self) -> None:
        """Take in what has arrived, without waiting for more."""
        for event in self.client.take():
            match event:
                case _ if self.state in (ConnectionState.FAILED, ConnectionState.FINISHED):
                    pass
                case Opened(link, commitment):
                    self._attach(link, commitment)
                case Received(_, data):
                    self._receive(data)
                case Closed() if self.record:
                    self._stop(ConnectionState.FINISHED, "")
                case Closed():
                    self._disconnect(ConnectionState.CONNECTING, say("net.retrying.lost"))
                case Problem(text, True):
                    self._stop(ConnectionState.FAILED, text)
                case Problem(text) if text != self.why:
                    self._disconnect(ConnectionState.CONNECTING, text)

    def close(self) -> None:
        self.client.stop()

    def _attach(self, link: Channel, commitment: str) -> None:
        if self._commitment not in (None, commitment) or self.seat.side not in (None, link.side):
            self._stop(ConnectionState.FAILED, say("net.rejected.other_game"))
        else:
            self._commitment, self.seat.side = commitment, link.side
            self.seat.attach(lambda request: link.send(encode(request)))

    def _disconnect(self, state: ConnectionState, why: str) -> None:
        self.state, self.why = state, why
        self.seat.detach()

    def _stop(self, state: ConnectionState, why: str) -> None:
        self._disconnect(state, why)
        self.client.stop(wait=False)

    def _receive(self, data: str | bytes) -> None:
        try:
            if isinstance(data, str):
                self._take_message(screened(data, self.seat))
            elif self.record is None:
                self._take_record(data)
        except BadMessage as error:
            self._stop(ConnectionState.FAILED, say("net.rejected.unsound", detail=plain_text(str(error))))

    def _take_message(self, message: HostMessage) -> None:
        seat, is_first = self.seat, not self.seat.timelines
        seat.receive(message)
        if isinstance(message, Update):
            self.state, self.why = ConnectionState.CONNECTED, ""
            self._remember()
            if is_first:
                solo = seat.timeline.part.config.solo
                self.notices += [say("net.hatch_rolls", side=say(f"net.side.{side}")) for side in solo]
                if self._name:
                    seat.request(SetName(self._name))

    def _take_record(self, data: bytes) -> None:
        seat, path = self.seat, Path(say("net.record"))
        if not (seat.side and seat.timelines and (result := seat.view.result)) or seat.timeline.part.sequel(
            result.winner
        ):
            raise BadMessage("a record before the end")
        try:
            document = SAVE.checked(path, json.loads(data))
            if document["version"] != SAVE.version:  # Upgrading an old save opens the picture files that it names.
                raise BadMessage("a record in an older format")
            self.record = parse_record(document, path).for_sharing()
        except (SaveError, ValueError, RecursionError) as error:
            raise BadMessage(str(error)) from error
        shown = [(timeline.part, timeline.entries) for timeline in seat.timelines]
        self.audit = audit(self.record, self._commitment or "", seat.side, shown)
        seat.revision += 1
        try:
            write_save(self._joined.record_path(self.invitation), self.record)
        except SaveError as error:
            self.notices.append(str(error))
        self._remember()
        seat.request(RecordReceived())

    def _remember(self) -> None:
        """Keep this game in the list of those joined, if anything that the list shows has changed."""
        seat = self.seat
        assert seat.side
        title, opponent = plain_text(seat.timeline.part.config.terms.title), seat.status.names.get(seat.side.enemy, "")
        if self._noted != (noted := (title, opponent, self.record is not None)):
            self._noted = noted
            game = JoinedGame(
                self.invitation, self._commitment or "", seat.side, title, opponent, datetime.now(), noted[2]
            )
            try:
                self._joined.remember(game)
            except SaveError as error:
                self.notices.append(str(error))
