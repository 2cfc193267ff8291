"""Decoys creep where a scout team would, and take the bluff once the enemy is near enough to believe it."""

from game.ai.evaluation.analysis import Agent, Analysis
from game.ai.evaluation.units import UnitInfo
from game.ai.tactics.activation import REVISE_CHOICE
from game.ai.tactics.candidates import Candidate, best_of
from game.ai.tactics.moves import creep, staying
from game.ai.tactics.orders import BLUFFER
from game.features.abilities.decoy.rules import FEATURE
from game.rules.components.units import Token
from game.rules.feature import Order
from game.rules.world import World

_BELIEVABLE_RANGE = 7


@FEATURE.on(REVISE_CHOICE, Order.LAST)
def _only_creep(_: World, chosen: Candidate, agent: Agent) -> Candidate:
    return best_of(staying(agent), creep(agent)) if agent.friend.is_decoy else chosen


@FEATURE.on(BLUFFER)
def _bluff_with_a_decoy(world: World, usual: str | None, analysis: Analysis) -> str | None:
    def enemies_near(decoy: UnitInfo) -> int:
        return (world.occupancy.of[decoy.side.enemy] & analysis.terrain.around[decoy.at, _BELIEVABLE_RANGE]).bit_count()

    free = [
        unit for unit in analysis.counters if unit.is_decoy and unit.concealed and not world.has(unit.entity, Token)
    ]
    decoy = max(free, key=enemies_near, default=None)
    return decoy.id if decoy and enemies_near(decoy) else usual
