"""Bringing units into the world."""

from game.board.grid import Direction
from game.content.kinds import UnitClass
from game.rules.components.abilities import ABILITY_COMPONENTS
from game.rules.components.units import (
    Concealed,
    Facing,
    Grenades,
    Locomotion,
    Position,
    Profile,
    Stars,
    Strength,
    Suppressed,
    Token,
    Unit,
)
from game.rules.setting import Setting
from game.rules.world import World
from game.scenario.scenario import StartingUnit

IDENTITY = frozenset({Profile, Locomotion, Strength, Stars, Grenades, Facing, *ABILITY_COMPONENTS.values()})
"""The components that say what a unit is, and so are secret while it is hidden."""


def identity(setting: Setting, kind_name: str, *, stars: int | None = None, grenades: int = 0) -> list[object]:
    kind = setting.kind(kind_name)
    components: list[object] = [Profile(kind.name), Locomotion(kind.gait), Strength(kind.steps)]
    components += [ABILITY_COMPONENTS[ability]() for ability in kind.abilities if ability in ABILITY_COMPONENTS]
    if count := kind.stars if stars is None else stars:
        components.append(Stars(count))
    if grenades:
        components.append(Grenades(grenades))
    if kind.unit_class is UnitClass.HEAVY:
        components.append(Facing(Direction.NORTH))
    return components


def place_starting_unit(world: World, unit: StartingUnit) -> None:
    entity = world.spawn(
        Unit(unit.id, unit.side), *identity(world.setting, unit.kind, stars=unit.stars, grenades=unit.grenades)
    )
    world.set(entity, Position(unit.place))
    if unit.reduced:
        world.set(entity, Strength(1))
    if world.has(entity, Facing):
        world.set(entity, Facing(unit.face))
    if unit.order is not None:
        world.set(entity, Token(unit.order))
    if unit.concealed:
        world.set(entity, Concealed())
    if unit.suppressed:
        world.set(entity, Suppressed(unit.suppressed))
