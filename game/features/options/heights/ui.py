"""Describes hills and the summit."""

from collections.abc import Iterator

from game.board.board import Objective
from game.board.places import Place
from game.board.terrain import Terrain
from game.features.options.heights.rules import RULE
from game.rules.views.view import View
from game.text import say
from game.ui.hooks import OBJECTIVE_FACTS, TERRAIN_RULE


@RULE.on(TERRAIN_RULE)
def _claim_the_terrain(view: View, square: Place) -> Iterator[str]:
    if view.ground.terrain_at(square) is Terrain.HILL:
        yield RULE.name


@RULE.on(OBJECTIVE_FACTS)
def _describe_the_summit(_: View, objective: Objective) -> Iterator[str]:
    if objective.summit:
        yield say("options.objective.summit")
