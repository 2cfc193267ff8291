"""Puts this rule on the card of an open square above ground, and of a hill."""

from collections.abc import Iterator

from game.board.places import Place
from game.board.terrain import Terrain
from game.features.options.debris.rules import RULE
from game.rules.views.view import View
from game.text import say
from game.ui.hooks import SQUARE_FACTS, TERRAIN_RULE, SquareFact


@RULE.on(TERRAIN_RULE)
def _claim_the_terrain(view: View, square: Place) -> Iterator[str]:
    if view.ground.terrain_at(square) is Terrain.OPEN and not view.board.is_sewer(square):
        yield RULE.name


@RULE.on(SQUARE_FACTS)
def _describe_craters(view: View, square: Place) -> Iterator[SquareFact]:
    if view.ground.terrain_at(square) is Terrain.HILL:
        yield SquareFact(say("options.square.craters.name"), say("options.square.craters.text"), RULE.name)
