"""Blasts: what a grenade, a shell or a trap does to those it catches (F5, I3), and where a shell falls (F6)."""

from dataclasses import replace
from typing import NamedTuple

from game.board.grid import STRAIGHT, Aim
from game.board.places import NOWHERE, Place, PlaceSet, first, just, size
from game.content.sides import Side
from game.content.units import CombatValues
from game.rules.checks import Check, Modifier
from game.rules.components.units import Concealed, Stat
from game.rules.dice import FACES
from game.rules.events.combat import Shelled, Struck
from game.rules.events.event import Roll
from game.rules.hooks import BEFORE_ROLL, SHELL_DRIFTS, modifiers_to
from game.rules.plans import Preview
from game.rules.queries import id_of, is_unknown, kind_of, names_of, place_of, square_of, unit_ref, units_in
from game.rules.snapshots import Entity
from game.rules.systems.combat.lamps import shake_lamps
from game.rules.systems.concealment import reveal
from game.rules.systems.damage import roll, suffer
from game.rules.systems.stats import own_defence, terrain_defence
from game.rules.world import World


class Blast(NamedTuple):
    """An explosion: whose it is, what it covers and how hard it hits."""

    side: Side
    area: PlaceSet
    values: CombatValues
    indoors: bool = False
    """Whether it goes off inside any building that it reaches, whose defence is then no help."""
    confined: bool = False
    """In a conduit or under water: it finds the concealed, and harms no light."""
    modifiers: tuple[Modifier, ...] = ()
    """What the state of the unit that set it off adds to each roll."""
    from_above: bool = False
    """A shell's: each floor over a unit shelters it (E5)."""


def blast_modifiers(world: World, attacker: Entity | None) -> tuple[Modifier, ...]:
    """Return what a unit's state adds to its grenades and shells. A card's blast has no attacker."""
    return () if attacker is None else tuple(modifiers_to(world, attacker, Stat.BLAST))


def units_caught(world: World, blast: Blast, thrower: Entity | None = None) -> list[Entity]:
    """Return the units that a blast would attack. It misses the concealed, unless it is confined."""
    covered = units_in(world, blast.area)
    return [unit for unit in covered if blast.confined or unit == thrower or not world.has(unit, Concealed)]


def preview_blast(world: World, blast: Blast, thrower: Entity | None = None) -> Preview:
    exposed = (unit for unit in units_caught(world, blast, thrower) if not is_unknown(world, unit))
    checks = (blast_check(world, blast, unit) for unit in exposed)
    return Preview(area=names_of(world, blast.area), caught=tuple(filter(None, checks)))


def explode(world: World, blast: Blast) -> None:
    """Attack the units and lamps that a blast covers."""
    if blast.confined:
        reveal(world, *units_in(world, blast.area))
    for unit in [unit for unit in units_in(world, blast.area) if not world.has(unit, Concealed)]:
        if check := blast_check(world, blast, unit):
            strike(world, blast.side, unit, check, "blast")
    if not blast.confined:
        shake_lamps(world, blast.area)


def blast_check(world: World, blast: Blast, unit: Entity) -> Check | None:
    """Return the check of a blast against a unit that it covers, or None if it cannot harm that unit."""
    check = strike_on(world, unit, blast.values, blast.modifiers, indoors=blast.indoors)
    if check and blast.from_above and (floors := size(world.ground.floors_above(place_of(world, unit)))):
        return replace(check, defence=(*check.defence, Modifier("floors_above", floors)))
    return check


def strike_on(
    world: World, unit: Entity, values: CombatValues, modifiers: tuple[Modifier, ...] = (), *, indoors: bool = False
) -> Check | None:
    """Return the check of an attack with no firer, or None if it cannot harm that unit."""
    value = values.against(kind_of(world, unit).unit_class)
    if value is None:
        return None
    same_room = place_of(world, unit) if indoors else None
    defence = own_defence(world, unit, None) + terrain_defence(world, unit, same_room)
    return Check(id_of(world, unit), (Modifier("blast", value), *modifiers), tuple(defence))


def strike(world: World, side: Side, unit: Entity, check: Check, cause: str) -> Roll:
    """Roll an attack with no firer, and apply it."""
    BEFORE_ROLL.notify(world, check.modifiers + check.defence)
    result = roll(world, check)
    world.emit(Struck(side, unit_ref(world, unit), square_of(world, unit), cause, result))
    suffer(world, unit, result.outcome)
    return result


# Shells, from mortars and from artillery (F6)


def open_to_shells(world: World) -> PlaceSet:
    return ~(world.ground.sewers | world.ground.opaque | world.ground.air)


def shell_blast(side: Side, area: PlaceSet, values: CombatValues, modifiers: tuple[Modifier, ...] = ()) -> Blast:
    return Blast(side, area, values, modifiers=modifiers, from_above=True)


def preview_shell(world: World, side: Side, aim: Aim, values: CombatValues, firer: Entity | None = None) -> Preview:
    modifiers = blast_modifiers(world, firer)

    def falling_on(square: Place | None) -> Preview:
        return preview_blast(world, shell_blast(side, _area(world, square, aim), values, modifiers))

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
    unit, origin = (None, None) if firer is None else (unit_ref(world, firer), square_of(world, firer))
    world.emit(Shelled(side, unit, origin, world.grid.aim_name(aim), die, fell_on, names_of(world, area)))
    explode(world, shell_blast(side, area, values, blast_modifiers(world, firer)))


def shell_impact(world: World, side: Side, aim: Aim, die: int) -> Place | None:
    """Return the square that a shell falls on, which is the highest there, or None if it is lost."""
    square = world.grid.shifted(aim.square, STRAIGHT[die - 1]) if _drifts(world, side, die) else aim.square
    struck = NOWHERE if square is None else world.board.stacked(just(square)) & open_to_shells(world)
    return first(struck) if struck else None


def _area(world: World, square: Place | None, aim: Aim) -> PlaceSet:
    return NOWHERE if square is None else world.ground.sight.shell_burst[Aim(square, aim.quarter)]


def _drifts(world: World, side: Side, die: int) -> bool:
    return SHELL_DRIFTS.apply(world, die <= len(STRAIGHT), side, die)
