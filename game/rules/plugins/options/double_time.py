"""German infantry has +1 move on turns 1 and 2."""

from game.content.sides import Side
from game.rules.checks import Modifier
from game.rules.components.units import Stat
from game.rules.events.optional import Noted
from game.rules.lookup import clock, is_infantry, survivors
from game.rules.plugins.records import is_marked, mark, unmark
from game.rules.points import MODIFIERS, TURN_BEGINS, UNITS_ARRIVED, Plugin
from game.rules.world import Entity, World

RULE = Plugin("double_time")
LAST_TURN = 2


@RULE.at(TURN_BEGINS)
def _set_the_pace(world: World) -> None:
    _mark_the_hurrying(world)
    if clock(world).turn <= LAST_TURN:
        world.tell(Noted(RULE.name, "hurrying"))


@RULE.at(UNITS_ARRIVED)
def _join_in(world: World, *_: object) -> None:
    _mark_the_hurrying(world)


def _mark_the_hurrying(world: World) -> None:
    for unit in survivors(world, Side.GERMAN):
        (mark if clock(world).turn <= LAST_TURN and is_infantry(world, unit) else unmark)(world, unit, RULE.name)


@RULE.at(MODIFIERS)
def _hurry(world: World, unit: Entity, stat: Stat) -> list[Modifier]:
    return [Modifier(RULE.name, 1)] if stat is Stat.MOVE and is_marked(world, unit, RULE.name) else []
