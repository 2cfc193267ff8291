"""Infantry next to a friendly heavy vehicle has +1 when it assaults on open ground."""

from game.board.places import Place
from game.board.terrain import Terrain
from game.rules.checks import Duel, Modifier
from game.rules.feature import OptionalRule
from game.rules.hooks import DUEL
from game.rules.optional_rules import TANKS
from game.rules.previews import log_modifiers
from game.rules.queries import beside, place_of, side_of
from game.rules.snapshots import Entity
from game.rules.world import World

RULE = OptionalRule("combined_arms", source="inferno", number=160, matters_with=TANKS)

log_modifiers(RULE, RULE.name)


@RULE.on(DUEL)
def _support(world: World, duel: Duel, attacker: Entity, defender: Entity, origin: Place) -> Duel:
    tanks = beside(world, origin) & world.occupancy.of[side_of(world, attacker)] & world.occupancy.heavy
    in_the_open = world.ground.terrain_at(place_of(world, defender)) is Terrain.OPEN
    return duel.for_attacker(Modifier(RULE.name, 1)) if tanks and in_the_open else duel
