"""Asking a player for its decision in a worker process, while the window stays live."""

from multiprocessing.connection import Connection
from multiprocessing.queues import Queue

from game.ai.player import Choice
from game.ai.roster import PlayerError
from game.match.asking import Question, ask
from game.match.parcels import Parcel, Parcels
from game.match.processes import SPAWN, serve_only_the_parent, starting_workers
from game.text import say

_Request = tuple[str, Parcel, str]


class Thinker:
    """Has one question in hand at a time. Its process starts at the first, unless it was warmed up."""

    def __init__(self) -> None:
        self._worker: _Worker | None = None
        self._question: Question | None = None
        self._answer: Choice | PlayerError | None = None

    def warm_up(self) -> None:
        self._worker = self._worker or _Worker()

    def consider(self, question: Question) -> None:
        """Starts on the question, unless it is the one in hand."""
        if question != self._question:
            self._worker = self._worker or _Worker()
            self._worker.send(question)
            self._question, self._answer = question, None

    def answer(self, question: Question) -> Choice | None:
        """None until it is ready. After a `PlayerError`, asking again tries again."""
        self.consider(question)
        if self._answer is None and self._worker:
            try:
                self._answer = self._worker.receive()
            except (EOFError, OSError) as error:
                self.close()
                raise PlayerError(say("match.player.died")) from error
        if isinstance(self._answer, PlayerError):
            self._question = None
            raise self._answer
        return self._answer

    def close(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker = self._question = self._answer = None


class _Worker:
    def __init__(self) -> None:
        # A queue sends from a thread of its own, so that asking never waits for the worker to start.
        self._questions: Queue[_Request] = SPAWN.Queue()
        self._parcels = Parcels()
        self._questions.cancel_join_thread()
        self._answers, its_end = SPAWN.Pipe(duplex=False)
        self._unanswered = 0
        self._process = SPAWN.Process(target=_serve, args=(self._questions, its_end), daemon=True)
        with starting_workers():
            self._process.start()
        its_end.close()

    def send(self, question: Question) -> None:
        self._questions.put((question.who, self._parcels.pack(question.view), question.seed))
        self._unanswered += 1

    def receive(self) -> Choice | PlayerError | None:
        """The answer to the latest question, if it has come."""
        while self._answers.poll():
            answer: Choice | PlayerError = self._answers.recv()
            self._unanswered -= 1
            if not self._unanswered:
                return answer
        return None

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._questions.close()
        self._answers.close()


def _serve(questions: "Queue[_Request]", answers: "Connection[Choice | PlayerError, None]") -> None:
    serve_only_the_parent()
    parcels = Parcels()
    while True:
        who, parcel, seed = questions.get()
        try:
            answers.send(ask(Question(who, parcels.unpack(parcel), seed)))
        except PlayerError as error:
            answers.send(error)
