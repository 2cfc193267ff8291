"""A TCP proxy on loopback that treats its connections badly."""

import asyncio
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import NamedTuple

LOOPBACK = "127.0.0.1"


class Faults(NamedTuple):
    """The chance of each fault, for each piece of data that passes."""

    delay: float = 0.03
    cut: float = 0.003
    """Part of the data gets through, and then the connection is reset."""
    drop: float = 0.0002
    """Nothing more gets through, and neither end is told."""
    kill: float = 0.001
    """The host or a guest is killed."""
    most_kills: int = 100


class Proxy:
    """Passes each connection on to the `target` port, or resets it while there is none."""

    def __init__(self, faults: Faults, rng: Random, tally: Counter[str], kill: Callable[[], object]) -> None:
        self.target: int | None = None
        self._faults, self._rng, self._tally, self._kill = faults, rng, tally, kill

    async def listen(self) -> asyncio.Server:
        return await asyncio.start_server(self._connect, LOOPBACK, 0)

    async def _connect(self, from_guest: asyncio.StreamReader, to_guest: asyncio.StreamWriter) -> None:
        writers, dropped = [to_guest], asyncio.Event()
        with suppress(OSError, asyncio.CancelledError):
            if self.target:
                from_host, to_host = await asyncio.open_connection(LOOPBACK, self.target)
                writers.append(to_host)
                pipes = [
                    asyncio.create_task(self._pipe(reader, writer, dropped))
                    for reader, writer in ((from_guest, to_host), (from_host, to_guest))
                ]
                await asyncio.wait(pipes, return_when=asyncio.FIRST_COMPLETED)
                if dropped.is_set():
                    await asyncio.wait(pipes)
        for writer in writers:
            writer.transport.abort()

    async def _pipe(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, dropped: asyncio.Event) -> None:
        with suppress(OSError):
            while data := await reader.read(2**16):
                if dropped.is_set() or self._happens("drop"):
                    dropped.set()
                    continue
                if self._happens("kill"):
                    asyncio.get_running_loop().call_later(self._rng.uniform(0, 0.02), self._kill)
                if self._happens("delay"):
                    await asyncio.sleep(self._rng.uniform(0, 0.2))
                if self._happens("cut"):
                    writer.write(data[: self._rng.randrange(len(data))])
                    return
                writer.write(data)
                await writer.drain()

    def _happens(self, fault: str) -> bool:
        happens: bool = self._rng.random() < getattr(self._faults, fault)
        self._tally[fault] += happens
        return happens
