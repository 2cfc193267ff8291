"""Sight to or from a hill ignores sight penalties, and whoever controls the summit shells more accurately."""

from dataclasses import replace

from game.board.places import Place, set_of
from game.board.sight import SightLine
from game.board.terrain import Terrain
from game.content.sides import Side
from game.rules.checks import Check, Modifier, total
from game.rules.feature import OptionalRule
from game.rules.hooks import LINE, SHELL_DRIFTS, SHOT
from game.rules.previews import log_modifiers
from game.rules.queries import place_of
from game.rules.snapshots import Entity
from game.rules.systems.objectives import controllers
from game.rules.systems.sight import penalties
from game.rules.world import World

RULE = OptionalRule(
    "heights", source="tide_of_iron", number=40, needs={"hills": lambda part: Terrain.HILL in part.board.painted}
)
ON_TARGET_FROM_THE_SUMMIT = 3

log_modifiers(RULE, RULE.name)


@RULE.on(LINE)
def _look_over(world: World, line: SightLine, origin: Place, to: Place) -> SightLine:
    return line._replace(penalty=0) if line.penalty and _on_a_hill(world, origin, to) else line


@RULE.on(SHOT)
def _show_what_it_overlooks(world: World, check: Check, firer: Entity, target: Entity) -> Check:
    """List the sight penalties and then cancel them, so that the odds say what the hill is worth."""
    origin, to = place_of(world, firer), place_of(world, target)
    if not _on_a_hill(world, origin, to):
        return check
    ignored = penalties(world, origin, to, world.ground.sight.line(origin, to)._replace(penalty=1))
    relief = Modifier(RULE.name, -total(ignored))
    return replace(check, modifiers=(*check.modifiers, *ignored, relief)) if ignored else check


def _on_a_hill(world: World, *ends: Place) -> bool:
    return bool(world.ground.squares_of[Terrain.HILL] & set_of(ends))


@RULE.on(SHELL_DRIFTS)
def _observe(world: World, drifts: bool, side: Side, die: int) -> bool:
    observed = any(objective.summit and holder is side for objective, holder in controllers(world).items())
    return drifts and not (observed and die >= ON_TARGET_FROM_THE_SUMMIT)
