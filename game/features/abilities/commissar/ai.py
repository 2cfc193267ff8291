"""Commissars follow the squads, and go to those that would stay suppressed."""

from game.ai.evaluation.analysis import ATTRACTIONS, Agent
from game.ai.evaluation.situation import LASTING_MARKERS
from game.ai.tactics.supply import MARCHING_RANK
from game.board.places import Place, members
from game.features.abilities.commissar.rules import FEATURE, REACH, Commissar
from game.rules.world import World

_NEAR_A_FRIEND = 0.4
_LAST = 3


@FEATURE.on(MARCHING_RANK)
def _follow(_: World, rank: int, agent: Agent) -> int:
    return _LAST if agent.friend.can(Commissar) else rank


@FEATURE.on(ATTRACTIONS)
def _keep_among_friends(_: World, values: dict[Place, float], agent: Agent) -> dict[Place, float]:
    analysis = agent.analysis
    for other in analysis.friends if agent.friend.can(Commissar) else ():
        if other.place is not None and other is not agent.friend:
            value = _NEAR_A_FRIEND + (analysis.recovery_value(other) if other.markers >= LASTING_MARKERS else 0)
            for place in members(analysis.terrain.around[other.at, REACH]):
                values[place] = values.get(place, 0) + value
    return values
