"""Sight to or from a hill ignores sight penalties, and whoever controls the summit shells more accurately."""

from game.board.places import Place, just
from game.board.sight import Line
from game.board.terrain import Terrain
from game.content.sides import Side
from game.rules.points import LINE, SHELL_DRIFTS, Plugin
from game.rules.systems.objectives import controllers
from game.rules.world import World

RULE = Plugin("heights")
ON_TARGET_FROM_THE_SUMMIT = 3


@RULE.at(LINE)
def _look_over(world: World, line: Line, origin: Place, to: Place) -> Line:
    from_above = line.penalty and world.ground.squares_of[Terrain.HILL] & (just(origin) | just(to))
    return line._replace(penalty=0) if from_above else line


@RULE.at(SHELL_DRIFTS)
def _observe(world: World, drifts: bool, side: Side, die: int) -> bool:
    observed = any(objective.summit and holder is side for objective, holder in controllers(world).items())
    return drifts and not (observed and die >= ON_TARGET_FROM_THE_SUMMIT)
