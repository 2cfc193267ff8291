"""The `move` action: going somewhere, creeping (S2) and turning (U4)."""

from collections.abc import Iterable

from game.board.places import NOWHERE, Place, has
from game.rules.action_list import ActionGroup
from game.rules.actions import Action, Verb, stock_action
from game.rules.components.units import Ambush, Concealed, Facing, Position, Rolling, VehicleFault
from game.rules.events.movement import Turned
from game.rules.hooks import FIRES_AFTER_MOVING
from game.rules.mover import Mover, Route, cost_of, tolls_of
from game.rules.plans import Plan, Preview
from game.rules.queries import clock, ids, named_place, own_place, place_of, unit_ref
from game.rules.refusals import IllegalAction, Refusal, illegal
from game.rules.snapshots import Entity
from game.rules.systems.acting import active_unit, actor, spend, units_to_act
from game.rules.systems.concealment import conceal, hideouts, reveal, why_no_hideout
from game.rules.systems.movement.obstacles import what_hinders, why_not_stop, why_unreachable
from game.rules.systems.movement.ranges import range_of
from game.rules.systems.movement.reach import Reach
from game.rules.systems.movement.solo import rolls_on_route
from game.rules.systems.movement.traffic import Traffic, mover_for, why_no_creep
from game.rules.systems.movement.walking import legs_of, walk
from game.rules.systems.movement.waypoints import route_through
from game.rules.systems.stats import has_fault
from game.rules.world import World


def list_acting_moves(world: World) -> list[ActionGroup]:
    return list_moves(world, units_to_act(world))


def list_moves(world: World, units: Iterable[Entity]) -> list[ActionGroup]:
    """Return the legal moves of some of the acting side's units."""
    traffic = Traffic(world, clock(world).side)
    room, unit_ids, ambushers = ~traffic.no_room, ids(world), world.holders(Ambush)
    moves, verb = [], Verb.MOVE
    for unit in units:
        walking, creeping = range_of(world, unit, traffic)
        moves.append(ActionGroup(stock_action(verb, unit_ids[unit]), walking & room, world.grid))
        if unit in ambushers and not world.has(unit, Rolling) and why_no_creep(world, unit) is None:
            squares = hideouts(world, unit, creeping & (room | own_place(world, unit)))
            moves.append(ActionGroup(stock_action(verb, unit_ids[unit], None, True), squares, world.grid))
    return moves


def plan_move(world: World, action: Action) -> Plan:
    unit = actor(world, action)
    return plan_move_of(world, unit, mover_for(world, unit, creeping=action.conceal), action)


def plan_move_of(world: World, unit: Entity, mover: Mover, action: Action) -> Plan:
    """Plan a move with a given mover, for actions that move in a way of their own."""
    destination = named_place(world, action.target)
    if action.face and not world.has(unit, Facing):
        raise illegal("U4", "has_no_facing", unit=unit_ref(world, unit))
    if has_fault(world, unit, VehicleFault.IMMOBILE):
        raise illegal("U3", "immobile", unit=unit_ref(world, unit))
    if action.conceal and (refusal := why_no_creep(world, unit)):
        raise IllegalAction(refusal)
    route = _route(world, action, mover, destination)
    if action.conceal and (refusal := why_no_hideout(world, unit, destination)):
        raise IllegalAction(refusal)

    def preview() -> Preview:
        rolls = rolls_on_route(world, unit, mover, route)
        return Preview(route=legs_of(world, route), cost=cost_of(route), tolls=tolls_of(route), hatch_rolls=rolls)

    return Plan(lambda: _move(world, unit, action, mover, route), preview)


def _route(world: World, action: Action, mover: Mover, destination: Place) -> Route:
    waypoints = _waypoints(world, action, mover, destination) if action.via else []
    if destination == mover.start:
        if waypoints or not (action.conceal or action.face):
            raise illegal("M2", "already_there")
        if () not in mover.openings:
            raise illegal("D1", "must_go_down")
        return ()
    reach = Reach(mover)
    if not has(reach.places & mover.stops, destination):
        raise IllegalAction(why_not_stop(mover, destination) or why_unreachable(mover, destination))
    if not waypoints:
        return reach.route_to(destination)
    waypoints.append(destination)
    route = route_through(mover, waypoints)
    if route is None:
        hindrance = what_hinders(mover, lambda lifted: route_through(lifted, waypoints) is not None)
        raise IllegalAction(hindrance or Refusal("M2", "no_route_via", points=mover.points))
    return route


def _waypoints(world: World, action: Action, mover: Mover, destination: Place) -> list[Place]:
    """Return the places of `via`, less the start and the end if it names them."""
    waypoints = [named_place(world, name) for name in action.via]
    if waypoints[-1] == destination:
        del waypoints[-1]
    return waypoints[1:] if waypoints[:1] == [mover.start] else waypoints


def _move(world: World, unit: Entity, action: Action, mover: Mover, route: Route) -> None:
    may_hide_in = NOWHERE
    if action.conceal:
        # Overwatch may end the creep on its route, and a hatch roll anywhere in reach. S2 judges by how things stood.
        candidates = Reach(mover).places if world.config.solo else mover.trodden(route)
        may_hide_in = hideouts(world, unit, candidates)
        if mover.start is None:
            world.set(unit, Concealed())
    else:
        reveal(world, unit)
    arrived, components = walk(world, unit, mover, route), world.components[unit]
    if Position not in components:
        return
    if may_hide_in and has(may_hide_in, place_of(world, unit)):
        conceal(world, unit)
    elif action.conceal:
        reveal(world, unit)
    if action.face and arrived:
        world.set(unit, Facing(action.face))
        world.emit(Turned(unit_ref(world, unit), action.face))
    if unit == active_unit(world) and FIRES_AFTER_MOVING.apply(world, False, unit):
        world.set(unit, Rolling())
    else:
        spend(world, unit)
