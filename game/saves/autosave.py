"""Saving after every action, in a thread, so that nobody waits for the disk."""

import secrets
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Lock

from game.rules.components.battle import Result
from game.rules.world import BATTLE
from game.saves import files
from game.saves.envelope import SAVE
from game.saves.errors import SaveError
from game.saves.folder import SaveFolder
from game.saves.record import Record
from game.saves.writing import Writer
from game.text import say

KEPT_OF_EACH_GAME = 3
KEPT_GAMES = 20
_ABANDONED_AFTER_SECONDS = 600


class Autosaver:
    """Where actions come faster than the disk takes them, it writes the latest."""

    def __init__(self, folder: SaveFolder, loaded_from: Path | None = None) -> None:
        self.problem: str | None = None
        """Why the last autosave failed, if it did."""
        self._folder = folder
        self._game = (loaded_from and folder.game_of(loaded_from)) or _new_game()
        self._writer = Writer()
        self._thread = ThreadPoolExecutor(1, "autosave")
        self._lock = Lock()
        self._waiting: dict[str, Record] = {}
        self._work: Future[None] | None = None
        self._written: Path | None = None

    def save(self, record: Record) -> None:
        with self._lock:
            self._waiting[self._game] = record
        self._work = self._thread.submit(self._write_what_waits)

    def begin_another_game(self) -> None:
        """The autosaves made so far stay, as a game of their own."""
        self._game = _new_game()

    def flush(self) -> Path | None:
        """Waits, and gives the last autosave, or None if that failed."""
        if self._work:
            self._work.result()
        return self._written

    def _write_what_waits(self) -> None:
        with self._lock:
            waiting, self._waiting = self._waiting, {}
        for game, record in waiting.items():
            try:
                self._written, self.problem = self._write(game, record), None
            except Exception as error:  # noqa: BLE001 (nobody else would hear of it)
                cause = error if isinstance(error, SaveError) else repr(error)
                self._written, self.problem = None, say("saves.autosave_failed", cause=cause)

    def _write(self, game: str, record: Record) -> Path:
        text, path = self._writer.text(record), self._folder.next_autosave(game)
        SAVE.write(path, text)
        if Result in record.parts[-1].state[BATTLE]:
            SAVE.write(self._folder.path_of_finished(game), text)
        with suppress(SaveError):
            self._tidy(game)
        return path

    def _tidy(self, game: str) -> None:
        games = self._folder.autosaves_by_game()
        old = games.pop(game, [])[KEPT_OF_EACH_GAME:]
        old += [info for series in list(games.values())[KEPT_GAMES - 1 :] for info in series]
        for info in old:
            files.delete(info.path)
        for draft, written in files.listing(self._folder.autosave_folder, files.DRAFT).items():
            if written < time.time() - _ABANDONED_AFTER_SECONDS:
                files.delete(draft)


def _new_game() -> str:
    return secrets.token_hex(6)
