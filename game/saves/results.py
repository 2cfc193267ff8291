"""The results of the battles that were played here: one small file each, so that damage to one loses no other."""

import json
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from game.content.sides import Side
from game.saves import files
from game.saves.envelope import digest
from game.saves.files import Format, SaveError
from game.saves.folder import SaveFolder

RESULT = Format("result", version=1, megabytes=1)
_SUFFIX = ".json"


@dataclass(frozen=True)
class BattleResult:
    """Who fought a battle, who won, and what medals the people at this screen earned."""

    battle: str
    """Its title."""
    side: Side | None
    """The side that was played at this screen, or None if both were."""
    players: Mapping[Side, str]
    """What each side's player was called."""
    winner: Side | None
    opponent: str = "human"
    """The computer's level, or `human`."""
    medals: Mapping[Side, tuple[str, ...]] = field(default_factory=dict)

    @property
    def sides(self) -> tuple[Side, ...]:
        """The sides that people played at this screen."""
        return (self.side,) if self.side else tuple(Side)


class ResultStore:
    """Keeps the first result of each part of each game."""

    def __init__(self, folder: SaveFolder) -> None:
        self.folder = folder.root / "results"

    @property
    def is_empty(self) -> bool:
        return not files.listing(self.folder, _SUFFIX)

    def add(self, game_id: str, part: int, result: BattleResult) -> BattleResult:
        """Keep a result, unless this part of this game has one, and return the one that stands.

        May raise `SaveError`. A damaged file is never written over, since its owner may yet mend it.
        """
        path = self.folder / f"{digest(ascii(game_id))[:20]}-{part}{_SUFFIX}"
        if path.name in files.names_in(self.folder):
            return _read(path)
        RESULT.write(path, json.dumps({"format": RESULT.tag, "version": RESULT.version, **asdict(result)}) + "\n")
        return result

    def read_all(self) -> tuple[list[BattleResult], list[str]]:
        """Return the results, and a message for each file that cannot be read."""
        results, problems = [], []
        for path in sorted(files.listing(self.folder, _SUFFIX)):
            try:
                results.append(_read(path))
            except SaveError as error:
                problems.append(str(error))
        return results, problems


def _read(path: Path) -> BattleResult:
    data = RESULT.read(path)

    def value(key: str, convert: Callable[[Any], Any]) -> Any:
        try:
            return convert(data[key])
        except (LookupError, TypeError, ValueError, AttributeError):
            raise RESULT.error(path, f"result_{key}") from None

    return BattleResult(
        value("battle", _text),
        value("side", _side),
        value("players", _players),
        value("winner", _side),
        value("opponent", _text).casefold(),
        value("medals", _medals),
    )


def _text(value: str) -> str:
    return value.strip()


def _side(value: str | None) -> Side | None:
    return None if value is None else Side(_text(value).casefold())


def _players(value: dict[str, str]) -> dict[Side, str]:
    return {side: _text(value[side]) for side in Side}


def _medals(value: dict[str, list[str] | str]) -> dict[Side, tuple[str, ...]]:
    return {
        Side(side.casefold()): tuple(map(_text, [names] if isinstance(names, str) else names))
        for side, names in value.items()
    }
