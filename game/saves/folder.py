"""Where a player's games are kept, and what is there."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path, user_log_path

from game.saves import files
from game.saves.envelope import SAVE, SUFFIX, checked_game
from game.saves.files import SaveError
from game.saves.summary import Summary, read_summary, side_to_act_in_old_save

_AUTOSAVE = re.compile(rf"([0-9a-f]+)-([0-9]{{1,9}})(-turn)?{re.escape(SUFFIX)}")


class AutosaveName(NamedTuple):
    """The parts of an autosave's file name: `GAME-NUMBER.save`, or `GAME-NUMBER-turn.save` at the start of a turn."""

    game: str
    number: int
    starts_turn: bool = False

    @classmethod
    def parse(cls, file_name: str) -> "AutosaveName | None":
        found = _AUTOSAVE.fullmatch(file_name)
        return cls(found[1], int(found[2]), bool(found[3])) if found else None

    def __str__(self) -> str:
        return f"{self.game}-{self.number}{'-turn' if self.starts_turn else ''}{SUFFIX}"


@dataclass(frozen=True)
class SaveInfo:
    """A line in a list of saves. The file is read only when its summary is asked for."""

    path: Path
    time: datetime

    @property
    def name(self) -> str:
        return files.typed_name(self.path)

    @cached_property
    def summary(self) -> Summary:
        return read_summary(self.path)

    @cached_property
    def to_act(self) -> str | None:
        """The side whose move it is, or None if a battle has just ended or the file does not tell."""
        if self.summary.problem or self.summary.phase == "over":
            return None
        return self.summary.to_act or side_to_act_in_old_save(self.path)


class SaveFolder:
    """The named saves, autosaves and finished games. Every list is newest first."""

    def __init__(self, root: Path | None = None) -> None:
        """Use the platform's own folder unless given another."""
        self.root = root or user_data_path("rattenkrieg", appauthor=False)
        self.reports = root / "reports" if root else user_log_path("rattenkrieg", appauthor=False)
        self.named_folder = self.root / "saves"
        self.autosave_folder = self.root / "autosaves"

    def saves(self) -> list[SaveInfo]:
        """Return the saves that the player named."""
        return newest_first(_infos(files.listing(self.named_folder, SUFFIX)))

    def finished(self) -> list[SaveInfo]:
        """Return the games that reached a result."""
        return newest_first(_infos(files.listing(self.root / "finished", SUFFIX)))

    def autosaves(self) -> list[SaveInfo]:
        """Return the latest autosave of each game."""
        latest = {name.game: name for name in sorted(self._autosave_names())}
        return newest_first(_infos([self.path_of(name) for name in latest.values()]))

    def autosaves_of(self, game: str) -> list[AutosaveName]:
        """Return the names of one game's autosaves."""
        return sorted(self._autosave_names(f"{game}-"), reverse=True)

    def turn_starts(self, path: Path) -> list[SaveInfo]:
        """Return the start of each turn that is kept of the game that this autosave belongs to."""
        name = self.autosave_name(path)
        starts = [self.path_of(each) for each in self.autosaves_of(name.game) if each.starts_turn] if name else []
        by_turn: dict[tuple[int, int], SaveInfo] = {}
        for info in _infos(starts):
            # After an undo, a turn can start twice.
            by_turn.setdefault((info.summary.part, info.summary.turn), info)
        return list(by_turn.values())

    def previous(self, path: Path) -> SaveInfo | None:
        """Return the autosave before this one, of the same game."""
        return next(iter(_infos(self._earlier(path))), None)

    def autosave_name(self, path: Path) -> AutosaveName | None:
        """Return the parts of the file's name, or None if it is not one of this folder's autosaves."""
        is_here = os.path.realpath(path.parent) == os.path.realpath(self.autosave_folder)
        return AutosaveName.parse(path.name) if is_here else None

    def path_of(self, name: AutosaveName) -> Path:
        return self.autosave_folder / str(name)

    def path_of_finished(self, game: str) -> Path:
        return self.root / "finished" / f"{game}{SUFFIX}"

    def path_for(self, name: str) -> Path:
        """Return the path of a named save. Raises `SaveError` for a name that is empty or too long."""
        return self.named_folder / f"{files.file_stem(name)}{SUFFIX}"

    def deleted_with(self, path: Path) -> list[Path]:
        """Return the files that `delete` takes along: a sound autosave stands for its game, a damaged one does not."""
        earlier = self._earlier(path)
        return earlier if earlier and _is_sound(path) else []

    def delete(self, path: Path) -> None:
        # Oldest first, so that a failure half-way leaves the game at its latest.
        for each in [*reversed(self.deleted_with(path)), path]:
            files.delete(each)

    def _earlier(self, path: Path) -> list[Path]:
        name = self.autosave_name(path)
        return [self.path_of(each) for each in self.autosaves_of(name.game) if each < name] if name else []

    def _autosave_names(self, prefix: str = "") -> list[AutosaveName]:
        found = (name for name in files.names_in(self.autosave_folder) if name.startswith(prefix))
        return [name for name in map(AutosaveName.parse, found) if name]


def newest_first(saves: list[SaveInfo]) -> list[SaveInfo]:
    return sorted(saves, key=lambda info: (info.time, info.path.name), reverse=True)


def _infos(paths: list[Path]) -> list[SaveInfo]:
    infos = []
    for path in paths:
        with suppress(OSError):  # Another window may have deleted it since it was listed.
            infos.append(SaveInfo(path, datetime.fromtimestamp(path.stat().st_mtime)))
    return infos


def _is_sound(path: Path) -> bool:
    try:
        checked_game(SAVE.read(path), path)
    except SaveError:
        return False
    return True
