"""The wins and medals in a player's results, by battle, side and opponent."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from PIL import Image

from game.ai.roster import HUMAN, LEVELS
from game.content.sides import Side
from game.painting.sprites import sprite
from game.saves.results import BattleResult

OPPONENTS = (HUMAN, *LEVELS)
"""From the plainest medal to the finest."""


class Honours:
    """Counts results. A battle goes by its title."""

    def __init__(self, results: Iterable[BattleResult]) -> None:
        self._wins: Counter[tuple[str, Side, str]] = Counter()
        self._medals: dict[tuple[str, Side], dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        for result in results:
            for side in result.sides if result.opponent in OPPONENTS else ():
                self._wins[result.battle, side, result.opponent] += result.winner is side
                for medal in result.medals.get(side, ()):
                    self._medals[result.battle, side][medal].add(result.opponent)

    def wins(self, battle: str, side: Side, opponent: str) -> int:
        return self._wins[battle, side, opponent]

    def has_won(self, battle: str) -> bool:
        return any(self.wins(battle, side, opponent) for side in Side for opponent in OPPONENTS)

    def medals(self, battle: str, side: Side) -> dict[str, list[str]]:
        """Return each medal earned, with those against whom it was, the finest last."""
        return {name: sorted(against, key=OPPONENTS.index) for name, against in self._medals[battle, side].items()}


def medal_picture(opponent: str | None) -> Image.Image:
    """Return the medal that is earned against an opponent, or for None the outline of one still to earn."""
    return sprite(f"medal_{opponent if opponent in OPPONENTS else 'unearned'}")
