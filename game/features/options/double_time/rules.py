"""German infantry has +1 move on turns 1 and 2."""

from game.content.sides import Side
from game.rules.checks import Modifier
from game.rules.components.units import Stat
from game.rules.events.event import FeatureEvent
from game.rules.feature import OptionalRule
from game.rules.hooks import MODIFIERS, TURN_BEGINS, UNITS_ARRIVED
from game.rules.queries import clock, is_infantry, survivors
from game.rules.registry import status
from game.rules.snapshots import Entity
from game.rules.world import World

RULE = OptionalRule("double_time", source="tide_of_iron", number=130)
LAST_TURN = 2


@status("double_time")
class Hurrying:
    """It has +1 move this turn."""


@RULE.on(TURN_BEGINS)
def _set_the_pace(world: World) -> None:
    _mark_the_hurrying(world)
    if clock(world).turn <= LAST_TURN:
        world.emit(FeatureEvent(RULE.name, "hurrying"))


@RULE.on(UNITS_ARRIVED)
def _join_in(world: World, *_: object) -> None:
    _mark_the_hurrying(world)


def _mark_the_hurrying(world: World) -> None:
    for unit in survivors(world, Side.GERMAN):
        if clock(world).turn <= LAST_TURN and is_infantry(world, unit):
            world.set(unit, Hurrying())
        else:
            world.drop(unit, Hurrying)


@RULE.on(MODIFIERS)
def _hurry(world: World, unit: Entity, stat: Stat) -> list[Modifier]:
    return [Modifier(RULE.name, 1)] if stat is Stat.MOVE and world.has(unit, Hurrying) else []
