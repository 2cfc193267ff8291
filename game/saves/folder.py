"""Where a player's games are kept, and what is there."""

import os
import re
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any, TypeGuard

from platformdirs import user_data_path, user_log_path

from game.saves import files
from game.saves.envelope import SAVE, SUFFIX
from game.saves.errors import SaveError

_AUTOSAVE = re.compile(r"([0-9a-f]+)-([0-9]{1,9})")


@dataclass(frozen=True)
class _Summary:
    title: str = ""
    part: int = 0
    turn: int = 0
    phase: str = ""
    players: dict[str, str] = field(default_factory=dict)
    over: bool = False
    winner: str | None = None
    problem: str | None = None


@dataclass(frozen=True)
class SaveInfo:
    """A line in a list of saves. The file is read when first asked about, and checked fully only when it is loaded."""

    path: Path
    time: datetime

    @property
    def name(self) -> str:
        return files.typed_name(self.path)

    @property
    def title(self) -> str:
        return self._summary.title

    @property
    def part(self) -> int:
        return self._summary.part

    @property
    def turn(self) -> int:
        return self._summary.turn

    @property
    def phase(self) -> str:
        return self._summary.phase

    @property
    def players(self) -> dict[str, str]:
        return self._summary.players

    @property
    def over(self) -> bool:
        """Whether the last part has ended."""
        return self._summary.over

    @property
    def winner(self) -> str | None:
        return self._summary.winner

    @property
    def problem(self) -> str | None:
        return self._summary.problem

    @cached_property
    def _summary(self) -> _Summary:
        try:
            found = SAVE.read(self.path).get("summary")
        except SaveError as error:
            return _Summary(problem=str(error))
        return _Summary(**found) if _is_summary(found) else _Summary(problem=str(SAVE.error(self.path, "edited")))


def _is_summary(found: object) -> TypeGuard[dict[str, Any]]:
    kinds = {"title": str, "part": int, "turn": int, "phase": str, "players": dict, "over": bool}
    return (
        isinstance(found, dict)
        and set(found) == {*kinds, "winner"}
        and all(type(found[key]) is kind for key, kind in kinds.items())
        and all(isinstance(who, str) for who in found["players"].values())
        and found["winner"] in (None, "soviet", "german")
    )


class SaveFolder:
    def __init__(self, root: Path | None = None) -> None:
        """By default, the platform's own."""
        self.root = root or user_data_path("rattenkrieg", appauthor=False)
        self.reports = root / "reports" if root else user_log_path("rattenkrieg", appauthor=False)
        self.autosave_folder = self.root / "autosaves"

    def saves(self) -> list[SaveInfo]:
        """Those that the player named. Like the other lists, newest first."""
        return _listed(self.root / "saves")

    def finished(self) -> list[SaveInfo]:
        return _listed(self.root / "finished")

    def autosaves(self) -> list[SaveInfo]:
        """The latest of each game."""
        return [series[0] for series in self.autosaves_by_game().values()]

    def autosaves_by_game(self) -> dict[str, list[SaveInfo]]:
        games: dict[str, dict[int, SaveInfo]] = {}
        for info in _listed(self.autosave_folder):
            if found := _AUTOSAVE.fullmatch(info.path.stem):
                games.setdefault(found[1], {})[int(found[2])] = info
        return {game: [series[number] for number in sorted(series, reverse=True)] for game, series in games.items()}

    def previous(self, path: Path) -> SaveInfo | None:
        """The autosave before this one, of the same game."""
        game = self.game_of(path)
        series = self.autosaves_by_game().get(game, []) if game else []
        return next((info for info in series if _number(info.path) < _number(path)), None)

    def game_of(self, path: Path) -> str | None:
        """The name that an autosave shares with the others of its game. None for any other file."""
        found = _AUTOSAVE.fullmatch(path.stem)
        is_here = os.path.realpath(path.parent) == os.path.realpath(self.autosave_folder)
        return found[1] if found and is_here else None

    def next_autosave(self, game: str) -> Path:
        series = self.autosaves_by_game().get(game)
        return self.autosave_folder / f"{game}-{_number(series[0].path) + 1 if series else 1}{SUFFIX}"

    def path_of_finished(self, game: str) -> Path:
        return self.root / "finished" / f"{game}{SUFFIX}"

    def path_for(self, name: str) -> Path:
        """Raises `SaveError` for a name that is empty or too long."""
        return self.root / "saves" / f"{files.file_stem(name)}{SUFFIX}"

    def delete(self, path: Path) -> None:
        """With an autosave go the older ones of its game, which would otherwise take its place in the list."""
        older = self.previous(path)
        files.delete(path)
        if older:
            self.delete(older.path)


def _number(autosave: Path) -> int:
    return int(autosave.stem.rpartition("-")[2])


def _listed(folder: Path) -> list[SaveInfo]:
    found = [SaveInfo(path, datetime.fromtimestamp(time)) for path, time in files.listing(folder, SUFFIX).items()]
    return sorted(found, key=lambda info: (info.time, info.path), reverse=True)
