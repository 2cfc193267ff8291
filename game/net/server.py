"""`Server`: listens, and gives a link to each guest that shows a seat's token."""

import asyncio
import json
import socket
import ssl
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from hmac import compare_digest
from typing import Any

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from game.content.sides import Side
from game.net import limits
from game.net.events import Problem
from game.net.link import WEBSOCKET_OPTIONS, NetworkThread, Rejection, SeatLink, read_greeting
from game.protocol.messages import LONGEST_NAME, plain_text
from game.release import release
from game.text import say

_REMEMBERED_SESSIONS = 100


class Listener(socket.socket):
    """A listening socket that drops its oldest stranger when there are too many, so that they cannot crowd it."""

    def __init__(self, address: str, port: int) -> None:
        """Raise `OSError` if the address is not this machine's, or the port is taken."""
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        both_families = address == "::" and socket.has_dualstack_ipv6()
        bound = socket.create_server((address, port), family=family, dualstack_ipv6=both_families)
        super().__init__(fileno=bound.detach())
        self._strangers: list[socket.socket] = []

    def accept(self) -> tuple[socket.socket, Any]:
        accepted, address = super().accept()
        self._strangers = [*(each for each in self._strangers if each.fileno() >= 0), accepted]
        self._drop_strangers(keep=limits.MOST_STRANGERS)
        with suppress(OSError):
            accepted.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return accepted, address

    def admit(self, connection: ServerConnection) -> None:
        """Count a connection as a stranger no longer."""
        if admitted := connection.transport.get_extra_info("socket"):
            self._strangers = [each for each in self._strangers if each.fileno() != admitted.fileno()]

    def close(self) -> None:
        self._drop_strangers(keep=0)
        super().close()

    def _drop_strangers(self, keep: int) -> None:
        while len(self._strangers) > keep:
            with suppress(OSError):
                self._strangers.pop(0).shutdown(socket.SHUT_RDWR)


class Server(NetworkThread):
    """Each seat has one link at a time. A guest's session lasts through its reconnections, until another takes over."""

    def __init__(self, listener: Listener, tls: ssl.SSLContext, tokens: Mapping[Side, str], commitment: str) -> None:
        super().__init__()
        self._listener, self._tls, self._tokens, self._commitment = listener, tls, tokens, commitment
        self._release = release()
        self._seated: dict[Side, tuple[str, SeatLink]] = {}
        self._replaced_sessions: deque[str] = deque(maxlen=_REMEMBERED_SESSIONS)

    def _main(self) -> None:
        with self._listener:  # Even if it is stopped before it has begun to serve.
            super()._main()

    async def _run(self) -> None:
        server = await serve(
            self._greet,
            sock=self._listener,
            ssl=self._tls,
            ssl_handshake_timeout=limits.HANDSHAKE_SECONDS,
            origins=[None],  # No web page may connect.
            server_header=None,
            max_size=limits.LARGEST_REQUEST,
            **WEBSOCKET_OPTIONS,
        )
        try:
            await asyncio.Future()
        finally:
            server.server.close()

    async def _greet(self, connection: ServerConnection) -> None:
        with suppress(ConnectionClosed, TimeoutError, ValueError):
            token, their_release, session = await read_greeting(connection, "token", "release", "session")
            sides = [side for side, known in self._tokens.items() if compare_digest(token.encode(), known.encode())]
            if not sides:
                await connection.close(Rejection.WRONG_TOKEN)
            elif their_release != self._release:
                theirs = plain_text(their_release, LONGEST_NAME)
                await self._report(Problem(say("net.host.other_release", theirs=theirs, ours=self._release)))
                await connection.close(Rejection.OTHER_RELEASE, self._release)
            elif session in self._replaced_sessions:
                await connection.close(Rejection.REPLACED)
            else:
                await self._seat(connection, sides[0], session)

    async def _seat(self, connection: ServerConnection, side: Side, session: str) -> None:
        self._listener.admit(connection)
        link = SeatLink(self, connection, side)
        if side in self._seated:
            earlier_session, earlier = self._seated[side]
            if earlier_session == session:
                earlier.connection.transport.abort()
            else:
                self._replaced_sessions.append(earlier_session)
                earlier.close(Rejection.REPLACED)
        self._seated[side] = session, link
        await connection.send(json.dumps({"release": self._release, "side": side, "commitment": self._commitment}))
        await self._carry(link, self._commitment, pause=1 / limits.REQUESTS_A_SECOND)
