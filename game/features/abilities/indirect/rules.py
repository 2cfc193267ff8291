"""Mortars, and their `shell` action."""

from collections.abc import Iterator

from game.board.grid import Quarter
from game.board.places import Place, PlaceSet, has
from game.content.units import CombatValues, UnitClass
from game.rules.action_list import ActionGroup
from game.rules.actions import AREA_ATTACKS, Action, declare_verb
from game.rules.checks import total
from game.rules.components.battle import Phase
from game.rules.feature import Feature, Order
from game.rules.hooks import action_handler
from game.rules.plans import Plan
from game.rules.queries import id_of, named_aim, place_of, side_of, unit_ref
from game.rules.refusals import illegal
from game.rules.registry import ability
from game.rules.snapshots import Entity
from game.rules.systems.acting import actor, each_unit, spend
from game.rules.systems.combat.blasts import drop_shell, open_to_shells, preview_shell
from game.rules.systems.concealment import reveal
from game.rules.systems.stats import combat_value
from game.rules.world import World

FEATURE = Feature("indirect", Order.ABILITY)
SHELL = declare_verb("shell", "unit", "target", tags=(AREA_ATTACKS,))
NEAREST = 3
FURTHEST = 12


@ability("indirect")
class Indirect:
    """It may shell what it cannot see (F6)."""


def list_shells(world: World, unit: Entity) -> Iterator[ActionGroup]:
    if world.has(unit, Indirect):
        template = Action(SHELL, id_of(world, unit))
        yield ActionGroup(template, _in_range(world, place_of(world, unit)), world.grid, tuple(Quarter))


@action_handler(FEATURE, SHELL, (Phase.ACTIVATION,), each_unit(list_shells), requires=Indirect)
def _plan_shell(world: World, action: Action) -> Plan:
    unit = actor(world, action)
    aim, origin = named_aim(world, action.target), place_of(world, unit)
    if not world.has(unit, Indirect):
        raise illegal("F6", "cannot_shell", unit=unit_ref(world, unit))
    if world.board.is_sewer(origin) or world.board.is_sewer(aim.square):
        raise illegal("F6", "no_shells_below")
    if not has(_in_range(world, origin), aim.square):
        raise illegal("F6", "bad_shell_target", nearest=NEAREST, furthest=FURTHEST)
    side, values = side_of(world, unit), shell_values(world, unit)

    def carry_out() -> None:
        reveal(world, unit)
        spend(world, unit)
        drop_shell(world, side, aim, values, unit)

    return Plan(carry_out, lambda: preview_shell(world, side, aim, values, unit))


def shell_values(world: World, unit: Entity) -> CombatValues:
    """Return the combat values with which a unit's shell would attack."""
    return CombatValues(*(total(parts) if (parts := combat_value(world, unit, each)) else None for each in UnitClass))


def _in_range(world: World, origin: Place) -> PlaceSet:
    return world.ground.within(origin, FURTHEST) & ~world.ground.within(origin, NEAREST - 1) & open_to_shells(world)
