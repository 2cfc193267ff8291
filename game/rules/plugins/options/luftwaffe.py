"""When units come by ferry the Germans may buy a die a step. Each 4 or more is a hit that the Soviets place."""

from game.board.board import Arrival
from game.content.sides import Side
from game.rules.actions import DONE, Action, Verb
from game.rules.components.optional import Question
from game.rules.components.units import Strength
from game.rules.events.optional import Noted
from game.rules.lookup import id_of, named_unit, square_of, survives, who
from game.rules.plans import Caveat, Plan, Preview
from game.rules.plugins.records import COMMAND, add_to_tally, tally
from game.rules.plugins.telling import chance_of
from game.rules.points import DEEDS, UNITS_ARRIVED, Deed, Plugin
from game.rules.refusals import illegal
from game.rules.systems.combat.harm import hit
from game.rules.world import BATTLE, Entity, World

RULE = Plugin("luftwaffe")
HITS_ON = 4
AIR_RAID = "air_raid"
CASUALTIES = "casualties"


@RULE.at(UNITS_ARRIVED)
def _scramble(world: World, units: list[Entity], arrival: Arrival) -> None:
    if arrival.ferry and arrival.side == Side.SOVIET and units and tally(world, Side.GERMAN, COMMAND):
        earlier = world.find(BATTLE, Question)
        crossing = (*(earlier.units if earlier else ()), *units)
        steps = sum(world.get(unit, Strength).steps for unit in crossing)
        world.set(BATTLE, Question(AIR_RAID, Side.GERMAN, crossing, min(steps, tally(world, Side.GERMAN, COMMAND))))


def _list_raids(world: World) -> list[Action]:
    return [Action(Verb.STRAFE, target=str(dice + 1)) for dice in range(world.get(BATTLE, Question).count)]


def _plan_raid(world: World, action: Action) -> Plan:
    question = world.get(BATTLE, Question)
    if action not in _list_raids(world):
        raise illegal(RULE.name, "options.bad_raid", most=question.count)
    bought = int(action.target or 0)

    def carry_out() -> None:
        dice = tuple(world.dice.roll() for _ in range(bought))
        hits = sum(die >= HITS_ON for die in dice)
        add_to_tally(world, Side.GERMAN, COMMAND, -len(dice))
        world.tell(
            Noted(RULE.name, "raid", Side.GERMAN, square=square_of(world, question.units[0]), dice=dice, count=hits)
        )
        _share_out(world, question.units, hits)

    any_hit = Caveat(RULE.name, "raid", 1 - (1 - chance_of(HITS_ON)) ** bought)
    return Plan(carry_out, lambda: Preview(price=bought, caveats=(any_hit,)))


def _share_out(world: World, units: tuple[Entity, ...], hits: int) -> None:
    """The Soviets are asked only while there is a choice."""
    world.drop(BATTLE, Question)
    alive = tuple(unit for unit in units if survives(world, unit))
    if hits and len(alive) > 1:
        world.set(BATTLE, Question(CASUALTIES, Side.SOVIET, alive, hits))
    elif hits and alive:
        hit(world, alive[0])
        _share_out(world, alive, hits - 1)


def _list_casualties(world: World) -> list[Action]:
    return [Action(Verb.ABSORB, id_of(world, unit)) for unit in world.get(BATTLE, Question).units]


def _plan_casualty(world: World, action: Action) -> Plan:
    question, unit = world.get(BATTLE, Question), named_unit(world, action.unit)
    if unit not in question.units:
        raise illegal(RULE.name, "options.not_on_the_ferry", unit=who(world, unit))

    def carry_out() -> None:
        hit(world, unit)
        _share_out(world, question.units, question.count - 1)

    return Plan(carry_out)


RULE.at(DEEDS)(Deed(Verb.STRAFE, (AIR_RAID,), _list_raids, _plan_raid))
RULE.at(DEEDS)(
    Deed(Verb.DONE, (AIR_RAID,), lambda _: [DONE], lambda world, _: Plan(lambda: world.drop(BATTLE, Question)))
)
RULE.at(DEEDS)(Deed(Verb.ABSORB, (CASUALTIES,), _list_casualties, _plan_casualty))
