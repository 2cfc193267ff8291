"""Anti-tank weapons, whose shot goes through brick and sandbags."""

from game.rules.checks import Modifier
from game.rules.feature import Feature, Order
from game.rules.hooks import SHOT_COVER
from game.rules.registry import ability
from game.rules.snapshots import Entity
from game.rules.world import World

FEATURE = Feature("piercing", Order.ABILITY)


@ability("piercing")
class Piercing:
    """Its fire ignores the target's terrain (F3)."""


@FEATURE.on(SHOT_COVER)
def _ignore_cover(world: World, cover: list[Modifier], firer: Entity) -> list[Modifier]:
    return [modifier for modifier in cover if modifier.amount < 0] if world.has(firer, Piercing) else cover
