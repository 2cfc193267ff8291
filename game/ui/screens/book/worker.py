"""Reads battles' maps and paints their pictures in another process, so that the book answers at once."""

from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

from game.client.processes import SPAWN, serve_only_the_parent, starting_workers
from game.tiled.listing import ListedBattle
from game.workshop.battle_details import BattleDetails, read_details


class DetailsWorker:
    """Has one battle in hand at a time. Its process starts with the first."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._job: tuple[ListedBattle, Future[BattleDetails | None]] | None = None

    def begin(self, battle: ListedBattle) -> None:
        """Start on a battle, unless one is in hand."""
        if self._job is None:
            self._pool = self._pool or ProcessPoolExecutor(1, SPAWN, serve_only_the_parent)
            with starting_workers():
                self._job = battle, self._pool.submit(read_details, battle.source, battle.part)

    def take(self) -> dict[ListedBattle, BattleDetails | None]:
        """Return the battle in hand with its details, if they are ready. Should the process die, it has none."""
        if self._job is None or not self._job[1].done():
            return {}
        (battle, future), self._job = self._job, None
        try:
            return {battle: future.result()}
        except BrokenExecutor:
            self.close()
            return {battle: None}

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = self._job = None
