"""Machine guns, which may fire at twice their combat value to give Suppressed markers instead of hits."""

from dataclasses import replace

from game.rules.actions import Action, declare_verb
from game.rules.checks import Check, Modifier, Stakes, total
from game.rules.components.battle import Phase
from game.rules.feature import Feature, Order
from game.rules.hooks import action_handler
from game.rules.plans import Plan
from game.rules.queries import kind_of, unit_on_board, unit_ref
from game.rules.refusals import illegal, require
from game.rules.registry import ability
from game.rules.snapshots import Entity
from game.rules.systems.acting import actor, each_unit
from game.rules.systems.combat.fire import list_fire, plan_shot, shot
from game.rules.systems.stats import combat_value
from game.rules.world import World

FEATURE = Feature("suppressive", Order.ABILITY)
SUPPRESS = declare_verb("suppress", "unit", "target")


@ability("suppressive")
class Suppressive:
    """It may suppress (F3)."""


def list_suppression(world: World, unit: Entity) -> list[Action]:
    return [each._replace(verb=SUPPRESS) for each in list_fire(world, unit)] if world.has(unit, Suppressive) else []


def to_suppress(world: World, firer: Entity, target: Entity, check: Check) -> Check:
    """Return the roll that a shot would have as suppression."""
    value = combat_value(world, firer, kind_of(world, target).unit_class)
    modifiers = (*value, Modifier("suppressing", total(value)), *check.modifiers[len(value) :])
    return replace(check, modifiers=modifiers, stakes=Stakes.MARKERS)


@action_handler(FEATURE, SUPPRESS, (Phase.ACTIVATION,), each_unit(list_suppression), requires=Suppressive)
def _plan_suppression(world: World, action: Action) -> Plan:
    unit, target = actor(world, action), unit_on_board(world, action.target)
    if not world.has(unit, Suppressive):
        raise illegal("F3", "cannot_suppress", unit=unit_ref(world, unit))
    return plan_shot(world, unit, target, to_suppress(world, unit, target, require(shot(world, unit, target))))
