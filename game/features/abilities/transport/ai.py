"""Transport: slow weapons ride towards far goals, and get off before the shooting starts."""

from collections.abc import Iterator
from math import inf
from random import Random

from game.ai.conscript import CONSCRIPT_SIDE_ACTIONS
from game.ai.evaluation.analysis import Agent, Analysis
from game.ai.evaluation.situation import LOSS_COSTS
from game.ai.evaluation.units import Losses, UnitInfo, strength_of
from game.ai.policy import SIDE_ACTIONS
from game.ai.reasons import SELF_EXPLANATORY
from game.ai.tactics.activation import URGENT_ACTIONS
from game.ai.tactics.candidates import Candidate, best
from game.ai.tactics.fallback import JUDGED_VERBS
from game.ai.tactics.routes import risk_on
from game.board.links import LinkKind, plain_link
from game.board.places import members
from game.features.abilities.transport.rules import (
    BOARD,
    FEATURE,
    UNLOAD,
    Transport,
    passengers_to_act,
    squares_beside,
    way_aboard,
)
from game.rules.actions import DONE, Action
from game.rules.components.battle import Phase, Question
from game.rules.components.units import Assault, Spent
from game.rules.queries import carrier_of, kind_of, passenger_of
from game.rules.systems.acting import free_to_act
from game.rules.systems.combat.approaches import Approach
from game.rules.world import BATTLE, World

_FAR = 8
"""The steps from its goal at which a ride begins to pay."""
_NEAR = 5
"""The steps from its goal at which a passenger gets off."""
_SLOW = 3
_LOST_WITH_THE_VEHICLE = 0.6
"""The share of a passenger's strength that a hit and a marker cost."""

JUDGED_VERBS.update((BOARD, UNLOAD))
SELF_EXPLANATORY.update((BOARD, UNLOAD))


def _steps_to_go(agent: Agent) -> float:
    return agent.assignment.steps if agent.assignment else 0


def _is_under_threat(vehicle: Agent) -> bool:
    return vehicle.combat.danger(vehicle.friend.at) > 0


def _lift(vehicle: Agent) -> Candidate | None:
    """Return the boarding of the slowest weapon that has far to go the vehicle's way."""
    analysis, world = vehicle.analysis, vehicle.analysis.world
    if _steps_to_go(vehicle) < _FAR or analysis.turns_to_decision < 2 or vehicle.friend.move <= _SLOW:
        return None
    lifts = []
    for friend in (analysis.by_entity[unit] for unit in free_to_act(world)):
        rider = analysis.agents[friend]
        if friend.can(Assault) or friend.kind.move > _SLOW or _steps_to_go(rider) < _FAR:
            continue
        assert vehicle.assignment is not None, "it has far to go"
        can_follow = analysis.terrain.field(analysis.travel[friend], vehicle.assignment.goal.squares).get(
            friend.at, inf
        )
        way = way_aboard(world, friend.entity, vehicle.friend.entity)
        if can_follow < inf and isinstance(way, Approach) and not risk_on(rider, way.route):
            lifts.append(Candidate(-friend.kind.move, Action(BOARD, friend.id, vehicle.friend.id), "boards"))
    return None if _is_under_threat(vehicle) else best(lifts)


def _getting_off(passenger: Agent, vehicle: UnitInfo) -> Candidate | None:
    friend, name = passenger.friend, passenger.analysis.grid.name
    return best(
        Candidate(
            passenger.value[square] - risk_on(passenger, (plain_link(LinkKind.STEP, square),)),
            Action(UNLOAD, friend.id, name(square)),
            "unloads",
        )
        for square in members(squares_beside(friend.world, friend.entity, vehicle.at))
    )


@FEATURE.on(URGENT_ACTIONS)
def _before_moving(analysis: Analysis, friend: UnitInfo) -> Candidate | None:
    """Unload a passenger whose order is up. In supply, load or unload a vehicle before it drives off."""
    world = analysis.world
    if (carrier := carrier_of(world, friend.entity)) is not None:
        return _getting_off(analysis.agents[friend], analysis.by_entity[carrier]) or Candidate(0, DONE, "waits")
    if analysis.phase is not Phase.SUPPLY or friend.place is None or not friend.can(Transport):
        return None
    vehicle, passenger = analysis.agents[friend], passenger_of(world, friend.entity)
    if passenger is None:
        return _lift(vehicle)
    if passenger in passengers_to_act(world) and _is_under_threat(vehicle):
        return _getting_off(analysis.agents[analysis.by_entity[passenger]], friend)
    return None


@FEATURE.on(SIDE_ACTIONS)
def _end_of_the_ride(analysis: Analysis) -> Iterator[Candidate]:
    """Unload, once everyone has moved, from each vehicle that has arrived, stopped or come under threat."""
    world = analysis.world
    for unit in passengers_to_act(world) if analysis.phase is Phase.SUPPLY and not world.has(BATTLE, Question) else ():
        carrier = carrier_of(world, unit)
        assert carrier is not None, "a passenger has a vehicle"
        vehicle = analysis.agents[analysis.by_entity[carrier]]
        rides_on = world.has(carrier, Spent) and _steps_to_go(vehicle) > _NEAR and analysis.turns_to_decision > 1
        if not rides_on or _is_under_threat(vehicle):
            yield from filter(None, [_getting_off(analysis.agents[analysis.by_entity[unit]], vehicle.friend)])


@FEATURE.on(CONSCRIPT_SIDE_ACTIONS)
def _end_of_a_conscripts_ride(analysis: Analysis, _: Random) -> Iterator[Candidate]:
    yield from _end_of_the_ride(analysis)


@FEATURE.on(LOSS_COSTS)
def _passenger_at_risk(world: World, losses: Losses, unit: UnitInfo) -> Losses:
    if unit.on_foot or (passenger := passenger_of(world, unit.entity)) is None:
        return losses
    extra = _LOST_WITH_THE_VEHICLE * strength_of(kind_of(world, passenger))
    return Losses(losses.hit + extra, losses.kill + extra)
