"""The results of the battles that were played here: one small file each, so that damage to one loses no other."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from game.content.sides import Side
from game.saves import files
from game.saves.envelope import digest
from game.saves.files import Format, SaveError
from game.saves.folder import SaveFolder

RESULT = Format("result", version=1, megabytes=1)
_SUFFIX = ".json"


@dataclass(frozen=True)
class BattleResult:
    """Who fought a battle, and who won."""

    battle: str
    side: Side | None
    """The side that was played at this screen, or None if both were."""
    players: Mapping[Side, str]
    """What each side's player was called."""
    winner: Side | None


class ResultStore:
    """Keeps the first result of each part of each game."""

    def __init__(self, folder: SaveFolder) -> None:
        self.folder = folder.root / "results"

    @property
    def is_empty(self) -> bool:
        return not files.listing(self.folder, _SUFFIX)

    def add(self, game_id: str, part: int, result: BattleResult) -> None:
        """Keep a result, unless this part of this game has one. May raise `SaveError`."""
        path = self.folder / f"{digest(ascii(game_id))[:20]}-{part}{_SUFFIX}"
        if _read(path) is None:
            RESULT.write(path, json.dumps({"format": RESULT.tag, "version": RESULT.version, **vars(result)}) + "\n")

    def read_all(self) -> tuple[list[BattleResult], int]:
        """Return the results, and how many files could not be read."""
        found = [_read(path) for path in files.listing(self.folder, _SUFFIX)]
        return [result for result in found if result], found.count(None)


def _read(path: Path) -> BattleResult | None:
    try:
        data = RESULT.read(path)
        side, winner = (None if data[key] is None else Side(data[key]) for key in ("side", "winner"))
        return BattleResult(str(data["battle"]), side, {each: str(data["players"][each]) for each in Side}, winner)
    except (SaveError, LookupError, TypeError, ValueError):
        return None
