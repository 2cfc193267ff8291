"""Each level against itself without hatch rolls: `python -m tools.benchmarks.hatches`."""

from collections.abc import Iterator, Sequence
from math import inf

from game.ai.roster import LEVELS
from game.arena import GameReport, summarise
from game.host.players import Players
from tools.benchmarks.sections import Figure, Section, run


def rolling(games: Sequence[GameReport]) -> Iterator[Figure]:
    (side,) = games[0].players.solo
    score = summarise(games)["score_by_player"][games[0].players.of(side)]
    yield Figure.of("Its score with rolls", score, (0.40, inf))
    rolls = [sum(part.hatch_rolls.total() for part in game.parts) for game in games]
    yield Figure.mean("Its rolls in a campaign", rolls, at_least=3)


# Named as `module:callable`, a level counts as somebody's own player, and those never roll.
SECTIONS = {level: Section(f"The {level}", Players(level, f"game.ai.{level}:decide"), rolling) for level in LEVELS}

if __name__ == "__main__":
    run(SECTIONS, campaigns=100)
