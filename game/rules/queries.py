"""Small questions about the world that every system asks, and the things that an action's words name."""

from collections.abc import Mapping

from game.board.grid import Aim
from game.board.places import NOWHERE, Place, PlaceSet, just, members
from game.board.terrain import Gait
from game.content.sides import Side
from game.content.units import UnitClass, UnitType
from game.rules.components.battle import Clock, PendingRetreat, Phase, Question
from game.rules.components.units import (
    UNKNOWN,
    Aboard,
    Concealed,
    Locomotion,
    Position,
    Profile,
    Reserve,
    Strength,
    Suppressed,
    Unit,
)
from game.rules.events.event import UnitRef
from game.rules.refusals import illegal
from game.rules.registry import KEYS, STATUS_TYPES
from game.rules.snapshots import Entity
from game.rules.world import BATTLE, Components, World, derived, derived_from_unit
from game.text.names import counting_order


def clock(world: World) -> Clock:
    return world.components[BATTLE][Clock]


def is_over(world: World) -> bool:
    return world.components[BATTLE][Clock].phase is Phase.OVER


def side_to_act(world: World) -> Side | None:
    return side_to_act_in(world.components[BATTLE])


def side_to_act_in(battle: Components) -> Side | None:
    """Return the side that must decide next, given the components of the battle entity."""
    now = battle[Clock]
    if now.phase is Phase.OVER:
        return None
    if Question in battle:
        return battle[Question].side
    return now.side.enemy if PendingRetreat in battle else now.side


def id_of(world: World, unit: Entity) -> str:
    return world.components[unit][Unit].id


@derived_from_unit
def is_infantry(world: World, unit: Entity) -> bool:
    return kind_of(world, unit).unit_class is UnitClass.INFANTRY


def side_of(world: World, unit: Entity) -> Side:
    return world.components[unit][Unit].side


@derived_from_unit
def kind_of(world: World, unit: Entity) -> UnitType:
    return world.config.kind(world.components[unit][Profile].kind)


def place_of(world: World, unit: Entity) -> Place:
    return world.components[unit][Position].place


def own_place(world: World, unit: Entity) -> PlaceSet:
    """Return the set of the unit's own place, which is empty for a reserve."""
    position = world.components[unit].get(Position)
    return 1 << position.place if position else NOWHERE


def square_of(world: World, unit: Entity) -> str:
    return world.grid.name(world.components[unit][Position].place)


def markers_on(world: World, unit: Entity) -> int:
    suppressed = world.components[unit].get(Suppressed)
    return suppressed.markers if suppressed else 0


def survives(world: World, unit: Entity) -> bool:
    components = world.components[unit]
    return Position in components or Reserve in components or Aboard in components


def carrier_of(world: World, unit: Entity) -> Entity | None:
    """Return the vehicle that a unit rides in, if any."""
    aboard = world.components[unit].get(Aboard)
    return roster(world)[aboard.vehicle] if aboard else None


def passenger_of(world: World, vehicle: Entity) -> Entity | None:
    return next((unit for unit in world.holders(Aboard) if carrier_of(world, unit) == vehicle), None)


def is_hidden(world: World, unit: Entity) -> bool:
    """Return whether only its owner knows what it is."""
    return Concealed in world.components[unit] or Reserve in world.components[unit]


def is_unknown(world: World, unit: Entity) -> bool:
    """Return whether this world is a view that was not told what the unit is."""
    return world.components[unit][Profile].kind == UNKNOWN


def unit_ref(world: World, unit: Entity) -> UnitRef:
    """Return how events and refusals name the unit, which gives away nothing that is hidden."""
    return (_in_hiding if is_hidden(world, unit) else _by_name)(world, unit)


@derived_from_unit
def _by_name(world: World, unit: Entity) -> UnitRef:
    identity = world.components[unit][Unit]
    return UnitRef(identity.id, identity.side, world.components[unit][Profile].kind)


@derived_from_unit
def _in_hiding(world: World, unit: Entity) -> UnitRef:
    return _by_name(world, unit)._replace(kind=None)


@derived(Unit)
def roster(world: World) -> Mapping[str, Entity]:
    """Return every unit by its id, in id order."""
    units = {identity.id: unit for unit, identity in world.query(Unit)}
    return {unit_id: units[unit_id] for unit_id in sorted(units, key=counting_order)}


@derived(Unit)
def ids(world: World) -> Mapping[Entity, str]:
    return {unit: unit_id for unit_id, unit in roster(world).items()}


@derived(Unit, Strength)
def _survivors(world: World) -> Mapping[Side, tuple[Entity, ...]]:
    # Not by position, which changes far more often. A unit that a view cannot name has no strength there, and is alive.
    dead = {unit for unit, strength in world.query(Strength) if not strength.steps}
    return {side: tuple([unit for unit in units if unit not in dead]) for side, units in _units_by_side(world).items()}


@derived(Unit)
def _units_by_side(world: World) -> Mapping[Side, tuple[Entity, ...]]:
    return {side: tuple([unit for unit in roster(world).values() if side_of(world, unit) is side]) for side in Side}


def survivors(world: World, side: Side) -> tuple[Entity, ...]:
    """Return the side's units that are on the board or in reserve, in id order."""
    return _survivors(world)[side]


@derived(Unit)
def _ranks(world: World) -> Mapping[Entity, int]:
    return {unit: rank for rank, unit in enumerate(roster(world).values())}


def units_in(world: World, places: PlaceSet) -> list[Entity]:
    """Return the units in these places, in id order."""
    if not places:
        return []
    occupancy = world.occupancy
    units = [occupant.unit for place in members(places & occupancy.taken) for occupant in occupancy.at[place]]
    return units if len(units) < 2 else sorted(units, key=_ranks(world).__getitem__)


def names_of(world: World, places: PlaceSet) -> tuple[str, ...]:
    return tuple(map(world.grid.name, members(places)))


def named_unit(world: World, unit_id: str | None) -> Entity:
    """Return the surviving unit of that id, or raise `IllegalAction`."""
    unit = roster(world).get(unit_id or "")
    if unit is None:
        raise illegal(None, "no_such_unit", name=unit_id)
    if not survives(world, unit):
        raise illegal("U2", "destroyed", unit=unit_ref(world, unit))
    return unit


def own_unit(world: World, unit_id: str | None) -> Entity:
    """Return the acting side's unit of that id, or raise `IllegalAction`."""
    unit = named_unit(world, unit_id)
    if side_of(world, unit) is not side_to_act_in(world.components[BATTLE]):
        raise illegal("T2", "not_yours", unit=unit_ref(world, unit))
    if is_unknown(world, unit):
        raise illegal("S3", "secret_unit", unit=unit_ref(world, unit))
    return unit


def unit_on_board(world: World, unit_id: str | None) -> Entity:
    """Return the unit of that id if it is on the board, or raise `IllegalAction`."""
    unit = named_unit(world, unit_id)
    if Aboard in world.components[unit]:
        raise illegal("M6", "aboard", unit=unit_ref(world, unit))
    if Position not in world.components[unit]:
        raise illegal("R5", "in_reserve", unit=unit_ref(world, unit))
    return unit


def named_place(world: World, name: str | None) -> Place:
    """Return the place of that name, or raise `IllegalAction`."""
    place = world.grid.read(name or "")
    if not isinstance(place, int):
        raise illegal(None, "no_such_place", name=name)
    return place


def named_aim(world: World, name: str | None) -> Aim:
    """Return the square and corner of that name, or raise `IllegalAction`."""
    aim = world.grid.read(name or "")
    if not isinstance(aim, Aim):
        raise illegal(None, "no_such_corner", name=name)
    return aim


def is_heavy(world: World, unit: Entity) -> bool:
    return kind_of(world, unit).unit_class is UnitClass.HEAVY


def is_sapper(world: World, unit: Entity) -> bool:
    return world.find(unit, Locomotion) == Locomotion(Gait.BURROWING)


def may_survive_a_hit(world: World, unit: Entity) -> bool:
    """Return whether the unit has a step to spare, as far as this world knows."""
    return world.find(unit, Strength) != Strength(1)


def beside(world: World, place: Place) -> PlaceSet:
    """Return the eight squares round a place, whatever walls stand there."""
    return world.grid.within(place, 1) & ~just(place)


def neighbours(world: World, side: Side, place: Place) -> list[Entity]:
    """Return that side's units next to the place."""
    return units_in(world, beside(world, place) & world.occupancy.of[side])


def statuses_of(world: World, unit: Entity) -> tuple[str, ...]:
    """Return the keys of the unit's `@status` components."""
    return tuple(sorted([KEYS[kind] for kind in world.components[unit] if KEYS.get(kind) in STATUS_TYPES]))


def is_last_turn(world: World) -> bool:
    return clock(world).turn >= world.config.terms.turns


def has_ability(kind: UnitType, ability: type) -> bool:
    """Return whether units of that type are given that `@ability` component."""
    return KEYS[ability] in kind.abilities
