"""Describes balkas and slopes."""

from collections.abc import Iterator

from game.board.places import Place
from game.board.terrain import Terrain
from game.features.options.steppe.rules import RULE
from game.rules.views.view import View
from game.text import say
from game.text.names import place_name
from game.ui.hooks import SQUARE_FACTS, TERRAIN_RULE, SquareFact


@RULE.on(TERRAIN_RULE)
def _claim_the_terrain(view: View, square: Place) -> Iterator[str]:
    if view.ground.terrain_at(square) is Terrain.BALKA:
        yield RULE.name


@RULE.on(SQUARE_FACTS)
def _describe_slopes(view: View, square: Place) -> Iterator[SquareFact]:
    for slope in view.board.slopes:
        if square in (slope.low, slope.high):
            end, other = ("foot", slope.high) if square == slope.low else ("top", slope.low)
            words = say(f"options.square.{slope.slant}.{end}", other=place_name(view.board.grid.name(other)))
            yield SquareFact(say(f"options.square.{slope.slant}.name"), words, RULE.name)
