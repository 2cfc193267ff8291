"""A second-rate squad has lower combat values, and may rout when suppressed. A bought Soviet squad may be one."""

from collections.abc import Iterator

from game.content.library import Library
from game.content.sides import Side
from game.features.abilities.flame.rules import Flame
from game.features.abilities.suppressive.rules import SUPPRESS
from game.rules.actions import Verb
from game.rules.checks import Modifier
from game.rules.components.units import Stars, Stat
from game.rules.events.event import FeatureEvent
from game.rules.feature import OptionalRule
from game.rules.hooks import MAY_ROUT, MODIFIERS, UNIT_BOUGHT, UNIT_SUPPRESSED
from game.rules.optional_rules import buys_reinforcements, has_status
from game.rules.plans import Caveat
from game.rules.previews import PreviewContext, chance_of, warns
from game.rules.queries import is_hidden, kind_of, neighbours, place_of, side_of, square_of, unit_ref
from game.rules.registry import status
from game.rules.snapshots import Entity
from game.rules.systems.concealment import reveal
from game.rules.systems.damage import destroy
from game.rules.world import World
from game.scenario.scenario import Scenario


def _has_raw_troops(part: Scenario, _: Library) -> bool:
    return (
        Side.SOVIET in part.terms.recruiters
        or buys_reinforcements(part, Side.SOVIET)
        or has_status(part, "second_rate")
    )


RULE = OptionalRule("second_rate", source="tide_of_iron", number=70, matters_with={"raw_troops": _has_raw_troops})
UP_TO = 3
ROUTS_ON = 4


@status("second_rate")
class SecondRate:
    """Its combat values are lower, and it may rout."""


@RULE.on(UNIT_BOUGHT)
def _assess(world: World, unit: Entity) -> None:
    if side_of(world, unit) is not Side.SOVIET or kind_of(world, unit).steps < 2 or world.has(unit, Stars):
        return
    die = world.dice.roll()
    if die <= UP_TO:
        world.set(unit, SecondRate())
    event = FeatureEvent(RULE.name, "poor" if die <= UP_TO else "sound", unit=unit_ref(world, unit), dice=(die,))
    world.emit_secret(Side.SOVIET, event, None if is_hidden(world, unit) else event)


@RULE.on(MODIFIERS)
def _poor_training(world: World, unit: Entity, stat: Stat) -> list[Modifier]:
    return [Modifier(RULE.name, -1)] if stat is Stat.COMBAT and world.has(unit, SecondRate) else []


@RULE.on(UNIT_SUPPRESSED)
def _test_morale(world: World, unit: Entity) -> None:
    if not _may_rout(world, unit):
        return
    reveal(world, unit)
    die = world.dice.roll()
    routs = die >= _routs_on(world, unit)
    world.emit(
        FeatureEvent(
            RULE.name,
            "routs" if routs else "holds",
            unit=unit_ref(world, unit),
            square=square_of(world, unit),
            dice=(die,),
        )
    )
    if routs:
        destroy(world, unit)


@warns(RULE)
def _warn(context: PreviewContext) -> Iterator[Caveat]:
    world, firer, target = context.world, context.unit, context.target
    if context.preview.check and firer is not None and target is not None and _may_rout(world, target):
        flames = context.action.verb == Verb.FIRE and world.has(firer, Flame)
        if flames or context.action.verb == SUPPRESS:
            yield Caveat(RULE.name, "may_rout", chance_of(_routs_on(world, target)), _routs_on(world, target))


def _may_rout(world: World, unit: Entity) -> bool:
    return world.has(unit, SecondRate) and MAY_ROUT.apply(world, True, unit)


def _routs_on(world: World, unit: Entity) -> int:
    """Return the lowest die that routs a unit. A concealed officer is no help, or the roll would give it away."""
    friends = neighbours(world, side_of(world, unit), place_of(world, unit))
    return ROUTS_ON + any(world.has(other, Stars) and not is_hidden(world, other) for other in friends)
