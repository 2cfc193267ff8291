"""Fire at a unit (F1-F3, S4)."""

from collections.abc import Iterator

from game.board.places import Place, PlaceSet, has
from game.board.terrain import Terrain
from game.content.units import UnitClass, UnitType
from game.rules.actions import Action, Verb
from game.rules.checks import Check, Modifier, Stakes
from game.rules.components.units import Concealed, Position, Rolling, Stat, VehicleFault
from game.rules.events.combat import Fired
from game.rules.events.event import Roll
from game.rules.hooks import (
    BEFORE_ROLL,
    FIRE_MODE,
    FIRES_AFTER_MOVING,
    RANGE_PENALTY,
    SHOT,
    SHOT_COVER,
    SHOT_RESOLVED,
    modifiers_to,
)
from game.rules.plans import Plan, Preview
from game.rules.queries import id_of, is_heavy, kind_of, place_of, side_of, square_of, unit_on_board, unit_ref, units_in
from game.rules.refusals import Refusal, require
from game.rules.snapshots import Entity
from game.rules.systems.acting import actor, spend, units_to_act
from game.rules.systems.concealment import reveal
from game.rules.systems.damage import roll_shot, second_try, suffer, suppress
from game.rules.systems.sight import dark, line_to_unit, penalties, why_blocked
from game.rules.systems.stats import combat_value, has_fault, own_defence, terrain_defence
from game.rules.world import World

LONG_RANGE = 7
LONG_RANGE_IN_THE_DARK = 5
LIMIT_IN_THE_DARK = 7
FROM_HIDING = Modifier("from_hiding", 1)
CONCUSSION = Modifier("concussion", 1)


def is_at_a_unit(_: World, action: Action) -> bool:
    return ":" not in (action.target or "")


def list_acting_fire(world: World) -> Iterator[Action]:
    for unit in units_to_act(world):
        if world.has(unit, Position) and (not world.has(unit, Rolling) or FIRES_AFTER_MOVING.apply(world, False, unit)):
            yield from list_fire(world, unit)


def list_fire(world: World, unit: Entity) -> Iterator[Action]:
    enemies = world.occupancy.of[side_of(world, unit).enemy] & ~world.occupancy.concealed & in_range(world, unit)
    for target in units_in(world, world.ground.sight.among(place_of(world, unit), enemies)):
        if why_no_shot(world, unit, target) is None:
            yield Action(Verb.FIRE, id_of(world, unit), id_of(world, target))


def plan_fire(world: World, action: Action) -> Plan:
    unit = actor(world, action)
    target = unit_on_board(world, action.target)
    return plan_shot(world, unit, target, require(shot(world, unit, target)))


def plan_shot(world: World, unit: Entity, target: Entity, check: Check) -> Plan:
    """Return the plan of a shot that is known to be legal."""

    def carry_out() -> None:
        fire(world, unit, target, check)
        spend(world, unit)

    return Plan(carry_out, lambda: Preview(check=check))


def why_no_shot(world: World, firer: Entity, target: Entity) -> Refusal | None:
    origin, place = place_of(world, firer), place_of(world, target)
    if side_of(world, target) is side_of(world, firer):
        return Refusal("F1", "friend", unit=unit_ref(world, target))
    if world.has(target, Concealed):
        return Refusal("S3", "target_concealed")
    blocked_at = line_to_unit(world, origin, place).blocked_at
    if blocked_at is not None:
        return why_blocked(world, origin, place, blocked_at)
    too_far = why_too_far(
        kind_of(world, firer), world.grid.distance(origin, place), in_the_dark=has(dark(world), place)
    )
    return too_far or why_harmless(world, firer, target, "F1")


def why_too_far(kind: UnitType, distance: int, *, in_the_dark: bool) -> Refusal | None:
    """Return why that kind of unit cannot fire so far, if it cannot."""
    if kind.range is not None and distance > kind.range:
        return Refusal("F1", "out_of_range", distance=distance, range=kind.range)
    if distance > LIMIT_IN_THE_DARK and in_the_dark:
        return Refusal("F2", "too_dark", distance=distance, range=LIMIT_IN_THE_DARK)
    return None


def why_harmless(world: World, attacker: Entity, target: Entity, rule: str) -> Refusal | None:
    unit_class = kind_of(world, target).unit_class
    if combat_value(world, attacker, unit_class):
        return None
    return Refusal(rule, "cannot_harm", unit=unit_ref(world, attacker), unit_class=unit_class)


def shot(world: World, firer: Entity, target: Entity) -> Check | Refusal:
    """Return the check of a shot, or why it cannot be taken."""
    if refusal := why_no_shot(world, firer, target):
        return refusal
    origin, place = place_of(world, firer), place_of(world, target)
    modifiers = firepower(world, firer, kind_of(world, target).unit_class, from_hiding=world.has(firer, Concealed))
    modifiers += concussion(world, firer, place)
    modifiers += penalties(world, origin, place, line_to_unit(world, origin, place))
    modifiers += range_penalty(world, firer, world.grid.distance(origin, place), in_the_dark=has(dark(world), place))
    defence = own_defence(world, target, origin) + SHOT_COVER.apply(
        world, terrain_defence(world, target, origin), firer
    )
    check = Check(id_of(world, target), tuple(modifiers), tuple(defence), reroll=second_try(world, firer) is not None)
    return SHOT.apply(world, check, firer, target)


def firepower(world: World, firer: Entity, against: UnitClass, *, from_hiding: bool) -> list[Modifier]:
    """Return what a unit adds to its die before sight and range count, or nothing if it cannot harm that class."""
    modifiers = combat_value(world, firer, against)
    if not modifiers:
        return []
    if from_hiding:
        modifiers.append(FROM_HIDING)
    return modifiers + modifiers_to(world, firer, Stat.FIRE)


def concussion(world: World, firer: Entity, place: Place) -> list[Modifier]:
    """Return what a heavy vehicle's gun adds against infantry in a building that is not ruined (F3)."""
    has_gun = is_heavy(world, firer) and not has_fault(world, firer, VehicleFault.GUN_LOST)
    return [CONCUSSION] if has_gun and has(world.ground.squares_of[Terrain.BUILDING], place) else []


def in_range(world: World, unit: Entity) -> PlaceSet:
    place, limit = place_of(world, unit), kind_of(world, unit).range
    return world.ground.sight.scope(place) if limit is None else world.ground.within(place, limit)


def range_penalty(world: World, firer: Entity, distance: int, *, in_the_dark: bool) -> list[Modifier]:
    if distance <= (LONG_RANGE_IN_THE_DARK if in_the_dark else LONG_RANGE):
        return []
    penalty = Modifier("long_range_in_the_dark" if in_the_dark else "long_range", -2)
    return RANGE_PENALTY.apply(world, [penalty], firer)


def fire(world: World, firer: Entity, target: Entity, check: Check) -> Roll:
    """Roll a shot, and apply it."""
    reveal(world, firer)
    BEFORE_ROLL.notify(world, check.modifiers + check.defence)
    roll = roll_shot(world, firer, check)
    mode = "suppress" if check.stakes is Stakes.MARKERS else FIRE_MODE.apply(world, "fire", firer)
    world.emit(
        Fired(
            unit_ref(world, firer),
            square_of(world, firer),
            unit_ref(world, target),
            square_of(world, target),
            mode,
            roll,
        )
    )
    if mode == "suppress":
        suppress(world, target, check.multiples(roll.die))
    else:
        resolve_shot(world, firer, target, roll.outcome)
    return roll


def resolve_shot(world: World, firer: Entity, target: Entity, outcome: str) -> None:
    """Apply the outcome of a lethal shot."""
    suffer(world, target, outcome)
    SHOT_RESOLVED.notify(world, firer, target)
