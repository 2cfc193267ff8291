"""A tied assault is a hit on both."""

from game.rules.events.optional import Noted
from game.rules.feature import OptionalRule
from game.rules.hooks import ASSAULT_TIED
from game.rules.lookup import square_of
from game.rules.plans import Caveat
from game.rules.previews import Prospect, warns
from game.rules.snapshots import Entity
from game.rules.systems.combat.harm import hit
from game.rules.world import World

RULE = OptionalRule("meat_grinder", source="pocket", number=180)


@RULE.on(ASSAULT_TIED)
def _hit_both(world: World, attacker: Entity, defender: Entity) -> None:
    world.tell(Noted(RULE.name, "both_hit", square=square_of(world, defender)))
    hit(world, attacker)
    hit(world, defender)


@warns(RULE)
def _warn(prospect: Prospect) -> list[Caveat]:
    return [Caveat(RULE.name, "tie")] if prospect.preview.duel else []
