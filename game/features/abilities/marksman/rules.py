"""Snipers."""

from game.rules.checks import Modifier
from game.rules.feature import Feature, Order
from game.rules.hooks import RANGE_PENALTY
from game.rules.registry import ability
from game.rules.snapshots import Entity
from game.rules.world import World

FEATURE = Feature("marksman", Order.ABILITY)


@ability("marksman")
class Marksman:
    """It has no long-range penalty (F3)."""


@FEATURE.on(RANGE_PENALTY)
def _ignore_range(world: World, penalty: list[Modifier], firer: Entity) -> list[Modifier]:
    return [] if world.has(firer, Marksman) else penalty
