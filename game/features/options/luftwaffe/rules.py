"""When units come by ferry the Germans may buy a die a step. Each 4 or more is a hit that the Soviets place."""

from game.board.board import Arrival
from game.content.sides import Side
from game.features.options.command.rules import add_command_points, command_points
from game.rules.actions import DONE, Action, Verb, declare_verb
from game.rules.components.battle import Question
from game.rules.components.units import Strength
from game.rules.events.event import FeatureEvent
from game.rules.feature import OptionalRule
from game.rules.hooks import UNITS_ARRIVED, action_handler
from game.rules.plans import Caveat, Plan, Preview
from game.rules.previews import chance_of
from game.rules.queries import id_of, named_unit, square_of, survives, unit_ref
from game.rules.refusals import illegal
from game.rules.snapshots import Entity
from game.rules.systems.damage import hit
from game.rules.world import BATTLE, World

RULE = OptionalRule(
    "luftwaffe",
    source="tide_of_iron",
    number=90,
    needs_rules=("command",),
    needs={"ferried_arrivals": lambda part: any(arrival.ferry for arrival in part.board.arrivals)},
)
STRAFE = declare_verb("strafe", "target")
ABSORB = declare_verb("absorb", "unit")
HITS_ON = 4
AIR_RAID = "air_raid"
CASUALTIES = "casualties"


@RULE.on(UNITS_ARRIVED)
def _scramble(world: World, units: list[Entity], arrival: Arrival) -> None:
    if arrival.ferry and arrival.side == Side.SOVIET and units and command_points(world, Side.GERMAN):
        earlier = world.find(BATTLE, Question)
        crossing = (*(earlier.units if earlier else ()), *units)
        steps = sum(world.get(unit, Strength).steps for unit in crossing)
        world.set(BATTLE, Question(AIR_RAID, Side.GERMAN, crossing, min(steps, command_points(world, Side.GERMAN))))


def _list_raids(world: World) -> list[Action]:
    return [Action(STRAFE, target=str(dice + 1)) for dice in range(world.get(BATTLE, Question).count)]


@action_handler(RULE, STRAFE, (AIR_RAID,), _list_raids)
def _plan_raid(world: World, action: Action) -> Plan:
    question = world.get(BATTLE, Question)
    if action not in _list_raids(world):
        raise illegal(RULE.name, "options.bad_raid", most=question.count)
    bought = int(action.target or 0)

    def carry_out() -> None:
        dice = tuple(world.dice.roll() for _ in range(bought))
        hits = sum(die >= HITS_ON for die in dice)
        add_command_points(world, Side.GERMAN, -len(dice))
        world.emit(
            FeatureEvent(
                RULE.name, "raid", Side.GERMAN, square=square_of(world, question.units[0]), dice=dice, count=hits
            )
        )
        _share_out(world, question.units, hits)

    any_hit = Caveat(RULE.name, "raid", 1 - (1 - chance_of(HITS_ON)) ** bought)
    return Plan(carry_out, lambda: Preview(price=bought, caveats=(any_hit,)))


@action_handler(RULE, Verb.DONE, (AIR_RAID,), lambda _: [DONE])
def _plan_no_raid(world: World, _: Action) -> Plan:
    return Plan(lambda: world.drop(BATTLE, Question))


def _share_out(world: World, units: tuple[Entity, ...], hits: int) -> None:
    """Apply the hits to the units, asking the Soviets only while there is a choice."""
    world.drop(BATTLE, Question)
    alive = tuple(unit for unit in units if survives(world, unit))
    if hits and len(alive) > 1:
        world.set(BATTLE, Question(CASUALTIES, Side.SOVIET, alive, hits))
    elif hits and alive:
        hit(world, alive[0])
        _share_out(world, alive, hits - 1)


def _list_casualties(world: World) -> list[Action]:
    return [Action(ABSORB, id_of(world, unit)) for unit in world.get(BATTLE, Question).units]


@action_handler(RULE, ABSORB, (CASUALTIES,), _list_casualties)
def _plan_casualty(world: World, action: Action) -> Plan:
    question, unit = world.get(BATTLE, Question), named_unit(world, action.unit)
    if unit not in question.units:
        raise illegal(RULE.name, "options.not_on_the_ferry", unit=unit_ref(world, unit))

    def carry_out() -> None:
        hit(world, unit)
        _share_out(world, question.units, question.count - 1)

    return Plan(carry_out)
