"""A tied assault is a hit on both."""

from game.rules.events.event import FeatureEvent
from game.rules.feature import OptionalRule
from game.rules.hooks import ASSAULT_HITS, ASSAULT_TIED
from game.rules.plans import Caveat
from game.rules.previews import PreviewContext, warns
from game.rules.queries import square_of
from game.rules.snapshots import Entity
from game.rules.world import World

RULE = OptionalRule("meat_grinder", source="pocket", number=180)


@RULE.on(ASSAULT_TIED)
def _log_the_tie(world: World, _attacker: Entity, defender: Entity) -> None:
    world.emit(FeatureEvent(RULE.name, "both_hit", square=square_of(world, defender)))


@RULE.on(ASSAULT_HITS)
def _hit_both(_: World, hits: tuple[bool, bool], outcome: str) -> tuple[bool, bool]:
    return (True, True) if outcome == "tie" else hits


@warns(RULE)
def _warn(context: PreviewContext) -> list[Caveat]:
    return [Caveat(RULE.name, "tie")] if context.preview.duel else []
