"""Saving after every action, in a thread, so that nobody waits for the disk."""

import secrets
import shutil
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Lock

from filelock import FileLock

from game.rules.components.battle import Clock, Phase, Result
from game.rules.world import BATTLE
from game.saves import files
from game.saves.files import SaveError
from game.saves.folder import AutosaveName, SaveFolder
from game.saves.record import Record
from game.saves.writing import Writer
from game.text import say

KEPT_OF_EACH_GAME = 3
"""The latest autosaves. Those at the start of a turn are kept as well."""
KEPT_SPARE_GAMES = 20
"""Games that are over or were never played. No other game is ever deleted."""
_ABANDONED_AFTER_SECONDS = 600
_LOCK_SECONDS = 5


class Autosaver:
    """Writes a game's records in the background, and keeps each one that fails until it can be written.

    Where records come faster than the disk takes them, it writes the latest, and each that starts a turn.
    """

    def __init__(self, folder: SaveFolder, opening: Record, loaded_from: Path | None = None) -> None:
        """Write nothing yet: `opening` is the game as it was begun, or as it was loaded."""
        self.problem: str | None = None
        """Why the last attempt failed, if it did."""
        self.changes = 0
        """How many records it has been given."""
        self._folder = folder
        self._series = _Series(folder, folder.autosave_name(loaded_from) if loaded_from else None)
        self._turn = _turn_of(opening)
        self._first_turn = opening if self._turn and not loaded_from else None
        self._writer = Writer()
        self._thread = ThreadPoolExecutor(1, "autosave")
        self._lock = Lock()
        self._waiting: list[_Job] = []
        self._work: Future[None] | None = None

    @property
    def latest(self) -> Path | None:
        """This game's last autosave, if it has one."""
        return self._folder.path_of(self._series.latest) if self._series.latest else None

    def save(self, record: Record) -> None:
        """Queue the game as it now stands."""
        self.changes += 1
        before, self._turn = self._turn, _turn_of(record)
        jobs = [_Job(self._series, self._first_turn, starts_turn=True)] if self._first_turn else []
        jobs.append(_Job(self._series, record, starts_turn=self._turn > before))
        self._first_turn = None
        with self._lock:
            self._waiting = [job for job in self._waiting if job.starts_turn or job.series is not self._series] + jobs
        self.retry()

    def begin_another_game(self) -> None:
        """Leave the autosaves made so far as a game of their own."""
        self._series, self._turn, self._first_turn = _Series(self._folder, None), (), None

    def retry(self) -> None:
        """Try in the background to write whatever is not yet on the disk."""
        if self._work:
            self._work.cancel()  # Only one that has not begun, which the new one would repeat.
        self._work = self._thread.submit(self._write_waiting)

    def flush(self) -> Path | None:
        """Try once more and wait. Return the last autosave, or None if there is none or there is a `problem`."""
        self.retry()
        assert self._work
        self._work.result()
        return None if self.problem else self.latest

    def _write_waiting(self) -> None:
        with self._lock:
            jobs = list(self._waiting)
        failed: dict[_Series, str] = {}
        for job in jobs:
            if job.series in failed:
                continue  # A game's autosaves are written in order.
            try:
                job.series.write(self._writer, job)
            except Exception as error:  # noqa: BLE001 (nobody else would hear of it)
                failed[job.series] = str(error) if isinstance(error, SaveError) else repr(error)
            else:
                with self._lock:
                    self._waiting = [other for other in self._waiting if other is not job]
        self.problem = next((say("saves.autosave_failed", cause=cause) for cause in failed.values()), None)


@dataclass(frozen=True, eq=False)
class _Job:
    """An autosave that has yet to be written."""

    series: "_Series"
    record: Record
    starts_turn: bool


class _Series:
    """The autosaves of one line of play.

    It adds to a game on the disk only if that game still ends where this line left it. If another window has played
    on, or this line began at an earlier autosave, it branches off as a new game.
    """

    def __init__(self, folder: SaveFolder, latest: AutosaveName | None) -> None:
        self._folder, self.latest = folder, latest
        self._branch = secrets.token_hex(6)
        """The name of the next new game. It is chosen ahead, so that every retry writes the same files."""

    def write(self, writer: Writer, job: _Job) -> None:
        folder, last = self._folder, self.latest
        with files.as_save_errors(folder.autosave_folder):
            folder.autosave_folder.mkdir(parents=True, exist_ok=True)
            with FileLock(folder.root / "autosaves.lock", timeout=_LOCK_SECONDS):
                on_disk = folder.autosaves_of(last.game) if last else []
                game = last.game if last and on_disk[:1] == [last] else self._branch
                name = AutosaveName(game, last.number + 1 if last else 1, job.starts_turn)
                # The replay comes first, since a finished game's autosaves are deleted in time.
                if Result in job.record.parts[-1].state[BATTLE]:
                    writer.write(
                        folder.path_of_finished(game), job.record.for_sharing() if job.record.is_over else job.record
                    )
                writer.write(folder.path_of(name), job.record)
                self.latest, self._branch = name, secrets.token_hex(6)
                # The game is safe by now, and what cannot be tidied does no harm.
                with suppress(SaveError, OSError):
                    if last and game == last.game:
                        self._delete([each for each in on_disk[KEPT_OF_EACH_GAME - 1 :] if not each.starts_turn])
                    else:
                        self._inherit([each for each in on_disk if last and each <= last and each.starts_turn], game)
                        self._delete_spare_games()
                        self._delete_abandoned_drafts()

    def _inherit(self, turn_starts: list[AutosaveName], game: str) -> None:
        for name in turn_starts:
            shutil.copy2(self._folder.path_of(name), self._folder.path_of(name._replace(game=game)))

    def _delete(self, names: list[AutosaveName]) -> None:
        for name in names:
            files.delete(self._folder.path_of(name))

    def _delete_spare_games(self) -> None:
        spare = [info for info in self._folder.autosaves() if info.summary.over or not info.summary.played]
        for info in spare[KEPT_SPARE_GAMES:]:
            self._folder.delete(info.path)

    def _delete_abandoned_drafts(self) -> None:
        for draft in files.listing(self._folder.autosave_folder, files.DRAFT):
            if draft.stat().st_mtime < time.time() - _ABANDONED_AFTER_SECONDS:
                files.delete(draft)


def _turn_of(record: Record) -> tuple[int, ...]:
    """Return the part and the turn, or nothing while no battle is being fought."""
    clock = record.parts[-1].state[BATTLE][Clock]
    return () if clock.phase in (Phase.RECRUIT, Phase.DEPLOY, Phase.OVER) else (len(record.parts), clock.turn)
