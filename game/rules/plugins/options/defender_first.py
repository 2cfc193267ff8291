"""An unsuppressed defender in a building fires at its attacker before the assault is rolled."""

from dataclasses import replace

from game.board.places import Place, has
from game.rules.checks import Check
from game.rules.components.units import Concealed, Position, Suppressed
from game.rules.events.optional import Noted
from game.rules.lookup import place_of, square_of, who
from game.rules.plans import Preview
from game.rules.points import ASSAULT_PREVIEW, BEFORE_ASSAULT, Plugin
from game.rules.systems.combat.fire import fire, shot
from game.rules.world import Entity, World

RULE = Plugin("defender_first")


@RULE.at(BEFORE_ASSAULT)
def _fire_first(world: World, attacker: Entity, defender: Entity) -> None:
    if check := _first_shot(world, attacker, defender):
        world.tell(Noted(RULE.name, "fires", unit=who(world, defender), square=square_of(world, defender)))
        fire(world, defender, attacker, check)


@RULE.at(ASSAULT_PREVIEW)
def _warn(world: World, preview: Preview, attacker: Entity, defender: Entity, origin: Place) -> Preview:
    if world.has(defender, Concealed):
        return preview
    trial = world.copy()
    trial.drop(attacker, Concealed)
    trial.set(attacker, Position(origin))
    check = _first_shot(trial, attacker, defender)
    return replace(preview, caught=(*preview.caught, check)) if check else preview


def _first_shot(world: World, attacker: Entity, defender: Entity) -> Check | None:
    if world.has(defender, Suppressed) or not has(world.ground.indoors, place_of(world, defender)):
        return None
    check = shot(world, defender, attacker)
    return check if isinstance(check, Check) else None
