"""Infantry next to a friendly heavy vehicle has +1 when it assaults on open ground."""

from game.board.places import Place
from game.board.terrain import Terrain
from game.rules.checks import Duel, Modifier
from game.rules.lookup import place_of, side_of
from game.rules.plugins.nearby import beside
from game.rules.plugins.telling import log_modifiers
from game.rules.points import DUEL, Plugin
from game.rules.world import Entity, World

RULE = Plugin("combined_arms")

log_modifiers(RULE, RULE.name)


@RULE.at(DUEL)
def _support(world: World, duel: Duel, attacker: Entity, defender: Entity, origin: Place) -> Duel:
    tanks = beside(world, origin) & world.occupancy.of[side_of(world, attacker)] & world.occupancy.heavy
    in_the_open = world.ground.terrain_at(place_of(world, defender)) is Terrain.OPEN
    return duel.for_attacker(Modifier(RULE.name, 1)) if tanks and in_the_open else duel
