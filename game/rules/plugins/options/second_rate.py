"""A second-rate squad has lower combat values, and may rout when suppressed. A bought Soviet squad may be one."""

from collections.abc import Iterator

from game.content.sides import Side
from game.rules.actions import Verb
from game.rules.checks import Modifier
from game.rules.components.abilities import Flame
from game.rules.components.units import Stars, Stat
from game.rules.events.optional import Noted
from game.rules.lookup import is_hidden, kind_of, place_of, side_of, square_of, who
from game.rules.plans import Caveat
from game.rules.plugins.nearby import neighbours
from game.rules.plugins.records import is_marked, mark
from game.rules.plugins.telling import Prospect, chance_of, warns
from game.rules.points import MODIFIERS, UNIT_BOUGHT, UNIT_SUPPRESSED, Plugin
from game.rules.systems.combat.harm import destroy
from game.rules.systems.concealment import reveal
from game.rules.world import Entity, World

RULE = Plugin("second_rate")
UP_TO = 3
ROUTS_ON = 4


@RULE.at(UNIT_BOUGHT)
def _assess(world: World, unit: Entity) -> None:
    if side_of(world, unit) is not Side.SOVIET or kind_of(world, unit).steps < 2 or world.has(unit, Stars):
        return
    die = world.dice.roll()
    if die <= UP_TO:
        mark(world, unit, RULE.name)
    news = Noted(RULE.name, "poor" if die <= UP_TO else "sound", unit=who(world, unit), dice=(die,))
    world.confide(Side.SOVIET, news, None if is_hidden(world, unit) else news)


@RULE.at(MODIFIERS)
def _poor_training(world: World, unit: Entity, stat: Stat) -> list[Modifier]:
    return [Modifier(RULE.name, -1)] if stat is Stat.COMBAT and is_marked(world, unit, RULE.name) else []


@RULE.at(UNIT_SUPPRESSED)
def _test_morale(world: World, unit: Entity) -> None:
    if not is_marked(world, unit, RULE.name):
        return
    reveal(world, unit)
    die = world.dice.roll()
    routs = die >= _routs_on(world, unit)
    world.tell(
        Noted(
            RULE.name, "routs" if routs else "holds", unit=who(world, unit), square=square_of(world, unit), dice=(die,)
        )
    )
    if routs:
        destroy(world, unit)


@warns(RULE)
def _warn(prospect: Prospect) -> Iterator[Caveat]:
    world, firer, target = prospect.world, prospect.unit, prospect.target
    if prospect.preview.check and firer is not None and target is not None and is_marked(world, target, RULE.name):
        flames = prospect.action.verb is Verb.FIRE and world.has(firer, Flame)
        if flames or prospect.action.verb is Verb.SUPPRESS:
            yield Caveat(RULE.name, "may_rout", chance_of(_routs_on(world, target)), _routs_on(world, target))


def _routs_on(world: World, unit: Entity) -> int:
    """A concealed officer does not count, or the roll would give it away."""
    friends = neighbours(world, side_of(world, unit), place_of(world, unit))
    return ROUTS_ON + any(world.has(other, Stars) and not is_hidden(world, other) for other in friends)
