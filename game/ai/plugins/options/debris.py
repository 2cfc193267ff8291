"""Debris: open ground in daylight is a little cover."""

from collections.abc import Mapping

from game.ai.judgement.situation import Situation
from game.ai.points import COVER
from game.board.memo import Memo
from game.board.places import Place, has
from game.board.terrain import Terrain
from game.features.options.debris.rules import RULE
from game.rules.world import World


@RULE.on(COVER)
def _littered_ground(world: World, cover: Mapping[Place, int], _: Situation) -> Mapping[Place, int]:
    littered = world.ground.squares_of[Terrain.OPEN] & ~world.ground.sewers
    return Memo(lambda place: max(cover[place], int(has(littered, place))))
