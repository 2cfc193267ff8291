"""For command points, infantry in a building or in rubble conceals itself, whatever its abilities."""

from game.board.places import PlaceSet, has, size
from game.board.terrain import Terrain
from game.features.options.command.rules import add_command_points, command_points, require_command
from game.rules.actions import Action, declare_verb
from game.rules.components.battle import Phase
from game.rules.events.event import FeatureEvent
from game.rules.feature import OptionalRule
from game.rules.hooks import action_handler
from game.rules.plans import Plan, Preview
from game.rules.queries import beside, clock, id_of, own_unit, place_of, side_of, unit_on_board, units_in
from game.rules.refusals import IllegalAction, Refusal
from game.rules.snapshots import Entity
from game.rules.systems.concealment import conceal, why_no_hideout
from game.rules.world import World

RULE = OptionalRule("thin_air", source="tide_of_iron", number=100, needs_rules=("command",))
VANISH = declare_verb("vanish", "unit")
COST = 2
MOST_CONCEALED = 2


def _list_vanishings(world: World) -> list[Action]:
    side = clock(world).side
    if command_points(world, side) < COST:
        return []
    units = units_in(world, world.occupancy.of[side] & _ruins(world))
    return [Action(VANISH, id_of(world, unit)) for unit in units if _why_not(world, unit) is None]


@action_handler(RULE, VANISH, (Phase.ORDERS, Phase.ACTIVATION, Phase.SUPPLY), _list_vanishings)
def _plan_vanishing(world: World, action: Action) -> Plan:
    unit, side = own_unit(world, action.unit), clock(world).side
    unit_on_board(world, action.unit)
    if refusal := _why_not(world, unit):
        raise IllegalAction(refusal)
    require_command(world, side, COST, RULE.name)

    def carry_out() -> None:
        add_command_points(world, side, -COST)
        world.emit(FeatureEvent(RULE.name, "paid", side, count=COST))
        conceal(world, unit)

    return Plan(carry_out, lambda: Preview(price=COST))


def _ruins(world: World) -> PlaceSet:
    return world.ground.indoors | world.ground.squares_of[Terrain.RUBBLE]


def _why_not(world: World, unit: Entity) -> Refusal | None:
    occupancy, place, side = world.occupancy, place_of(world, unit), side_of(world, unit)
    if not has(occupancy.revealed_infantry & occupancy.steady_infantry & _ruins(world), place):
        return Refusal(RULE.name, "options.cannot_vanish")
    if beside(world, place) & occupancy.of[side.enemy]:
        return Refusal(RULE.name, "options.enemy_too_close")
    if size(occupancy.concealed & occupancy.of[side]) >= MOST_CONCEALED:
        return Refusal(RULE.name, "options.too_many_concealed", most=MOST_CONCEALED)
    return why_no_hideout(world, unit, place)
