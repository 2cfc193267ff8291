"""Playing the games, in one process or in several."""

import gc
import multiprocessing
import pickle
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from game.ai.reasons import without_reasons
from game.ai.roster import PlayerError
from game.api import Game
from game.arena.report import GameReport, report_on
from game.client.bots import ask_player, play_decision
from game.client.processes import SPAWN, serve_only_the_parent, starting_workers
from game.content.sides import Side
from game.host.host import Host
from game.host.players import Players
from game.match.local import seat_at
from game.protocol.messages import Ready
from game.rules.state import GameSetup, GameState
from game.text import say

_OBJECTS_BETWEEN_COLLECTIONS = 20_000


@dataclass(frozen=True)
class Contest:
    setup: GameSetup
    """Its seed is the first game's. Each further game has the next number."""
    players: Players
    games: int
    parts: int | None = None
    swap: bool = False
    """Whether every second game has the sides swapped."""

    def play(self, number: int) -> GameReport:
        players = self.players.swapped() if self.swap and number % 2 else self.players
        setup = replace(self.setup, seed=self.setup.seed + number, solo=players.solo)
        host = Host(Game(GameState.begin(setup)), players)
        try:
            # A player's own printing must not get into the results.
            with redirect_stdout(sys.stderr), without_reasons(), rare_collections():
                self._play_out(host)
        except PlayerError as error:
            raise PlayerError(say("match.player.in_game", seed=setup.seed, part=host.game.part, error=error)) from error
        return GameReport(setup.seed, players, tuple(map(report_on, host.record().parts)))

    def _play_out(self, host: Host) -> None:
        seats = {side: seat_at(host, side) for side in Side}
        while True:
            while side := host.game.to_act:
                who, seat = host.players.of(side), seats[side]
                play_decision(who, seat, ask_player(who, seat.view, host.player_seed(side)))
            if host.is_over or host.game.part == self.parts:
                return
            for seat in seats.values():
                seat.request(Ready())


@contextmanager
def rare_collections() -> Iterator[None]:
    """Let a decision's tables die young: at its usual rate, the garbage collector scans them over and over."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def play_contest(contest: Contest, jobs: int = 1) -> Iterator[GameReport]:
    """In order, and the same for any number of jobs."""
    jobs = min(jobs, contest.games)
    if jobs == 1:
        yield from map(contest.play, range(contest.games))
        return
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(jobs, SPAWN, serve_only_the_parent) as pool:
        try:
            play = partial(_play, pickle.dumps(contest))
            with starting_workers():
                games = [pool.submit(play, number) for number in range(jobs)]
            games += [pool.submit(play, number) for number in range(jobs, contest.games)]
            for game in games:
                yield game.result()
        except BaseException as error:
            # Left to itself, the pool would finish the games in hand, which can take minutes.
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            if isinstance(error, BrokenProcessPool):
                raise PlayerError(say("match.player.worker_died")) from error
            raise


def _play(contest: bytes, number: int) -> GameReport:
    return _unpacked(contest).play(number)


@lru_cache(maxsize=1)
def _unpacked(contest: bytes) -> Contest:
    """Once in each worker, so that what is cached about the board serves every game."""
    unpacked: Contest = pickle.loads(contest)
    return unpacked
