"""What the two ends of a connection share: a network thread, its inbox for the main thread, and the link itself."""

import asyncio
import json
import logging
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import IntEnum
from typing import Any

from websockets.asyncio.connection import Connection
from websockets.exceptions import ConnectionClosed

from game.content.sides import Side
from game.net import limits
from game.net.events import Closed, NetworkEvent, Opened, Received

_FRAGMENT = 2**16
"""A long message goes in pieces, so that pings get through while it does."""
_IN_HAND = 8
"""How many events may wait for the main thread before the network thread stops reading."""
_CLOSING_SECONDS = 1

_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())  # A stranger's bad handshake is no reason to print a traceback.
WEBSOCKET_OPTIONS: dict[str, Any] = {
    "compression": None,
    "open_timeout": limits.HANDSHAKE_SECONDS,
    "ping_interval": limits.PING_SECONDS,
    "ping_timeout": limits.PONG_SECONDS,
    "close_timeout": _CLOSING_SECONDS,
    "max_queue": 4,
    "logger": _log,
}


class Rejection(IntEnum):
    """The close codes after which a guest must not try again. No release may change them."""

    TOO_LARGE = 1009
    WRONG_TOKEN = 4001
    OTHER_RELEASE = 4002
    """The close frame's reason is the host's release."""
    REPLACED = 4003
    BAD_MESSAGE = 4004


class NetworkThread:
    """Runs `_run` in an event loop of its own, and keeps what happens there for the main thread."""

    def __init__(self) -> None:
        self.on_arrival: Callable[[], object] = lambda: None
        """Called on the network thread whenever there is something to take."""
        self._events: deque[NetworkEvent] = deque()
        self._arrived = threading.Event()
        self._room = asyncio.Semaphore(_IN_HAND)
        self._stopping = asyncio.Event()
        self._links: set[SeatLink] = set()
        self._loop = asyncio.SelectorEventLoop()  # On Windows too, where the usual loop bypasses `socket.accept`.
        self._thread = threading.Thread(target=self._main, name="network", daemon=True)

    # On the main thread

    def start(self) -> None:
        self._thread.start()

    def take(self) -> Iterator[NetworkEvent]:
        """Yield what had arrived when this was called."""
        self._arrived.clear()
        for _ in range(len(self._events)):
            self.call(self._room.release)
            yield self._events.popleft()

    def wait(self, seconds: float) -> None:
        """Return once there is something to take, or after so long."""
        if not self._events:
            self._arrived.wait(seconds)

    def stop(self, *, wait: bool = True) -> None:
        """Send what is queued, if that takes no more than a moment, and close every connection."""
        self.call(self._stopping.set)
        if wait:
            self._thread.join(3 * _CLOSING_SECONDS)

    def call(self, function: Callable[..., object], *arguments: object) -> None:
        """Have the network thread call a function, unless it has ended."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(function, *arguments)

    # On the network thread

    async def _run(self) -> None:
        raise NotImplementedError

    async def _report(self, event: NetworkEvent) -> None:
        if not self._stopping.is_set():
            await self._room.acquire()
            self._events.append(event)
            self._arrived.set()
            self.on_arrival()

    async def _carry(self, link: "SeatLink", commitment: str, pause: float = 0) -> None:
        """Move messages both ways until the link closes, reading at most one in each `pause` seconds."""
        self._links.add(link)
        writer = asyncio.create_task(link.write())
        try:
            await self._report(Opened(link, commitment))
            next_read = 0.0
            with suppress(ConnectionClosed):
                async for data in link.connection:
                    # From the last deadline, since Windows may end a sleep a whole tick of its clock early.
                    next_read = max(next_read, self._loop.time()) + pause
                    await self._report(Received(link, data))
                    await asyncio.sleep(next_read - self._loop.time())
            await self._report(Closed(link))
        finally:
            writer.cancel()
            self._links.discard(link)

    def _main(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._run_until_stopped())

    async def _run_until_stopped(self) -> None:
        work = asyncio.create_task(self._run())
        await self._stopping.wait()
        links = list(self._links)
        for link in links:
            link.close()
        with suppress(TimeoutError):
            async with asyncio.timeout(_CLOSING_SECONDS):
                for link in links:
                    await link.connection.wait_closed()
        for link in links:
            link.connection.transport.abort()
        work.cancel()


class SeatLink:
    """The connection to one seat. Any thread may send on it or close it, and neither waits."""

    def __init__(self, thread: NetworkThread, connection: Connection, side: Side) -> None:
        self.connection, self.side, self._thread = connection, side, thread
        self._unsent: asyncio.Queue[str | bytes | int] = asyncio.Queue(limits.MOST_UNSENT)

    def send(self, data: str | bytes) -> None:
        self._thread.call(self._queue, data)

    def close(self, code: int = 1001) -> None:
        """Close it after what has been sent so far."""
        self._thread.call(self._queue, code)

    async def write(self) -> None:
        with suppress(ConnectionClosed):
            while not isinstance(data := await self._unsent.get(), int):
                pieces = [data[start : start + _FRAGMENT] for start in range(0, len(data), _FRAGMENT)]
                await self.connection.send(pieces if len(pieces) > 1 else data)
            await self.connection.close(data)

    def _queue(self, item: str | bytes | int) -> None:
        try:
            self._unsent.put_nowait(item)
        except asyncio.QueueFull:
            self.connection.transport.abort()


async def read_greeting(connection: Connection, *keys: str) -> list[str]:
    """Return some of the fields of a connection's first message. Raise `ValueError` if it is no greeting.

    A greeting is a JSON object of text in every release, so that any two can tell each other that they differ.
    """
    async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
        data = await connection.recv()
    fields = None
    with suppress(RecursionError):
        fields = json.loads(data) if len(data) <= limits.LARGEST_REQUEST else None
    if not isinstance(fields, dict):
        raise ValueError("not a greeting")
    return [value if isinstance(value := fields.get(key), str) and value.isascii() else "" for key in keys]
