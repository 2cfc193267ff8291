"""A heavy vehicle may drive at infantry on open ground. Success destroys it and the move goes on."""

from collections.abc import Iterator

from game.board.places import PlaceSet, has, just, set_of
from game.board.terrain import Terrain
from game.content.units import UnitClass
from game.rules.actions import ATTACKS, MOVES, Action, declare_verb
from game.rules.checks import Check, Modifier, Stakes
from game.rules.components.battle import Phase
from game.rules.components.units import Position, Rolling, Stat
from game.rules.events.combat import Struck
from game.rules.events.event import FeatureEvent
from game.rules.feature import OptionalRule
from game.rules.hooks import END_OF_TURN, FIRES_AFTER_MOVING, action_handler, modifiers_to
from game.rules.mover import cost_of, tolls_of
from game.rules.optional_rules import TANKS
from game.rules.plans import Plan, Preview
from game.rules.queries import id_of, is_heavy, place_of, side_of, square_of, unit_on_board, unit_ref, units_in
from game.rules.refusals import illegal
from game.rules.registry import status
from game.rules.snapshots import Entity
from game.rules.systems.acting import actor, spend, units_to_act
from game.rules.systems.combat.approaches import Approach, approaches
from game.rules.systems.damage import destroy, roll
from game.rules.systems.movement.traffic import mover_for
from game.rules.systems.movement.walking import legs_of, walk
from game.rules.systems.stats import combat_value, own_defence, terrain_defence
from game.rules.world import World

RULE = OptionalRule("overrun", source="lunge", number=260, matters_with=TANKS)
OVERRUN = declare_verb("overrun", "unit", "target", tags=(MOVES, ATTACKS))
MARGIN = Modifier(RULE.name, 2)


@status("overrun")
class DrivenAt:
    """A tank has tried to overrun it this turn."""


def _list_overruns(world: World) -> Iterator[Action]:
    for unit in units_to_act(world):
        if is_heavy(world, unit):
            places = set_of(approach.target for approach in _approaches(world, unit, _prey(world, unit)))
            yield from (Action(OVERRUN, id_of(world, unit), id_of(world, target)) for target in units_in(world, places))


@action_handler(RULE, OVERRUN, (Phase.ACTIVATION,), _list_overruns)
def _plan_overrun(world: World, action: Action) -> Plan:
    unit, target = actor(world, action), unit_on_board(world, action.target)
    place = place_of(world, target)
    if not is_heavy(world, unit) or not has(_prey(world, unit), place):
        raise illegal(RULE.name, "options.cannot_overrun")
    found = _approaches(world, unit, just(place))
    if not found:
        raise illegal(RULE.name, "options.overrun_out_of_reach")
    mover, route = found[0].branch.mover, found[0].route
    last = mover.link(found[0].origin, place)
    check, whole_way = _check(world, unit, target), (*route, last)

    def carry_out() -> None:
        goes_on = (
            walk(world, unit, mover, route)
            and _crush(world, unit, target, check)
            and walk(world, unit, mover._replace(start=found[0].origin), (last,))
        )
        left = mover.points - cost_of(whole_way) if goes_on else 0
        if world.has(unit, Position) and (left or FIRES_AFTER_MOVING.apply(world, False, unit)):
            world.set(unit, Rolling(left))
        else:
            spend(world, unit)

    def preview() -> Preview:
        return Preview(route=legs_of(world, whole_way), cost=cost_of(whole_way), tolls=tolls_of(whole_way), check=check)

    return Plan(carry_out, preview)


def _prey(world: World, unit: Entity) -> PlaceSet:
    tried = set_of(position.place for _, _, position in world.query(DrivenAt, Position))
    exposed = world.occupancy.revealed_infantry & world.ground.squares_of[Terrain.OPEN]
    return world.occupancy.of[side_of(world, unit).enemy] & exposed & ~tried


def _approaches(world: World, unit: Entity, targets: PlaceSet) -> list[Approach]:
    """Return the approaches that leave enough points to drive on into the target's square."""
    mover = mover_for(world, unit)
    return [
        approach
        for approach in approaches(mover, targets & ~mover.costs.closed)
        if cost_of((*approach.route, mover.link(approach.origin, approach.target))) <= mover.points
    ]


def _check(world: World, unit: Entity, target: Entity) -> Check:
    attack = (*combat_value(world, unit, UnitClass.INFANTRY), *modifiers_to(world, unit, Stat.ASSAULT))
    defence = (*own_defence(world, target, None), *terrain_defence(world, target, None), MARGIN)
    return Check(id_of(world, target), attack, defence, Stakes.PASS)


def _crush(world: World, unit: Entity, target: Entity, check: Check) -> bool:
    world.set(target, DrivenAt())
    result = roll(world, check)
    world.emit(FeatureEvent(RULE.name, "drives", unit=unit_ref(world, unit), square=square_of(world, target)))
    world.emit(Struck(side_of(world, unit), unit_ref(world, target), square_of(world, target), RULE.name, result))
    if result.outcome == "hit":
        destroy(world, target)
    return result.outcome == "hit"


@RULE.on(END_OF_TURN)
def _forget(world: World) -> None:
    world.drop_all(DrivenAt)
