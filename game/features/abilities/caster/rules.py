"""Mystics, and their spells (W7). Only the optional rule `occult` lets one into a game."""

from collections.abc import Iterator

from game.board.links import LinkKind
from game.board.places import has, just
from game.rules.actions import Action, declare_verb
from game.rules.checks import Check, Modifier
from game.rules.components.battle import Phase
from game.rules.components.units import Concealed, Stat, Suppressed
from game.rules.events.event import Event, Roll, UnitRef
from game.rules.feature import Feature, Order
from game.rules.hooks import action_handler, modifiers_to
from game.rules.plans import Plan, Preview
from game.rules.queries import id_of, place_of, side_of, square_of, unit_on_board, unit_ref, units_in
from game.rules.refusals import Refusal, illegal, require
from game.rules.registry import PUBLIC, ability, event
from game.rules.snapshots import Entity
from game.rules.systems.acting import actor, each_unit, spend
from game.rules.systems.concealment import reveal
from game.rules.systems.damage import attempt, recover, roll, suppress
from game.rules.systems.sight import line_to_unit, penalties, why_blocked
from game.rules.world import World

FEATURE = Feature("caster", Order.ABILITY)
CAST = declare_verb("cast", "unit", "variant", "target")
WORKS_ON = 3
RANGE = 7
DREAD_MARKERS = 2


@ability("caster")
class Caster:
    """It may cast spells (W7)."""


@event("cast", visible=PUBLIC)
class Cast(Event):
    """A mystic cast a spell."""

    unit: UnitRef
    origin: str
    spell: str
    target: UnitRef
    square: str
    roll: Roll


def list_spells(world: World, unit: Entity) -> Iterator[Action]:
    if world.has(unit, Caster):
        for target in units_in(world, world.occupancy.taken):
            if isinstance(_casting(world, unit, target), Check):
                yield Action(CAST, id_of(world, unit), id_of(world, target), variant=spell_for(world, unit, target))


@action_handler(FEATURE, CAST, (Phase.ACTIVATION,), each_unit(list_spells), requires=Caster)
def _plan_spell(world: World, action: Action) -> Plan:
    unit = actor(world, action)
    if not world.has(unit, Caster):
        raise illegal("W7", "cannot_cast", unit=unit_ref(world, unit))
    target = unit_on_board(world, action.target)
    spell = spell_for(world, unit, target)
    if action.variant != spell:
        raise illegal("W7", "wrong_spell")
    check = require(_casting(world, unit, target))

    def carry_out() -> None:
        reveal(world, unit)
        result = roll(world, check)
        world.emit(
            Cast(
                unit_ref(world, unit),
                square_of(world, unit),
                spell,
                unit_ref(world, target),
                square_of(world, target),
                result,
            )
        )
        if result.outcome == "hit" and spell == "dread":
            suppress(world, target, DREAD_MARKERS)
        elif result.outcome == "hit" and world.has(target, Suppressed):
            recover(world, target)
        spend(world, unit)

    return Plan(carry_out, lambda: Preview(check=check))


def spell_for(world: World, caster: Entity, target: Entity) -> str:
    return "calm" if side_of(world, target) is side_of(world, caster) else "dread"


def _casting(world: World, caster: Entity, target: Entity) -> Check | Refusal:
    origin, place = place_of(world, caster), place_of(world, target)
    modifiers = modifiers_to(world, caster, Stat.SPELL)
    if world.has(target, Concealed) and side_of(world, target) is not side_of(world, caster):
        return Refusal("W7", "target_concealed")
    if world.grid.is_submerged(origin):
        if not has(just(origin) | world.ground.links.of[LinkKind.SWIM][origin], place):
            return Refusal("W7", "beyond_a_swim")
        return attempt(id_of(world, target), WORKS_ON, [*modifiers, Modifier("murky_water", -1)])
    line = line_to_unit(world, origin, place)
    if line.blocked_at is not None:
        return why_blocked(world, origin, place, line.blocked_at)
    if (distance := world.grid.distance(origin, place)) > RANGE:
        return Refusal("W7", "out_of_range", distance=distance, range=RANGE)
    return attempt(id_of(world, target), WORKS_ON, modifiers + penalties(world, origin, place, line))
