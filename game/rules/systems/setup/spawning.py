"""Bringing units into the world."""

from collections.abc import Iterable
from itertools import count

from game.board.grid import Direction
from game.content.sides import Side
from game.content.units import GAITS, UnitClass
from game.rules.components.units import (
    Concealed,
    Decoy,
    Facing,
    Grenades,
    Locomotion,
    Position,
    Profile,
    Reserve,
    Stars,
    Strength,
    Suppressed,
    Token,
    Unit,
)
from game.rules.config import BattleConfig
from game.rules.hooks import UNIT_SPAWNED
from game.rules.queries import roster
from game.rules.registry import ABILITY_TYPES, STATUS_TYPES, UNLESS_HIDDEN, VISIBILITY
from game.rules.snapshots import Entity
from game.rules.world import World
from game.scenario.scenario import Squad, StartingUnit


def unit_components(
    config: BattleConfig, kind_name: str, *, stars: int | None = None, grenades: int = 0
) -> list[object]:
    """Return the components that make a unit one of that type."""
    kind = config.kind(kind_name)
    components: list[object] = [Profile(kind.name), Locomotion(kind.gait), Strength(kind.steps)]
    components += [ABILITY_TYPES[name]() for name in kind.abilities if name not in GAITS]
    if rank := kind.stars if stars is None else stars:
        components.append(Stars(rank))
    if grenades:
        components.append(Grenades(grenades))
    if kind.unit_class is UnitClass.HEAVY:
        components.append(Facing(Direction.NORTH))
    return components


def forget_identity(world: World, unit: Entity) -> None:
    """Remove the components that say what the unit is: those that are secret while it is hidden."""
    for kind in [kind for kind in world.components[unit] if VISIBILITY.get(kind) is UNLESS_HIDDEN]:
        world.drop(unit, kind)


def place_starting_unit(world: World, unit: StartingUnit) -> None:
    entity = world.spawn(
        Unit(unit.id, unit.side), *unit_components(world.config, unit.kind, stars=unit.stars, grenades=unit.grenades)
    )
    world.set(entity, Position(unit.place))
    if unit.reduced:
        world.set(entity, Strength(1))
    if world.has(entity, Facing):
        world.set(entity, Facing(unit.face))
    if unit.order is not None:
        world.set(entity, Token(unit.order))
    if unit.concealed or world.has(entity, Decoy):
        world.set(entity, Concealed())
    if unit.suppressed:
        world.set(entity, Suppressed(unit.suppressed))
    for name in unit.marks:
        world.set(entity, STATUS_TYPES[name]())


def spawn_reserves(world: World, squads: Iterable[Squad]) -> list[Entity]:
    """Spawn squads as reserves, each with its side's next free id."""
    taken, units = set(roster(world)), []
    for squad in squads:
        unit_id = next(name for number in count(1) if (name := f"{squad.side[0]}{number}") not in taken)
        taken.add(unit_id)
        what = unit_components(world.config, squad.kind, stars=squad.stars, grenades=squad.grenades)
        statuses = (STATUS_TYPES[name]() for name in squad.marks)
        units.append(world.spawn(Unit(unit_id, squad.side), Reserve(), *what, *statuses))
        UNIT_SPAWNED.notify(world, units[-1], squad)
    return units


def spawn_army(world: World, side: Side, squads: Iterable[Squad]) -> list[Entity]:
    """Spawn a side's squads as reserves. Ids are dealt at random, so that they say nothing of kinds."""
    return spawn_reserves(world, world.dice.shuffled(squads, f"{side} ids"))
