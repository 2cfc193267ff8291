"""A heavy vehicle that enters rubble rolls: 5 is a hit, and 6 leaves it unable to move."""

from collections.abc import Iterator

from game.board.terrain import Terrain
from game.rules.components.units import VehicleFault
from game.rules.events.event import FeatureEvent
from game.rules.feature import OptionalRule
from game.rules.hooks import STEP_WATCHERS, StepHook
from game.rules.mover import MoveInProgress
from game.rules.optional_rules import TANKS
from game.rules.plans import Caveat
from game.rules.previews import PreviewContext, chance_of, warns
from game.rules.queries import is_heavy, place_of, square_of, unit_ref
from game.rules.snapshots import Entity
from game.rules.systems.damage import faults_of, hit, set_faults
from game.rules.systems.stats import has_fault
from game.rules.world import World

RULE = OptionalRule("bogging", source="tide_of_iron", number=30, matters_with=TANKS)
OUTCOMES = {5: "hit", 6: "stuck"}


@RULE.on(STEP_WATCHERS)
def _watch_heavy_vehicles(world: World, unit: Entity) -> StepHook | None:
    return _roll_in_rubble if is_heavy(world, unit) else None


def _roll_in_rubble(world: World, move: MoveInProgress) -> None:
    unit = move.unit
    if world.ground.terrain_at(place_of(world, unit)) is not Terrain.RUBBLE:
        return
    die = world.dice.roll()
    outcome = OUTCOMES.get(die, "through")
    world.emit(FeatureEvent(RULE.name, outcome, unit=unit_ref(world, unit), square=square_of(world, unit), dice=(die,)))
    if outcome == "hit":
        hit(world, unit)
    elif outcome == "stuck" and not has_fault(world, unit, VehicleFault.IMMOBILE):
        set_faults(world, unit, (*faults_of(world, unit), VehicleFault.IMMOBILE))


@warns(RULE)
def _warn(context: PreviewContext) -> Iterator[Caveat]:
    world, unit = context.world, context.unit
    for square in context.route:
        if unit is not None and is_heavy(world, unit) and world.ground.terrain_at(square) is Terrain.RUBBLE:
            yield Caveat(RULE.name, "rolls", chance_of(min(OUTCOMES)), square=world.grid.name(square))
