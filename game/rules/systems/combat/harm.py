"""Hits, Suppressed markers and destruction (U2, U3, U5)."""

from collections.abc import Iterable

from game.content.kinds import UnitClass
from game.rules.components.battle import Phase
from game.rules.components.features import Wreck
from game.rules.components.units import Concealed, Damage, Position, Rolling, Strength, Suppressed, VehicleFault
from game.rules.events.combat import Damaged, Destroyed, Pinned, Recovered, Reduced
from game.rules.hooks import DAMAGE_CHANGED, HIT_LANDS, MARKERS_LEFT, STEPS_LOST, UNIT_SUPPRESSED
from game.rules.lookup import clock, is_infantry, kind_of, markers_on, place_of, square_of, who
from game.rules.snapshots import Entity
from game.rules.world import World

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
    if not HIT_LANDS.amend(world, True, unit):
        return
    if kind_of(world, unit).unit_class is UnitClass.HEAVY:
        _roll_damage(world, unit)
    else:
        lose_step(world, unit)


def lose_step(world: World, unit: Entity) -> None:
    steps = world.get(unit, Strength).steps
    if steps > 1:
        world.set(unit, Strength(steps - 1))
        world.tell(Reduced(who(world, unit), square_of(world, unit)))
        STEPS_LOST.reached(world, unit, 1)
    else:
        destroy(world, unit)


def destroy(world: World, unit: Entity, *, cut_off: bool = False) -> None:
    world.drop(unit, Concealed)
    world.tell(Destroyed(who(world, unit), square_of(world, unit), cut_off))
    if not is_infantry(world, unit):
        world.spawn(Wreck(place_of(world, unit)))
    steps = world.get(unit, Strength).steps
    world.set(unit, Strength(0))
    for component in (Position, Suppressed, Rolling):
        world.drop(unit, component)
    STEPS_LOST.reached(world, unit, steps)


def suppress(world: World, unit: Entity, markers: int) -> None:
    if not markers or not world.has(unit, Position):
        return
    before = world.find(unit, Suppressed) or Suppressed(0)
    fresh = markers if clock(world).phase is Phase.SUPPLY else 0
    world.set(unit, Suppressed(before.markers + markers, before.fresh + fresh))
    world.tell(Pinned(who(world, unit), square_of(world, unit), markers))
    UNIT_SUPPRESSED.reached(world, unit)


def recover(world: World, unit: Entity, markers_left: int = 0) -> None:
    """Take Suppressed markers off a unit, down to `markers_left`."""
    before, markers_left = markers_on(world, unit), MARKERS_LEFT.amend(world, markers_left, unit)
    if markers_left:
        world.set(unit, Suppressed(markers_left))
    else:
        world.drop(unit, Suppressed)
    if markers_left < before:
        world.tell(Recovered(who(world, unit), markers_left))


def faults_of(world: World, unit: Entity) -> tuple[VehicleFault, ...]:
    return (world.find(unit, Damage) or Damage(())).faults


def set_faults(world: World, unit: Entity, faults: Iterable[VehicleFault]) -> None:
    world.set(unit, Damage(tuple(faults)))
    DAMAGE_CHANGED.reached(world, unit)


def _roll_damage(world: World, unit: Entity) -> None:
    die = world.dice.roll()
    world.tell(Damaged(who(world, unit), square_of(world, unit), die))
    faults = faults_of(world, unit)
    if die in _STUNNED_ON:
        suppress(world, unit, _STUN_MARKERS)
    elif die in faults or die not in tuple(VehicleFault):
        destroy(world, unit)
    else:
        set_faults(world, unit, (*faults, VehicleFault(die)))
