"""Shells, from mortars and from artillery (F6)."""

from collections.abc import Iterator
from dataclasses import replace

from game.board.grid import STRAIGHT, Aim, Quarter
from game.board.places import NOWHERE, Place, PlaceSet, has
from game.content.kinds import CombatValues, UnitClass
from game.content.sides import Side
from game.rules.action_list import Spread
from game.rules.actions import Action, Verb
from game.rules.checks import total
from game.rules.components.abilities import Indirect
from game.rules.dice import FACES
from game.rules.events.combat import Shelled
from game.rules.hooks import SHELL_DRIFTS
from game.rules.lookup import id_of, named_aim, names_of, place_of, side_of, square_of, who
from game.rules.plans import Plan, Preview
from game.rules.refusals import illegal
from game.rules.snapshots import Entity
from game.rules.systems.acting import actor, spend
from game.rules.systems.combat.blasts import Blast, explode, preview_blast
from game.rules.systems.concealment import reveal
from game.rules.systems.figures import combat_value
from game.rules.world import World

NEAREST = 3
FURTHEST = 12


def open_to_shells(world: World) -> PlaceSet:
    return ~(world.ground.sewers | world.ground.opaque)


def list_shells(world: World, unit: Entity) -> Iterator[Spread]:
    if world.has(unit, Indirect):
        template = Action(Verb.SHELL, id_of(world, unit))
        yield Spread(template, _in_range(world, place_of(world, unit)), world.grid, tuple(Quarter))


def plan_shell(world: World, action: Action) -> Plan:
    unit = actor(world, action)
    aim, origin = named_aim(world, action.target), place_of(world, unit)
    if not world.has(unit, Indirect):
        raise illegal("F6", "cannot_shell", unit=who(world, unit))
    if world.board.is_sewer(origin) or world.board.is_sewer(aim.square):
        raise illegal("F6", "no_shells_below")
    if not has(_in_range(world, origin), aim.square):
        raise illegal("F6", "bad_shell_target", nearest=NEAREST, furthest=FURTHEST)
    side, values = side_of(world, unit), shell_values(world, unit)

    def carry_out() -> None:
        reveal(world, unit)
        spend(world, unit)
        drop_shell(world, side, aim, values, unit)

    return Plan(carry_out, lambda: preview_shell(world, side, aim, values))


def shell_values(world: World, unit: Entity) -> CombatValues:
    """Return the combat values with which a unit's shell would attack."""
    return CombatValues(*(total(parts) if (parts := combat_value(world, unit, each)) else None for each in UnitClass))


def preview_shell(world: World, side: Side, aim: Aim, values: CombatValues) -> Preview:
    def falling_on(square: Place | None) -> Preview:
        return preview_blast(world, Blast(side, _area(world, square, aim), values))

    drifting = [die for die in FACES if _drifts(world, side, die)]
    return replace(
        falling_on(aim.square),
        lands_on=min(die for die in FACES if die not in drifting),
        drifts=tuple(falling_on(shell_impact(world, side, aim, die)).caught for die in drifting),
    )


def drop_shell(world: World, side: Side, aim: Aim, values: CombatValues, firer: Entity | None = None) -> None:
    die = world.dice.roll()
    square = shell_impact(world, side, aim, die)
    area, fell_on = _area(world, square, aim), None if square is None else world.grid.name(square)
    unit, origin = (None, None) if firer is None else (who(world, firer), square_of(world, firer))
    world.tell(Shelled(side, unit, origin, world.grid.aim_name(aim), die, fell_on, names_of(world, area)))
    explode(world, Blast(side, area, values))


def shell_impact(world: World, side: Side, aim: Aim, die: int) -> Place | None:
    """Return the square that a shell falls on, or None if it is lost."""
    square = world.grid.shifted(aim.square, STRAIGHT[die - 1]) if _drifts(world, side, die) else aim.square
    return square if square is not None and has(open_to_shells(world), square) else None


def _area(world: World, square: Place | None, aim: Aim) -> PlaceSet:
    return NOWHERE if square is None else world.ground.sight.blast[Aim(square, aim.quarter)]


def _drifts(world: World, side: Side, die: int) -> bool:
    return SHELL_DRIFTS.amend(world, die <= len(STRAIGHT), side, die)


def _in_range(world: World, origin: Place) -> PlaceSet:
    return world.grid.within(origin, FURTHEST) & ~world.grid.within(origin, NEAREST - 1) & open_to_shells(world)
