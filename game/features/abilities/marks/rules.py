"""The marks `expert` and `starving`, which any infantry may have (K4)."""

from game.rules.checks import Modifier
from game.rules.components.units import Stat
from game.rules.feature import Feature, Order
from game.rules.hooks import MAY_BE_RESTORED, MODIFIERS
from game.rules.registry import status
from game.rules.snapshots import Entity
from game.rules.world import World

FEATURE = Feature("marks", Order.ABILITY)


@status("expert")
class Expert:
    """Its combat values are higher."""


@status("starving")
class Starving:
    """It is slower, and never regains a step."""


@FEATURE.on(MODIFIERS)
def _modifiers(world: World, unit: Entity, stat: Stat) -> list[Modifier]:
    if stat is Stat.COMBAT and Expert in world.components[unit]:
        return [Modifier("expert", 1)]
    return [Modifier("starving", -1)] if stat is Stat.MOVE and Starving in world.components[unit] else []


@FEATURE.on(MAY_BE_RESTORED)
def _past_help(world: World, allowed: bool, unit: Entity) -> bool:
    return allowed and not world.has(unit, Starving)
