"""Special buildings: thick walls are better cover than the terrain says."""

from collections.abc import Mapping

from game.ai.judgement.situation import Situation
from game.ai.points import COVER
from game.board.memo import Memo
from game.board.places import Place
from game.features.scenario.strongholds.rules import FEATURE
from game.rules.world import World


@FEATURE.on(COVER)
def _thick_walls(world: World, cover: Mapping[Place, int], _: Situation) -> Mapping[Place, int]:
    def cover_at(place: Place) -> int:
        index = world.ground.building_at.get(place)
        defence = None if index is None else world.board.buildings[index].defence
        return cover[place] if defence is None else defence

    return Memo(cover_at)
