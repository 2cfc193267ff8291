"""Snipers and anti-tank weapons, which can put a shot through a loophole."""

from game.rules.checks import Modifier
from game.rules.feature import Feature, Order
from game.rules.hooks import SHOT_COVER
from game.rules.registry import ability
from game.rules.snapshots import Entity
from game.rules.world import World

FEATURE = Feature("precise", Order.ABILITY)


@ability("precise")
class Precise:
    """Its fire ignores the target's terrain (F3)."""


@FEATURE.on(SHOT_COVER)
def _ignore_cover(world: World, cover: list[Modifier], firer: Entity) -> list[Modifier]:
    return [modifier for modifier in cover if modifier.amount < 0] if world.has(firer, Precise) else cover
