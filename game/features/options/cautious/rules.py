"""Infantry may move with two points fewer, for +1 defence until it next acts."""

from collections.abc import Iterator
from dataclasses import replace

from game.rules.action_list import ActionGroup
from game.rules.actions import MOVES, Action, declare_verb
from game.rules.checks import Modifier
from game.rules.components.battle import Phase
from game.rules.components.units import Position, Stat
from game.rules.events.event import FeatureEvent
from game.rules.feature import OptionalRule
from game.rules.hooks import MODIFIERS, STEP_WATCHERS, UNIT_ACTED, action_handler
from game.rules.mover import Mover
from game.rules.plans import Caveat, Plan
from game.rules.queries import id_of, is_infantry, square_of, unit_ref
from game.rules.refusals import illegal
from game.rules.registry import status
from game.rules.snapshots import Entity
from game.rules.systems.acting import actor, units_to_act
from game.rules.systems.movement.moves import plan_move_of
from game.rules.systems.movement.reach import Reach
from game.rules.systems.movement.traffic import mover_for
from game.rules.systems.stats import move_points
from game.rules.world import World

RULE = OptionalRule("cautious", source="tide_of_iron", number=140)
CAUTIOUS = declare_verb("cautious", "unit", "target", "via", tags=(MOVES,))
POINTS_GIVEN_UP = 2
KEEPING_LOW = Modifier(RULE.name, 1)


@status("cautious")
class KeepingLow:
    """It moved cautiously, and has not acted since."""


def _list_moves(world: World) -> Iterator[ActionGroup]:
    for unit in units_to_act(world):
        if is_infantry(world, unit) and move_points(world, unit) > POINTS_GIVEN_UP:
            yield ActionGroup(Action(CAUTIOUS, id_of(world, unit)), Reach(_mover(world, unit)).destinations, world.grid)


@action_handler(RULE, CAUTIOUS, (Phase.ACTIVATION, Phase.SUPPLY), _list_moves)
def _plan_move(world: World, action: Action) -> Plan:
    unit = actor(world, action)
    if not is_infantry(world, unit):
        raise illegal(RULE.name, "options.only_infantry")
    move = plan_move_of(world, unit, _mover(world, unit), action)

    def carry_out() -> None:
        move.carry_out()
        if world.has(unit, Position):
            world.set(unit, KeepingLow())
            world.emit(FeatureEvent(RULE.name, "wary", unit=unit_ref(world, unit), square=square_of(world, unit)))

    return Plan(carry_out, lambda: replace(move.preview(), caveats=(Caveat(RULE.name, "wary"),)))


def _mover(world: World, unit: Entity) -> Mover:
    return mover_for(world, unit, points_given_up=POINTS_GIVEN_UP)


@RULE.on(MODIFIERS)
def _keep_low(world: World, unit: Entity, stat: Stat) -> list[Modifier]:
    return [KEEPING_LOW] if stat is Stat.DEFENCE and world.has(unit, KeepingLow) else []


@RULE.on(STEP_WATCHERS)
@RULE.on(UNIT_ACTED)
def _stand_up(world: World, unit: Entity) -> None:
    """End the bonus as the unit sets out on its next move, or once it has done anything else."""
    world.drop(unit, KeepingLow)
