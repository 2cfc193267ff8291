"""Rolling an attack, and what comes of it: hits, Suppressed markers and destruction (U2, U3, U5)."""

from collections.abc import Callable, Iterable

from game.content.units import UnitClass
from game.rules.checks import Check, Modifier, Stakes
from game.rules.components.battle import Phase
from game.rules.components.board import Wreck
from game.rules.components.units import Concealed, Damage, Position, Rolling, Strength, Suppressed, VehicleFault
from game.rules.dice import FACES
from game.rules.events.combat import Damaged, Destroyed, Pinned, Recovered, Reduced
from game.rules.events.event import Roll
from game.rules.hooks import (
    DAMAGE_CHANGED,
    HIT_LANDS,
    MARKERS_LEFT,
    SECOND_TRY,
    STEPS_LOST,
    UNIT_DESTROYED,
    UNIT_SUPPRESSED,
)
from game.rules.queries import clock, is_infantry, kind_of, markers_on, place_of, square_of, unit_ref
from game.rules.snapshots import Entity
from game.rules.world import World


def roll(world: World, check: Check) -> Roll:
    die = world.dice.roll()
    return Roll(die, check.needs, check.outcome(die))


def roll_shot(world: World, firer: Entity, check: Check) -> Roll:
    """Roll a shot, and roll a miss again if the firer has a second try."""
    first = roll(world, check)
    if first.outcome != "miss" or check.needs not in FACES or (pay := second_try(world, firer)) is None:
        return first
    pay()
    return roll(world, check)._replace(first_try=first.die)


def second_try(world: World, firer: Entity) -> Callable[[], None] | None:
    """Return what pays for repeating a missed shot, if the firer may."""
    return next(filter(None, (hook(world, firer) for hook in SECOND_TRY.handlers(world))), None)


def attempt(target: str, works_on: int, modifiers: list[Modifier], *, reroll: bool = False) -> Check:
    """Return a check that simply succeeds on `works_on` or more."""
    return Check(target, tuple(modifiers), (Modifier("works_on", works_on),), Stakes.PASS, reroll)


_STUNNED_ON = (3, 4)
_STUN_MARKERS = 2


def suffer(world: World, unit: Entity, outcome: str) -> None:
    """Apply the outcome of a lethal check."""
    if outcome == "kill":
        destroy(world, unit)
    elif outcome == "hit":
        hit(world, unit)


def hit(world: World, unit: Entity) -> None:
    """Take a step from a unit, or roll for a heavy vehicle's damage."""
    if not HIT_LANDS.apply(world, True, unit):
        return
    if kind_of(world, unit).unit_class is UnitClass.HEAVY:
        _roll_damage(world, unit)
    else:
        lose_step(world, unit)


def lose_step(world: World, unit: Entity) -> None:
    steps = world.get(unit, Strength).steps
    if steps > 1:
        world.set(unit, Strength(steps - 1))
        world.emit(Reduced(unit_ref(world, unit), square_of(world, unit)))
        STEPS_LOST.notify(world, unit, 1)
    else:
        destroy(world, unit)


def restore(world: World, unit: Entity) -> None:
    """Give a reduced unit its step back."""
    world.set(unit, Strength(kind_of(world, unit).steps))


def destroy(world: World, unit: Entity, *, cut_off: bool = False) -> None:
    world.drop(unit, Concealed)
    world.emit(Destroyed(unit_ref(world, unit), square_of(world, unit), cut_off))
    place = place_of(world, unit)
    if not is_infantry(world, unit):
        world.spawn(Wreck(place))
    steps = world.get(unit, Strength).steps
    world.set(unit, Strength(0))
    for component in (Position, Suppressed, Rolling):
        world.drop(unit, component)
    STEPS_LOST.notify(world, unit, steps)
    UNIT_DESTROYED.notify(world, unit, place)


def suppress(world: World, unit: Entity, markers: int) -> None:
    if not markers or not world.has(unit, Position):
        return
    before = world.find(unit, Suppressed) or Suppressed(0)
    fresh = markers if clock(world).phase is Phase.SUPPLY else 0
    world.set(unit, Suppressed(before.markers + markers, before.fresh + fresh))
    world.emit(Pinned(unit_ref(world, unit), square_of(world, unit), markers))
    UNIT_SUPPRESSED.notify(world, unit)


def recover(world: World, unit: Entity, markers_left: int = 0) -> None:
    """Take Suppressed markers off a unit, down to `markers_left`."""
    before, markers_left = markers_on(world, unit), MARKERS_LEFT.apply(world, markers_left, unit)
    if markers_left:
        world.set(unit, Suppressed(markers_left))
    else:
        world.drop(unit, Suppressed)
    if markers_left < before:
        world.emit(Recovered(unit_ref(world, unit), markers_left))


def faults_of(world: World, unit: Entity) -> tuple[VehicleFault, ...]:
    return (world.find(unit, Damage) or Damage(())).faults


def set_faults(world: World, unit: Entity, faults: Iterable[VehicleFault]) -> None:
    world.set(unit, Damage(tuple(faults)))
    DAMAGE_CHANGED.notify(world, unit)


def _roll_damage(world: World, unit: Entity) -> None:
    die = world.dice.roll()
    world.emit(Damaged(unit_ref(world, unit), square_of(world, unit), die))
    faults = faults_of(world, unit)
    if die in _STUNNED_ON:
        suppress(world, unit, _STUN_MARKERS)
    elif die in faults or die not in tuple(VehicleFault):
        destroy(world, unit)
    else:
        set_faults(world, unit, (*faults, VehicleFault(die)))
