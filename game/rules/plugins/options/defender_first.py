"""An unsuppressed defender in a building fires at its attacker before the assault is rolled."""

from collections.abc import Iterator

from game.board.places import has
from game.rules.checks import Check
from game.rules.components.units import Concealed, Suppressed
from game.rules.events.optional import Noted
from game.rules.lookup import place_of, square_of, who
from game.rules.plans import Caveat
from game.rules.plugins.telling import threat, warns_of_assaults
from game.rules.points import BEFORE_ASSAULT, Plugin
from game.rules.systems.combat.fire import fire, shot
from game.rules.world import Entity, World

RULE = Plugin("defender_first")


@RULE.at(BEFORE_ASSAULT)
def _fire_first(world: World, attacker: Entity, defender: Entity) -> None:
    if check := _first_shot(world, attacker, defender):
        world.tell(Noted(RULE.name, "fires", unit=who(world, defender), square=square_of(world, defender)))
        fire(world, defender, attacker, check)


@warns_of_assaults(RULE)
def _warn(world: World, attacker: Entity, defender: Entity) -> Iterator[Caveat]:
    if world.has(defender, Concealed):
        yield from [Caveat(RULE.name, "unknown")] if _is_ready(world, defender) else ()
    elif check := _first_shot(world, attacker, defender):
        yield threat(RULE.name, check)


def _is_ready(world: World, defender: Entity) -> bool:
    return not world.has(defender, Suppressed) and has(world.ground.indoors, place_of(world, defender))


def _first_shot(world: World, attacker: Entity, defender: Entity) -> Check | None:
    check = shot(world, defender, attacker) if _is_ready(world, defender) else None
    return check if isinstance(check, Check) else None
