"""Flamethrowers."""

from game.rules.checks import Modifier
from game.rules.feature import Feature, Order
from game.rules.hooks import FIRE_MODE, SHOT_COVER, SHOT_RESOLVED
from game.rules.registry import ability
from game.rules.snapshots import Entity
from game.rules.systems.damage import suppress
from game.rules.world import World

FEATURE = Feature("flame", Order.ABILITY)


@ability("flame")
class Flame:
    """Its fire ignores terrain and always suppresses (F3)."""


@FEATURE.on(SHOT_COVER)
def _ignore_cover(world: World, cover: list[Modifier], firer: Entity) -> list[Modifier]:
    return [] if world.has(firer, Flame) else cover


@FEATURE.on(FIRE_MODE)
def _name_the_shot(world: World, mode: str, firer: Entity) -> str:
    return "flame" if world.has(firer, Flame) else mode


@FEATURE.on(SHOT_RESOLVED)
def _always_suppress(world: World, firer: Entity, target: Entity) -> None:
    if world.has(firer, Flame):
        suppress(world, target, 1)
