"""Open ground in daylight costs vehicles two points, and gives infantry +1 defence. A hill's craters give +2."""

from game.board.places import Place, PlaceSet, has
from game.board.terrain import Terrain
from game.rules.checks import Modifier, total
from game.rules.feature import OptionalRule
from game.rules.hooks import COVER
from game.rules.mover import Mover
from game.rules.previews import log_modifiers, slows
from game.rules.queries import is_infantry
from game.rules.snapshots import Entity
from game.rules.world import World

RULE = OptionalRule("debris", source="tide_of_iron", number=120)
DEBRIS, CRATERS = Modifier(RULE.name, 1), Modifier("craters", 2)

log_modifiers(RULE, DEBRIS.reason, CRATERS.reason)


@slows(RULE)
def _slow_vehicles(world: World, mover: Mover, unit: Entity) -> Mover:
    return mover if is_infantry(world, unit) else mover.with_toll(_littered(world), 1)


@RULE.on(COVER)
def _shelter_infantry(world: World, cover: list[Modifier], place: Place) -> list[Modifier]:
    if world.ground.terrain_at(place) is Terrain.HILL and total(cover) < CRATERS.amount:
        return [CRATERS]
    return [DEBRIS] if not cover and has(_littered(world), place) else cover


def _littered(world: World) -> PlaceSet:
    return world.ground.squares_of[Terrain.OPEN] & ~world.ground.sewers
