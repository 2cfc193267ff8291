"""Commissars, near whom friends recover sooner and never rout (K2)."""

from game.rules.components.units import Position, Suppressed
from game.rules.events.event import FeatureEvent
from game.rules.feature import Feature, Order
from game.rules.hooks import BEFORE_CONTROL, MAY_ROUT
from game.rules.queries import is_hidden, own_place, side_of, square_of, unit_ref
from game.rules.registry import ability
from game.rules.snapshots import Entity
from game.rules.systems.damage import recover
from game.rules.world import World

FEATURE = Feature("commissar", Order.ABILITY)
REACH = 2


@ability("commissar")
class Commissar:
    """It steadies the friends near it (K2)."""


def is_steadied(world: World, unit: Entity) -> bool:
    """Return whether a friendly commissar is near. A concealed one is no help, or the effect would give it away."""
    return any(
        commissar != unit
        and side_of(world, commissar) is side_of(world, unit)
        and not is_hidden(world, commissar)
        and world.grid.within(position.place, REACH) & own_place(world, unit)
        for commissar in world.holders(Commissar)
        if (position := world.find(commissar, Position))
    )


@FEATURE.on(BEFORE_CONTROL)
def _rally(world: World) -> None:
    for unit, suppressed in world.query(Suppressed):
        if is_steadied(world, unit):
            world.emit(FeatureEvent(FEATURE.name, "rallies", unit=unit_ref(world, unit), square=square_of(world, unit)))
            recover(world, unit, suppressed.markers - 1)


@FEATURE.on(MAY_ROUT)
def _stand_fast(world: World, may_rout: bool, unit: Entity) -> bool:
    return may_rout and not is_steadied(world, unit)
