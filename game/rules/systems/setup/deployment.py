"""Rolling for the initiative (R2), choosing zones and deploying (R4, R5)."""

from collections.abc import Iterator
from dataclasses import replace

from game.board.grid import Direction
from game.board.places import Place, PlaceSet, has, set_of, union
from game.content.sides import Side
from game.rules.action_list import ActionGroup
from game.rules.actions import DONE, Action, Verb, stock_action
from game.rules.components.battle import Initiative, Phase, Zones
from game.rules.components.units import Ambush, Concealed, Facing, Position, Reserve
from game.rules.events.flow import Deployed, InitiativeRolled, ZoneChosen
from game.rules.hooks import DEPLOYS_CONCEALED, WHY_NOT_DEPLOY
from game.rules.plans import Plan
from game.rules.queries import clock, ids, named_place, own_unit, survivors, unit_ref
from game.rules.refusals import IllegalAction, Refusal, illegal
from game.rules.snapshots import Entity
from game.rules.systems.cards import deal
from game.rules.systems.concealment import hideouts, why_no_hideout
from game.rules.systems.movement.obstacles import why_not_stop
from game.rules.systems.movement.traffic import mover_for
from game.rules.systems.movement.walking import heading
from game.rules.systems.turn import begin_phase, begin_turn, initiative
from game.rules.systems.zones import deployment_squares, zones_of
from game.rules.world import BATTLE, HEADQUARTERS, World


def list_zones(world: World) -> list[Action]:
    return [Action(Verb.ZONE, target=zone.name) for zone in world.board.main_zones] if must_choose_zone(world) else []


def list_deployments(world: World) -> Iterator[ActionGroup]:
    room = {} if must_choose_zone(world) else dict(_room_for_each(world))
    ambushers, unit_ids = {unit for unit in room if may_deploy_concealed(world, unit)}, ids(world)
    hidden = hideouts(world, min(ambushers), union(room.values())) if ambushers else 0
    for unit, squares in room.items():
        yield ActionGroup(stock_action(Verb.DEPLOY, unit_ids[unit]), squares, world.grid)
        if unit in ambushers:
            yield ActionGroup(stock_action(Verb.DEPLOY, unit_ids[unit], None, True), squares & hidden, world.grid)


def list_end_of_deployment(world: World) -> list[Action]:
    return [] if must_choose_zone(world) or any(_room_for_each(world)) else [DONE]


def plan_zone(world: World, action: Action) -> Plan:
    names = [zone.name for zone in world.board.main_zones]
    if not must_choose_zone(world):
        raise illegal("R4", "zones_settled")
    if action.target not in names:
        raise illegal("R4", "no_such_zone", name=action.target, zones=", ".join(names))

    def carry_out() -> None:
        chooser = clock(world).side
        for side, name in zip(
            (chooser, chooser.enemy), sorted(names, key=lambda name: name != action.target), strict=False
        ):
            world.set(HEADQUARTERS[side], replace(world.get(HEADQUARTERS[side], Zones), main=name))
            world.emit(ZoneChosen(side, name))

    return Plan(carry_out)


def plan_deployment(world: World, action: Action) -> Plan:
    if must_choose_zone(world):
        raise illegal("R4", "choose_a_zone")
    unit, square = own_unit(world, action.unit), named_place(world, action.target)
    if refusal := _why_not_there(world, unit, square) or _why_not_so(world, unit, square, action):
        raise IllegalAction(refusal)

    def carry_out() -> None:
        face = (action.face or _towards_the_middle(world, square)) if world.has(unit, Facing) else None
        if face:
            world.set(unit, Facing(face))
        if action.conceal:
            world.set(unit, Concealed())
        world.drop(unit, Reserve)
        world.set(unit, Position(square))
        world.emit(Deployed(unit_ref(world, unit), world.grid.name(square), face))

    return Plan(carry_out)


def plan_end_of_deployment(world: World, _: Action) -> Plan:
    if must_choose_zone(world):
        raise illegal("R4", "choose_a_zone")
    if waiting := list(_room_for_each(world)):
        raise illegal("R5", "still_to_deploy", count=len(waiting))
    side = clock(world).side
    if side is _first_to_deploy(world):
        return Plan(lambda: begin_phase(world, Phase.DEPLOY, side.enemy))
    return Plan(lambda: begin_battle(world))


def begin_deployment(world: World) -> None:
    begin_phase(world, Phase.DEPLOY, _first_to_deploy(world))


def begin_battle(world: World) -> None:
    deal(world)
    begin_turn(world)


def _first_to_deploy(world: World) -> Side:
    return world.config.terms.sets_up_first or initiative(world)


def must_choose_zone(world: World) -> bool:
    """Return whether the side that is deploying has yet to choose its zone."""
    return world.get(HEADQUARTERS[clock(world).side], Zones).main is None


def may_deploy_concealed(world: World, unit: Entity) -> bool:
    return DEPLOYS_CONCEALED.apply(world, world.has(unit, Ambush), unit)


def _room_for_each(world: World) -> Iterator[tuple[Entity, PlaceSet]]:
    """Yield the units that can still deploy, and where."""
    reserves, empty = world.holders(Reserve), ~world.occupancy.taken
    waiting = [unit for unit in survivors(world, clock(world).side) if unit in reserves]
    return ((unit, room) for unit in waiting if (room := deployment_squares(world, unit) & empty))


def _why_not_there(world: World, unit: Entity, square: Place) -> Refusal | None:
    if not world.has(unit, Reserve):
        return Refusal("R4", "already_deployed", unit=unit_ref(world, unit))
    if has(deployment_squares(world, unit) & ~world.occupancy.taken, square):
        return None
    if not has(set_of(place for zone in zones_of(world, clock(world).side) for place in zone.squares), square):
        return Refusal("R4", "outside_zone", square=world.grid.name(square))
    closed = WHY_NOT_DEPLOY.apply(world, None, unit, square)
    return closed or why_not_stop(mover_for(world, unit), square) or Refusal("R4", "no_vehicles_here")


def _why_not_so(world: World, unit: Entity, square: Place, action: Action) -> Refusal | None:
    if action.face and not world.has(unit, Facing):
        return Refusal("U4", "has_no_facing", unit=unit_ref(world, unit))
    if action.conceal and not may_deploy_concealed(world, unit):
        return Refusal("S2", "cannot_creep", unit=unit_ref(world, unit))
    return why_no_hideout(world, unit, square) if action.conceal else None


def _towards_the_middle(world: World, square: Place) -> Direction:
    column, row = world.grid.cell(square)
    across, down = world.grid.width // 2 - column, world.grid.height // 2 - row
    return heading(across, 0) if abs(across) >= abs(down) else heading(0, down)


def settle_initiative(world: World) -> None:
    winner = world.config.terms.initiative
    while winner is None:
        soviet, german = world.dice.roll(), world.dice.roll()
        winner = None if soviet == german else Side.SOVIET if soviet > german else Side.GERMAN
        world.emit(InitiativeRolled(soviet, german, winner))
    world.set(BATTLE, Initiative(winner))
