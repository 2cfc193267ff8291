"""Vehicles that fire on the move."""

from game.rules.checks import Modifier
from game.rules.components.units import Rolling, Stat
from game.rules.feature import Feature, Order
from game.rules.hooks import FIRES_AFTER_MOVING, MODIFIERS
from game.rules.registry import ability
from game.rules.snapshots import Entity
from game.rules.world import World

FEATURE = Feature("mobile", Order.ABILITY)
ON_THE_MOVE = -2


@ability("mobile")
class Mobile:
    """It may fire after moving (T2)."""


@FEATURE.on(FIRES_AFTER_MOVING)
def _fire_after_moving(world: World, fires: bool, unit: Entity) -> bool:
    return fires or world.has(unit, Mobile)


@FEATURE.on(MODIFIERS)
def _firing_on_the_move(world: World, unit: Entity, stat: Stat) -> list[Modifier]:
    return [Modifier("on_the_move", ON_THE_MOVE)] if stat is Stat.FIRE and world.has(unit, Rolling) else []
