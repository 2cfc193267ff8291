"""Which units may act now, and marking that they have (T2, T3)."""

from collections.abc import Callable, Sequence

from game.rules.action_list import Listing
from game.rules.actions import MOVES, Action, Verb
from game.rules.components.battle import Activation, Clock
from game.rules.components.units import Aboard, Position, Rolling, Spent, Strength, Token
from game.rules.hooks import FIRES_AFTER_MOVING, UNIT_ACTED, Lister
from game.rules.queries import clock, is_unknown, own_unit, survivors, unit_ref
from game.rules.refusals import illegal
from game.rules.snapshots import Entity
from game.rules.world import BATTLE, World, derived


def active_unit(world: World) -> Entity | None:
    activation = world.components[BATTLE].get(Activation)
    return activation.unit if activation else None


def units_to_act(world: World) -> Sequence[Entity]:
    """Return the active unit or, in supply, the side's units that have yet to move. A passenger is never one."""
    battle = world.components[BATTLE]
    if Activation in battle:
        unit = battle[Activation].unit
        return () if is_unknown(world, unit) or world.has(unit, Aboard) else (unit,)
    spent, riding = world.holders(Spent), world.holders(Aboard)
    return [unit for unit in _without_orders(world) if unit not in spent and unit not in riding]


@derived(Clock, Token, Strength)
def _without_orders(world: World) -> tuple[Entity, ...]:
    units = survivors(world, clock(world).side)
    return tuple([unit for unit in units if not (_is_numbered(world, unit) or is_unknown(world, unit))])


def has_supply_move(world: World, unit: Entity) -> bool:
    """Return whether a unit had no numbered token this turn, and has not moved yet."""
    return not (_is_numbered(world, unit) or world.has(unit, Spent))


def free_to_act(world: World) -> list[Entity]:
    """Return the units on the board that may begin an action now."""
    components = world.components
    return [unit for unit in units_to_act(world) if Position in components[unit] and Rolling not in components[unit]]


def each_unit(listing: Callable[[World, Entity], Listing]) -> Lister:
    """Turn a listing of one unit's actions into a listing for all the units that are free to act."""
    return lambda world: [entry for unit in free_to_act(world) for entry in listing(world, unit)]


def actor(world: World, action: Action, *, may_be_aboard: bool = False) -> Entity:
    """Return the unit that the action names, or raise `IllegalAction` if it may not act."""
    unit, active = own_unit(world, action.unit), active_unit(world)
    components = world.components[unit]
    if active is not None and unit != active:
        raise illegal("T2", "not_active", unit=unit_ref(world, unit), active=unit_ref(world, active))
    if active is None and _is_numbered(world, unit):
        raise illegal("T3", "had_an_order", unit=unit_ref(world, unit))
    if Spent in components:
        raise illegal("T3", "already_moved", unit=unit_ref(world, unit))
    if Rolling in components and not _may_follow_a_move(world, unit, action):
        raise illegal("T2", "only_fire_at_units", unit=unit_ref(world, unit))
    if Aboard in components:
        if not may_be_aboard:
            raise illegal("M6", "aboard", unit=unit_ref(world, unit))
    elif Position not in components and action.verb not in MOVES:
        raise illegal("R5", "in_reserve", unit=unit_ref(world, unit))
    return unit


def spend(world: World, unit: Entity) -> None:
    """Mark a unit as having had its activation or its supply move."""
    world.drop(unit, Rolling)
    world.set(unit, Spent())
    UNIT_ACTED.notify(world, unit)


def _may_follow_a_move(world: World, unit: Entity, action: Action) -> bool:
    if action.verb == Verb.FIRE:
        return FIRES_AFTER_MOVING.apply(world, False, unit) and ":" not in (action.target or "")
    return action.verb in MOVES and world.get(unit, Rolling).points > 0


def _is_numbered(world: World, unit: Entity) -> bool:
    token = world.components[unit].get(Token)
    return token is not None and isinstance(token.value, int)
