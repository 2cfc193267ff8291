"""One Soviet unit a turn may cross between the two landings for free, at a risk if an enemy is by the far one."""

from game.board.places import Place, set_of
from game.content.sides import Side
from game.rules.actions import Action, declare_verb
from game.rules.components.battle import Phase
from game.rules.components.units import Position, VehicleFault
from game.rules.events.event import FeatureEvent
from game.rules.feature import OptionalRule
from game.rules.hooks import action_handler
from game.rules.plans import Caveat, Plan, Preview
from game.rules.previews import chance_of
from game.rules.queries import (
    clock,
    id_of,
    neighbours,
    own_unit,
    place_of,
    side_of,
    square_of,
    unit_on_board,
    unit_ref,
    units_in,
)
from game.rules.refusals import Refusal, require
from game.rules.registry import PUBLIC, component
from game.rules.snapshots import Entity
from game.rules.systems.concealment import reveal
from game.rules.systems.damage import hit, suppress
from game.rules.systems.movement.obstacles import why_not_stop
from game.rules.systems.movement.traffic import mover_for
from game.rules.systems.movement.walking import shift
from game.rules.systems.stats import has_fault
from game.rules.world import HEADQUARTERS, World

RULE = OptionalRule("ferry", source="pocket", number=200, needs={"landings": lambda part: part.board.landings})
FERRY = declare_verb("ferry", "unit")
SUPPRESSED_ON = 4
HIT_ON = 5


@component("last_crossing", visible=PUBLIC)
class LastCrossing:
    """The turn on which the ferry last crossed."""

    turn: int


def _list_crossings(world: World) -> list[Action]:
    waiting = units_in(world, set_of(world.board.landings) & world.occupancy.of[clock(world).side])
    return [Action(FERRY, id_of(world, unit)) for unit in waiting if isinstance(_far_landing(world, unit), int)]


@action_handler(RULE, FERRY, (Phase.ACTIVATION, Phase.SUPPLY), _list_crossings)
def _plan_crossing(world: World, action: Action) -> Plan:
    unit = own_unit(world, action.unit)
    unit_on_board(world, action.unit)
    landing = require(_far_landing(world, unit))

    def carry_out() -> None:
        reveal(world, unit)
        world.set(HEADQUARTERS[Side.SOVIET], LastCrossing(clock(world).turn))
        world.emit(FeatureEvent(RULE.name, "crosses", unit=unit_ref(world, unit), square=world.grid.name(landing)))
        shift(world, unit, landing)
        if world.has(unit, Position) and neighbours(world, Side.GERMAN, landing):
            _land_under_fire(world, unit)

    risks = (
        (Caveat(RULE.name, "under_fire", chance_of(SUPPRESSED_ON)),) if neighbours(world, Side.GERMAN, landing) else ()
    )
    return Plan(carry_out, lambda: Preview(area=(world.grid.name(landing),), caveats=risks))


def _land_under_fire(world: World, unit: Entity) -> None:
    die = world.dice.roll()
    world.emit(
        FeatureEvent(RULE.name, "under_fire", unit=unit_ref(world, unit), square=square_of(world, unit), dice=(die,))
    )
    if die >= SUPPRESSED_ON:
        suppress(world, unit, 1)
    if die >= HIT_ON and world.has(unit, Position):
        hit(world, unit)


def _far_landing(world: World, unit: Entity) -> Place | Refusal:
    here = place_of(world, unit)
    if side_of(world, unit) is not Side.SOVIET or here not in world.board.landings:
        return Refusal(RULE.name, "options.not_at_a_landing")
    if world.find(HEADQUARTERS[Side.SOVIET], LastCrossing) == LastCrossing(clock(world).turn):
        return Refusal(RULE.name, "options.ferry_gone")
    if has_fault(world, unit, VehicleFault.IMMOBILE):
        return Refusal("U3", "immobile", unit=unit_ref(world, unit))
    far = next(landing for landing in world.board.landings if landing != here)
    return why_not_stop(mover_for(world, unit), far) or far
