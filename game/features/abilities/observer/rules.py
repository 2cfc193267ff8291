"""Scouts and armoured cars, which point out targets for others."""

from dataclasses import replace

from game.board.places import Place, just
from game.rules.checks import Check, Modifier
from game.rules.components.units import Position, Suppressed
from game.rules.feature import Feature, Order
from game.rules.hooks import SHOT
from game.rules.queries import place_of, side_of
from game.rules.registry import ability
from game.rules.snapshots import Entity
from game.rules.world import World

FEATURE = Feature("observer", Order.ABILITY)
RANGE = 7
OBSERVED = Modifier("observed", 1)


@ability("observer")
class Observer:
    """Its friends have +1 to fire at an enemy that it sees (F3)."""


def observers_of(world: World, firer: Entity, target: Entity) -> list[Entity]:
    """Return the firer's friends that are pointing out its target."""
    side, place = side_of(world, firer), place_of(world, target)
    return [
        unit
        for unit in world.holders(Observer) & world.holders(Position) - world.holders(Suppressed)
        if unit != firer and side_of(world, unit) is side and overlooks(world, place_of(world, unit), place)
    ]


def overlooks(world: World, post: Place, place: Place) -> bool:
    """Return whether an observer at `post` could point out a target there. Units in between do not matter."""
    return world.grid.distance(post, place) <= RANGE and bool(world.ground.sight.among(post, just(place)))


@FEATURE.on(SHOT)
def _point_out_the_target(world: World, check: Check, firer: Entity, target: Entity) -> Check:
    return replace(check, modifiers=(*check.modifiers, OBSERVED)) if observers_of(world, firer, target) else check
