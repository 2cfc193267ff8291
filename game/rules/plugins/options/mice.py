"""One German tank, chosen by lot, has a Suppressed marker that never comes off."""

from game.content.sides import Side
from game.rules.events.optional import Noted
from game.rules.lookup import square_of, units_in, who
from game.rules.plugins.records import is_marked, mark, marked_units
from game.rules.points import MARKERS_LEFT, TURN_BEGINS, Plugin
from game.rules.systems.combat.harm import suppress
from game.rules.world import Entity, World

RULE = Plugin("mice")


@RULE.at(TURN_BEGINS)
def _gnaw_the_wiring(world: World) -> None:
    """At the first turn that begins with one on the board."""
    tanks = units_in(world, world.occupancy.of[Side.GERMAN] & world.occupancy.heavy)
    if tanks and not marked_units(world, RULE.name):
        tank = world.dice.shuffled(tanks, RULE.name)[0]
        mark(world, tank, RULE.name)
        world.tell(Noted(RULE.name, "gnawed", unit=who(world, tank), square=square_of(world, tank)))
        suppress(world, tank, 1)


@RULE.at(MARKERS_LEFT)
def _keep_one(world: World, markers: int, unit: Entity) -> int:
    return max(markers, 1) if is_marked(world, unit, RULE.name) else markers
