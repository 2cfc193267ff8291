"""`Client`: dials the host that an invitation names, and dials again whenever the link is lost."""

import asyncio
import json
import secrets
import socket
import ssl

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake, WebSocketException

from game.content.sides import Side
from game.net import limits, tls
from game.net.errors import NetworkError
from game.net.events import Problem
from game.net.invitation import Invitation
from game.net.link import WEBSOCKET_OPTIONS, NetworkThread, Rejection, SeatLink, read_greeting
from game.protocol.messages import LONGEST_NAME, plain_text
from game.release import release
from game.text import say

_FIRST_RETRY_SECONDS = 0.1
_CAUSES: dict[type[Exception], str] = {
    socket.gaierror: "unknown_name",
    ConnectionRefusedError: "refused",
    TimeoutError: "no_answer",
    ConnectionError: "lost",
    ConnectionClosed: "lost",
    ssl.SSLError: "not_a_host",
    InvalidHandshake: "not_a_host",
    ValueError: "not_a_host",
}


class _ConnectDirectly(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """Follow no redirect: only the invitation says where to connect."""
        return exc


class Client(NetworkThread):
    """It stops trying only when trying again could not help, and then reports a final `Problem`."""

    def __init__(self, invitation: Invitation) -> None:
        super().__init__()
        self._invitation, self._release, self._session = invitation, release(), secrets.token_hex(16)
        self._delay = _FIRST_RETRY_SECONDS

    async def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                await self._connect()
                cause = "lost"
            except NetworkError as error:
                await self._report(Problem(str(error), is_final=True))
                return
            except (OSError, ValueError, WebSocketException) as error:
                cause = next((cause for kind, cause in _CAUSES.items() if isinstance(error, kind)), "unreachable")
            await self._report(Problem(say(f"net.retrying.{cause}", address=self._invitation.address)))
            await asyncio.sleep(self._delay)
            self._delay = min(2 * self._delay, limits.LONGEST_RETRY_SECONDS)

    async def _connect(self) -> None:
        async with _ConnectDirectly(
            f"wss://{self._invitation.address}/",
            ssl=tls.client_context(),
            proxy=None,
            user_agent_header=None,
            max_size=limits.LARGEST_HOST_MESSAGE,
            **WEBSOCKET_OPTIONS,
        ) as connection:
            try:
                side, commitment = await self._greet(connection)
                self._delay = _FIRST_RETRY_SECONDS
                await self._carry(SeatLink(self, connection, side), commitment)
            finally:
                self._raise_if_rejected(connection)

    async def _greet(self, connection: ClientConnection) -> tuple[Side, str]:
        tls_session = connection.transport.get_extra_info("ssl_object")
        if tls_session is None:
            raise ConnectionResetError
        if tls.fingerprint(tls_session.getpeercert(binary_form=True) or b"") != self._invitation.fingerprint:
            raise NetworkError(say("net.rejected.wrong_fingerprint", address=self._invitation.address))
        hello = {"release": self._release, "token": self._invitation.token, "session": self._session}
        await connection.send(json.dumps(hello))
        their_release, side, commitment = await read_greeting(connection, "release", "side", "commitment")
        if their_release != self._release:
            raise self._rejected(Rejection.OTHER_RELEASE, their_release)
        return Side(side), commitment

    def _raise_if_rejected(self, connection: ClientConnection) -> None:
        for close in (connection.protocol.close_rcvd, connection.protocol.close_sent):
            if close and close.code in tuple(Rejection):
                raise self._rejected(Rejection(close.code), close.reason)

    def _rejected(self, why: Rejection, their_release: str) -> NetworkError:
        theirs = plain_text(their_release, LONGEST_NAME)
        return NetworkError(say(f"net.rejected.{why.name.lower()}", theirs=theirs, ours=self._release))
