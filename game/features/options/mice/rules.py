"""One German tank, chosen by lot, has a Suppressed marker that never comes off."""

from game.content.sides import Side
from game.content.units import UnitClass
from game.rules.events.event import FeatureEvent
from game.rules.feature import OptionalRule
from game.rules.hooks import MARKERS_LEFT, TURN_BEGINS
from game.rules.optional_rules import fields_unit
from game.rules.queries import square_of, unit_ref, units_in
from game.rules.registry import status
from game.rules.snapshots import Entity
from game.rules.systems.damage import suppress
from game.rules.world import World

RULE = OptionalRule(
    "mice",
    source="pocket",
    number=220,
    matters_with={"german_tanks": fields_unit(lambda kind: kind.unit_class is UnitClass.HEAVY, [Side.GERMAN])},
)


@status("mice")
class Gnawed:
    """One of its Suppressed markers never comes off."""


@RULE.on(TURN_BEGINS)
def _gnaw_the_wiring(world: World) -> None:
    """Choose the tank, at the first turn that begins with one on the board."""
    tanks = units_in(world, world.occupancy.of[Side.GERMAN] & world.occupancy.heavy)
    if tanks and not world.holders(Gnawed):
        tank = world.dice.shuffled(tanks, RULE.name)[0]
        world.set(tank, Gnawed())
        world.emit(FeatureEvent(RULE.name, "gnawed", unit=unit_ref(world, tank), square=square_of(world, tank)))
        suppress(world, tank, 1)


@RULE.on(MARKERS_LEFT)
def _keep_one(world: World, markers: int, unit: Entity) -> int:
    return max(markers, 1) if world.has(unit, Gnawed) else markers
