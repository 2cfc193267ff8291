"""A unit's figures as they stand: move, combat values and defence (U1-U5, B2, B3)."""

from game.board.grid import Direction
from game.board.places import Place
from game.board.terrain import TERRAIN
from game.content.units import UnitClass
from game.rules.checks import Modifier, total
from game.rules.components.units import Boosts, Damage, Facing, Rolling, Stat, Strength, VehicleFault
from game.rules.feature import CORE, Order
from game.rules.hooks import COVER, MODIFIERS, modifiers_to
from game.rules.queries import is_infantry, kind_of, markers_on, place_of
from game.rules.snapshots import Entity
from game.rules.world import World, derived_from_unit

PER_MARKER = -2
REDUCED_COMBAT = Modifier("reduced", -1)
REDUCED_DEFENCE = Modifier("reduced", 1)
ARCS = ("front", "side", "rear")


@derived_from_unit
def is_reduced(world: World, unit: Entity) -> bool:
    return kind_of(world, unit).steps > 1 and world.get(unit, Strength).steps == 1


def has_fault(world: World, unit: Entity, fault: VehicleFault) -> bool:
    damage = world.components[unit].get(Damage)
    return damage is not None and fault in damage.faults


def move_points(world: World, unit: Entity) -> int:
    if has_fault(world, unit, VehicleFault.IMMOBILE):
        return 0
    if rolling := world.find(unit, Rolling):
        return rolling.points
    return max(0, kind_of(world, unit).move + total(modifiers_to(world, unit, Stat.MOVE)))


def combat_value(world: World, unit: Entity, against: UnitClass) -> list[Modifier]:
    """Return the combat value and what lowers it, or nothing if the unit cannot attack that class."""
    value = kind_of(world, unit).values.against(against)
    if value is None or (against is not UnitClass.INFANTRY and has_fault(world, unit, VehicleFault.GUN_LOST)):
        return []
    parts = [Modifier("combat_value", value)]
    if is_reduced(world, unit):
        parts.append(REDUCED_COMBAT)
    if has_fault(world, unit, VehicleFault.SHAKEN):
        parts.append(Modifier("damaged", -1))
    return parts + modifiers_to(world, unit, Stat.COMBAT)


def own_defence(world: World, unit: Entity, attacker_at: Place | None) -> list[Modifier]:
    """Return a unit's defence without terrain. An attack from nowhere, such as a blast, strikes the rear."""
    kind = kind_of(world, unit)
    if facing := world.find(unit, Facing):
        offset = None if attacker_at is None else world.grid.offset(place_of(world, unit), attacker_at)
        arc = "rear" if offset is None else _arc(facing.direction, *offset)
        parts = [Modifier(f"{arc}_armour", kind.defence[ARCS.index(arc)])]
    else:
        parts = [Modifier("defence", kind.defence[0])]
    if is_reduced(world, unit):
        parts.append(REDUCED_DEFENCE)
    return parts + modifiers_to(world, unit, Stat.DEFENCE)


def terrain_defence(world: World, unit: Entity, attacker_at: Place | None) -> list[Modifier]:
    return cover_at(world, place_of(world, unit), attacker_at) if is_infantry(world, unit) else []


def cover_at(world: World, place: Place, attacker_at: Place | None = None) -> list[Modifier]:
    """Return the terrain defence of infantry standing on `place`."""
    ground = world.ground
    terrain = ground.terrain_at(place)
    bonus = 0 if attacker_at is not None and ground.same_room(place, attacker_at) else TERRAIN[terrain].defence
    return COVER.apply(world, [Modifier("terrain", bonus, terrain)] if bonus else [], place)


def is_ahead(facing: Direction, across: int, down: int) -> bool:
    """Return whether an offset is within 45° of a direction."""
    return _arc(facing, across, down) == "front"


def _arc(facing: Direction, across: int, down: int) -> str:
    east, south = facing.offset
    ahead, aside = across * east + down * south, abs(across * south - down * east)
    return "front" if aside <= ahead else "rear" if aside < -ahead else "side"


@CORE.on(MODIFIERS)
def _suppression(world: World, unit: Entity, stat: Stat) -> list[Modifier]:
    markers = markers_on(world, unit)
    return [Modifier("suppressed", PER_MARKER * markers)] if markers and stat not in (Stat.DEFENCE, Stat.COMBAT) else []


@CORE.on(MODIFIERS, Order.ABILITY + 1)
def _boosts(world: World, unit: Entity, stat: Stat) -> list[Modifier]:
    held = world.find(unit, Boosts)
    return [Modifier("card", each.amount, card=each.card) for each in held.boosts if each.stat is stat] if held else []
