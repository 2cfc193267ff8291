"""Puts this rule on the card of a rubble square."""

from collections.abc import Iterator

from game.board.places import Place
from game.board.terrain import Terrain
from game.features.options.bogging.rules import RULE
from game.rules.views.view import View
from game.ui.hooks import TERRAIN_RULE


@RULE.on(TERRAIN_RULE)
def _claim_the_terrain(view: View, square: Place) -> Iterator[str]:
    if view.ground.terrain_at(square) is Terrain.RUBBLE:
        yield RULE.name
