"""Holding and controlling objectives (V1)."""

from game.board.board import Objective
from game.board.places import PlaceSet, members, set_of, union
from game.content.sides import Side
from game.rules.components.board import Control
from game.rules.events.flow import ControlChanged
from game.rules.hooks import CONTROL_CHANGED, CONTROLLER, HOLDERS, OBJECTIVE_TAKEN
from game.rules.snapshots import Entity
from game.rules.world import World


def controllers(world: World) -> dict[Objective, Side | None]:
    return {world.board.objectives[control.objective]: control.side for _, control in world.query(Control)}


def primary_controller(world: World) -> Side | None:
    return next((side for objective, side in controllers(world).items() if objective.primary), None)


def controller_if_settled(world: World, objective: Objective, current: Side | None) -> Side | None:
    """Return who would control an objective if the turn ended now."""
    occupancy = world.occupancy
    holders = HOLDERS.apply(world, occupancy.steady_infantry)
    on_it, holding = (
        [side for side, own in occupancy.of.items() if own & holders & area]
        for area in (objective_squares(world, objective), holding_area(world, objective))
    )
    return controller_given(world, objective, current, on_it, holding)


def objective_squares(world: World, objective: Objective) -> PlaceSet:
    """Return an objective's squares as they now are: one upstairs falls with its house (E6)."""
    return world.ground.grounded(set_of(objective.squares))


def holding_area(world: World, objective: Objective) -> PlaceSet:
    """Return the places from which infantry holds an objective: its squares, and those next to them."""
    squares = objective_squares(world, objective)
    return squares | union(world.ground.links.zone[square] for square in members(squares))


def controller_given(
    world: World, objective: Objective, current: Side | None, on_it: list[Side], holding: list[Side]
) -> Side | None:
    """Return who controls an objective, given the sides with steady infantry on it and in its holding area."""
    claimants = on_it if len(on_it) == 1 else holding
    controller = current if not claimants else claimants[0] if len(claimants) == 1 else None
    return CONTROLLER.apply(world, controller, objective)


def settle_control(world: World) -> None:
    for entity, control in world.query(Control):
        objective = world.board.objectives[control.objective]
        give_control(world, entity, controller_if_settled(world, objective, control.side))


def give_control(world: World, objective: Entity, side: Side | None) -> None:
    control = world.get(objective, Control)
    if side is not control.side:
        world.set(objective, Control(control.objective, side))
        world.emit(ControlChanged(world.board.objectives[control.objective].name, side))
        CONTROL_CHANGED.notify(world, world.board.objectives[control.objective], side)
        if side:
            OBJECTIVE_TAKEN.notify(world, side)
