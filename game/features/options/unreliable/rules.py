"""An unreliable unit that is cut off from its own zone loses a step each turn, and on its last may surrender."""

from collections.abc import Iterator

from game.board.places import just, members, set_of, union
from game.rules.components.units import Locomotion, Position, Strength
from game.rules.events.event import FeatureEvent
from game.rules.feature import OptionalRule
from game.rules.hooks import BEFORE_CONTROL
from game.rules.optional_rules import has_status
from game.rules.plans import Caveat
from game.rules.previews import PreviewContext, warns
from game.rules.queries import place_of, side_of, square_of, unit_ref
from game.rules.registry import status
from game.rules.snapshots import Entity
from game.rules.systems.concealment import reveal
from game.rules.systems.damage import lose_step
from game.rules.systems.zones import zones_of
from game.rules.world import World

RULE = OptionalRule(
    "unreliable", source="pocket", number=190, needs={"unreliable_units": lambda part: has_status(part, "unreliable")}
)
HOLDS_OUT_ON = 6


@status("unreliable")
class Unreliable:
    """It melts away when it is cut off."""


@RULE.on(BEFORE_CONTROL)
def _waver(world: World) -> None:
    for unit in [unit for unit, _, _ in world.query(Unreliable, Position) if is_cut_off(world, unit)]:
        reveal(world, unit)
        dice = () if world.get(unit, Strength).steps > 1 else (world.dice.roll(),)
        what = "dwindles" if not dice else "holds_out" if dice[0] >= HOLDS_OUT_ON else "surrenders"
        world.emit(FeatureEvent(RULE.name, what, unit=unit_ref(world, unit), square=square_of(world, unit), dice=dice))
        if what != "holds_out":
            lose_step(world, unit)


@warns(RULE)
def _warn(context: PreviewContext) -> Iterator[Caveat]:
    unit = context.unit if context.preview.route else None
    if unit is not None and context.world.has(unit, Unreliable) and is_cut_off(context.on_arrival(unit), unit):
        yield Caveat(RULE.name, "cut_off")


def is_cut_off(world: World, unit: Entity) -> bool:
    """Return whether enemies bar every way from a unit to its side's zones, if it has any."""
    links, occupancy, side = world.ground.links, world.occupancy, side_of(world, unit)
    home = union(set_of(zone.squares) for zone in zones_of(world, side))
    enemies = occupancy.of[side.enemy]
    hostile = enemies | union(links.zone[guard] for guard in members(enemies & occupancy.steady_infantry))
    roaming = links.roaming[world.get(unit, Locomotion).gait]
    reached = frontier = just(world.grid.square(place_of(world, unit)))
    while frontier and not reached & home:
        frontier = union(roaming[place] for place in members(frontier)) & ~(hostile | reached)
        reached |= frontier
    return bool(home) and not reached & home
