"""Scouts."""

from game.rules.feature import Feature, Order
from game.rules.hooks import SPOTS_FURTHER
from game.rules.registry import ability
from game.rules.snapshots import Entity
from game.rules.world import World

FEATURE = Feature("scout", Order.ABILITY)


@ability("scout")
class Scout:
    """It spots from one square further (S1)."""


@FEATURE.on(SPOTS_FURTHER)
def _spot_further(world: World, further: bool, watcher: Entity) -> bool:
    return further or world.has(watcher, Scout)
