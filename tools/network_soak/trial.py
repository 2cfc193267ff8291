"""One campaign: real `serve` and `join` processes, started again whenever they are killed, and then the checks."""

import asyncio
import json
import os
import sys
from asyncio.subprocess import PIPE, Process
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

from game.content.sides import Side
from game.host.verify import verify
from game.net.invitation import Invitation, read_invitation
from game.saves.reading import read_save
from tools.network_soak.player import JOURNAL
from tools.network_soak.proxy import Faults, Proxy
from tools.soak.invariants import insist

_LONGEST_SECONDS = 900
# Each platform's own folders are not for these games.
_IN_FOLDER = (
    "import sys, pathlib, game.cli, game.saves.folder as folder; root = pathlib.Path(sys.argv.pop(1));"
    "folder.user_data_path = lambda *_, **__: root; game.cli.main()"
)


class Trial:
    """Leaves the save, the journals and all that the processes printed in `folder`."""

    def __init__(self, source: str, folder: Path, faults: Faults, seed: int) -> None:
        self.tally = Counter[str]()
        self._source, self._folder, self._rng = source, folder, Random(seed)
        self._save = folder / "game.save"
        self._most_kills = faults.most_kills
        self._proxy = Proxy(faults, self._rng, self.tally, self._kill_one)
        self._running: dict[str, Process] = {}
        self._killed: set[Process] = set()
        self._invitations: dict[Side, Invitation] = {}
        self._invited = asyncio.Event()
        self._journals: dict[Side, list[Path]] = {side: [] for side in Side}
        self._playing = set(Side)

    async def run(self) -> None:
        """Play the campaign and check it. Raise an exception if anything is wrong."""
        listener = await self._proxy.listen()
        try:
            async with asyncio.timeout(_LONGEST_SECONDS), asyncio.TaskGroup() as tasks:
                tasks.create_task(self._host())
                for side in Side:
                    tasks.create_task(self._guest(side, listener.sockets[0].getsockname()[1]))
        finally:
            listener.close()
            for process in self._running.values():
                with suppress(ProcessLookupError):
                    process.kill()
                await process.wait()
        self._check()

    async def _host(self) -> None:
        """Keep a host running until it has ended by itself, and no guest needs it."""
        ended = False
        while self._playing or not ended:
            process = await self._start("host", "serve", self._source, "--port", "0", "--save", str(self._save))
            assert process.stdout
            if line := await process.stdout.readline():
                printed = {Side(side): read_invitation(text) for side, text in json.loads(line).items()}
                self._proxy.target = printed[Side.SOVIET].port
                printed = {side: replace(invitation, port=0) for side, invitation in printed.items()}
                insist(self._invitations in ({}, printed), "the invitations changed")
                self._invitations = printed
                self._invited.set()
            ended = await self._finish("host")
            self._proxy.target = None
            await asyncio.sleep(self._rng.uniform(0, 2) if self._playing else 0)

    async def _guest(self, side: Side, port: int) -> None:
        await self._invited.wait()
        invitation = str(replace(self._invitations[side], port=port))
        while side in self._playing:
            journal = self._folder / f"{side}-{len(self._journals[side])}.journal"
            journal.touch()
            self._journals[side].append(journal)
            await self._start(side, "join", invitation, "--player", "tools.network_soak.player:decide", journal=journal)
            if await self._finish(side):
                self._playing.remove(side)

    async def _start(self, name: str, *arguments: str, journal: Path | None = None) -> Process:
        with (self._folder / f"{name}.log").open("ab") as log:
            self._running[name] = await asyncio.create_subprocess_exec(
                *(sys.executable, "-c", _IN_FOLDER, str(self._folder / name), *arguments),
                stdout=log if journal else PIPE,
                stderr=log,
                cwd=Path(__file__).parents[2],
                env=os.environ | {JOURNAL: str(journal)},
            )
        return self._running[name]

    async def _finish(self, name: str) -> bool:
        """Wait for a process, and return whether it ended by itself."""
        status = await self._running[name].wait()
        was_killed = self._running.pop(name) in self._killed
        log = (self._folder / f"{name}.log").read_text(encoding="utf-8")
        insist((status == 0 or was_killed) and "Traceback" not in log, f"{name} ended with {status}: {log[-2000:]}")
        return status == 0

    def _kill_one(self) -> None:
        alive = [name for name, process in self._running.items() if process not in self._killed]
        if alive and len(self._killed) < self._most_kills:
            name = self._rng.choice(alive)
            with suppress(ProcessLookupError):
                self._running[name].kill()
                self._killed.add(self._running[name])
                self.tally["hosts killed" if name == "host" else "guests killed"] += 1

    def _check(self) -> None:
        record = read_save(self._save)
        insist(record.is_over, "the campaign is not over")
        self.tally["actions"] = verify(record).played
        for side in Side:
            entries = (entry for part in record.parts for entry in part.log if entry.side is side)
            played = [entry.reason.text if entry.reason else "" for entry in entries]
            journals = [path.read_text(encoding="ascii").split() for path in self._journals[side]]
            insist(played == expected_actions(journals, played), f"a {side} action was lost or played twice")
            insist(any((self._folder / side).glob("finished/*.save")), f"the {side} guest has no record")


def expected_actions(journals: list[list[str]], played: list[str]) -> list[str]:
    """Return every decision in order, less any that a guest was killed before sending: its last, if not played."""
    *killed, survivor = journals
    kept = [journal if journal[-1] in played else journal[:-1] for journal in killed if journal]
    return [signature for journal in (*kept, survivor) for signature in journal]
