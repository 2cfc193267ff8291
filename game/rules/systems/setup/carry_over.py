"""What one part of a campaign hands on to the next (R7)."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count

from game.content.library import Library
from game.content.sides import Side
from game.content.units import UnitType
from game.rules.components.battle import Zones
from game.rules.components.script import Withdrawn
from game.rules.components.units import Damage, Grenades, Reserve, Stars, Strength, Unit, VehicleFault
from game.rules.queries import id_of, kind_of, roster, side_of, statuses_of, survives
from game.rules.registry import NOBODY, STATUS_TYPES, component
from game.rules.snapshots import Entity
from game.rules.systems.damage import set_faults
from game.rules.systems.flags import flags_of
from game.rules.systems.objectives import controllers
from game.rules.systems.setup.spawning import place_starting_unit, unit_components
from game.rules.world import HEADQUARTERS, World
from game.scenario.scenario import StartingUnit
from game.text.names import counting_order

NUMBERED_ID = re.compile(r"[sg][0-9]+")
"""An id that the game deals out, as opposed to a name."""
LASTING_STATUSES = ("expert", "starving", "second_rate", "unreliable", "tank_ace", "command_tank")


@dataclass(frozen=True)
class Survivor:
    """A unit as it came out of the part before."""

    id: str
    kind: str
    steps: int
    stars: int = 0
    grenades: int = 0
    marks: tuple[str, ...] = ()
    faults: tuple[VehicleFault, ...] = ()


@component("left_as", visible=NOBODY)
class LeftAs:
    """What a unit was as it left the board, which its other components no longer say."""

    survivor: Survivor


@dataclass(frozen=True)
class SideCarryOver:
    """What a side brings from the part before."""

    points: int = 0
    main_zone: str | None = None
    objectives: tuple[str, ...] = ()
    survivors: tuple[Survivor, ...] = ()
    fallen: tuple[str, ...] = ()
    """Its named units that have been lost, and so stay away from a map that places them."""


@dataclass(frozen=True)
class CarryOver:
    """What both sides bring from the part before."""

    soviet: SideCarryOver = field(default_factory=SideCarryOver)
    german: SideCarryOver = field(default_factory=SideCarryOver)
    kinds: tuple[UnitType, ...] = ()
    """The types of unit that only earlier maps have. It is all of them, so as not to tell who survived."""
    flags: tuple[str, ...] = ()

    def of(self, side: Side) -> SideCarryOver:
        return self.soviet if side is Side.SOVIET else self.german

    def added_to(self, library: Library) -> Library:
        """Return the library, with any type of unit that survivors may need and that it lacks."""
        lacking = {kind.name: kind for kind in self.kinds if kind.name not in library.kinds}
        return replace(library, kinds=library.kinds | lacking) if lacking else library


def goes_on(world: World, unit: Entity) -> bool:
    """Return whether a unit will join the next part: it is still in the battle, or it left by an exit."""
    gone = world.find(unit, Withdrawn)
    return world.config.terms.carry_survivors and (gone.by_exit if gone else survives(world, unit))


def carry_over_from(world: World, earlier: CarryOver, shipped: Library) -> CarryOver:
    """Return what a finished part hands on. `earlier` is what it was handed itself."""
    carries = world.config.terms.carry_survivors

    def brought_by(side: Side) -> SideCarryOver:
        held = [objective for objective, controller in controllers(world).items() if controller is side]
        units = {name: unit for name, unit in roster(world).items() if carries and side_of(world, unit) is side}
        lost = (name for name, unit in units.items() if not goes_on(world, unit) and not NUMBERED_ID.fullmatch(name))
        return SideCarryOver(
            sum(objective.bonus for objective in held),
            world.get(HEADQUARTERS[side], Zones).main,
            tuple(objective.name for objective in held),
            tuple(_survivor(world, unit) for unit in units.values() if goes_on(world, unit)),
            (*earlier.of(side).fallen, *lost) if carries else (),
        )

    kinds = tuple(kind for name, kind in world.config.library.kinds.items() if carries and name not in shipped.kinds)
    return CarryOver(brought_by(Side.SOVIET), brought_by(Side.GERMAN), kinds, tuple(sorted(flags_of(world))))


def remember_leaver(world: World, unit: Entity) -> None:
    """Note what a unit is before it leaves the board, if the next part may want it."""
    if world.config.terms.carry_survivors:
        world.set(unit, LeftAs(_survivor(world, unit)))


def _survivor(world: World, unit: Entity) -> Survivor:
    if left := world.find(unit, LeftAs):
        return left.survivor
    stars, grenades, damage = world.find(unit, Stars), world.find(unit, Grenades), world.find(unit, Damage)
    return Survivor(
        id_of(world, unit),
        kind_of(world, unit).name,
        (world.find(unit, Strength) or Strength(1)).steps,
        stars.count if stars else 0,
        grenades.count if grenades else 0,
        tuple(mark for mark in statuses_of(world, unit) if mark in LASTING_STATUSES),
        damage.faults if damage else (),
    )


def spawn_starting_units(world: World, placed: Iterable[StartingUnit], legacy: CarryOver) -> None:
    """Spawn the map's own units, and the survivors: where the map places one by name, or else as reserves."""
    waiting = {survivor.id: (side, survivor) for side in Side for survivor in legacy.of(side).survivors}
    placed = sorted(placed, key=lambda unit: counting_order(unit.id))
    spare_ids = {side: _spare_ids(side, {*waiting, *(unit.id for unit in placed)}) for side in Side}
    for unit in placed:
        if unit.id in legacy.of(unit.side).fallen:
            continue
        side, survivor = waiting.get(unit.id, (None, None))
        if survivor is None:
            place_starting_unit(world, unit)
        elif side is unit.side and survivor.kind == unit.kind and not NUMBERED_ID.fullmatch(unit.id):
            del waiting[unit.id]
            place_starting_unit(world, replace(unit, stars=survivor.stars, grenades=survivor.grenades))
            _restore_state(world, roster(world)[unit.id], survivor)
        else:
            place_starting_unit(world, replace(unit, id=next(spare_ids[unit.side])))
    for side, survivor in waiting.values():
        parts = unit_components(world.config, survivor.kind, stars=survivor.stars, grenades=survivor.grenades)
        _restore_state(world, world.spawn(Unit(survivor.id, side), Reserve(), *parts), survivor)


def _spare_ids(side: Side, taken: set[str]) -> Iterator[str]:
    return (name for number in count(1) if (name := f"{side[0]}{number}") not in taken)


def _restore_state(world: World, unit: Entity, survivor: Survivor) -> None:
    world.set(unit, Strength(min(survivor.steps, kind_of(world, unit).steps)))
    for mark in survivor.marks:
        world.set(unit, STATUS_TYPES[mark]())
    if survivor.faults:
        set_faults(world, unit, survivor.faults)
