"""Asking a computer player for its decision in a worker process, while the window stays live.

The worker keeps a copy of the seat, from the same encoded updates as a guest on a network gets.
"""

from dataclasses import replace
from multiprocessing.connection import Connection
from multiprocessing.queues import Queue
from typing import NamedTuple

from game.ai.roster import PlayerError
from game.client.bots import ask_player
from game.client.processes import SPAWN, serve_only_the_parent, starting_workers
from game.client.seat import Seat
from game.client.timeline import Timeline
from game.content.sides import Side
from game.protocol.codec import decode_host_message, encode
from game.protocol.messages import Play, Update, ViewEntry
from game.rules.shared_list import shared_length
from game.rules.views.view import View
from game.scenario.scenery import Scenery
from game.text import say


class _Question(NamedTuple):
    """A decision that the worker is asked for."""

    who: str
    seed: str
    side: Side | None
    update: str
    """What has changed since that side's last job."""


class BotWorker:
    """Has one decision in hand at a time. Its process starts with the first, unless it was warmed up."""

    def __init__(self) -> None:
        self._process: _Process | None = None
        self._asked: tuple[str, View, str] | None = None
        self._answer: Play | PlayerError | None = None

    def warm_up(self) -> None:
        self._process = self._process or _Process()

    def begin(self, who: str, seat: Seat, seed: str) -> None:
        """Start on a player's decision in that seat, unless it is the one in hand."""
        if self._asked != (who, seat.view, seed):
            self._asked, self._answer = (who, seat.view, seed), None
            self._process = self._process or _Process()
            self._process.send(who, seat, seed)

    def decide(self, who: str, seat: Seat, seed: str) -> Play | None:
        """Return the player's decision, or None while it thinks. After a `PlayerError`, asking again tries again."""
        self.begin(who, seat, seed)
        if self._answer is None and self._process:
            try:
                self._answer = self._process.receive()
            except (EOFError, OSError) as error:
                self.close()
                raise PlayerError(say("match.player.died")) from error
        if isinstance(self._answer, PlayerError):
            self._asked = None
            raise self._answer
        return self._answer

    def close(self) -> None:
        if self._process:
            self._process.stop()
        self._process = self._asked = self._answer = None


class _Process:
    def __init__(self) -> None:
        # A queue sends from a thread of its own, so that asking never waits for the worker to start.
        self._jobs: Queue[_Question] = SPAWN.Queue()
        self._jobs.cancel_join_thread()
        self._answers, its_end = SPAWN.Pipe(duplex=False)
        self._unanswered = 0
        self._sent: dict[Side | None, tuple[Timeline, list[ViewEntry]]] = {}
        self._process = SPAWN.Process(target=_serve, args=(self._jobs, its_end), daemon=True)
        with starting_workers():
            self._process.start()
        its_end.close()

    def send(self, who: str, seat: Seat, seed: str) -> None:
        timeline, entries = seat.timeline, list(seat.timeline.entries)
        last, sent = self._sent.get(seat.side, (None, []))
        keep = shared_length(sent, entries) if last is timeline else 0
        # The computer has no use for pictures, which may be most of a part's size.
        part = None if last is timeline else replace(timeline.part, scenery=Scenery())
        self._sent[seat.side] = timeline, entries
        self._jobs.put(_Question(who, seed, seat.side, encode(Update(seat.status, keep, tuple(entries[keep:]), part))))
        self._unanswered += 1

    def receive(self) -> Play | PlayerError | None:
        """Return the answer to the latest job, if it has come."""
        while self._answers.poll():
            answer: Play | PlayerError = self._answers.recv()
            self._unanswered -= 1
            if not self._unanswered:
                return answer
        return None

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._jobs.close()
        self._answers.close()


def _serve(jobs: "Queue[_Question]", answers: "Connection[Play | PlayerError, None]") -> None:
    serve_only_the_parent()
    seats = {side: Seat(side) for side in (*Side, None)}
    while True:
        job = jobs.get()
        seat = seats[job.side]
        seat.receive(decode_host_message(job.update))
        try:
            answers.send(ask_player(job.who, seat.view, job.seed))
        except PlayerError as error:
            answers.send(error)
