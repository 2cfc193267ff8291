"""Sharing a side's units out among the objectives.

Nothing is remembered from one decision to the next. A goal sticks because a unit that sets out for it is then nearer
to it than to the others.
"""

from math import inf
from typing import NamedTuple

from game.ai.evaluation.situation import Situation
from game.ai.evaluation.terrain import DistanceField
from game.ai.evaluation.units import UnitInfo
from game.board.places import PlaceSet, just, set_of
from game.board.terrain import Gait
from game.features.abilities.indirect.rules import Indirect
from game.rules.hooks import FilterHook
from game.rules.queries import carrier_of, own_place
from game.rules.snapshots import Entity
from game.rules.systems.objectives import controllers
from game.rules.systems.zones import deployment_squares
from game.text import say
from game.text.names import spaced

_GARRISON = 30.0
_PRIMARY_GARRISON = 45.0
_SUDDEN_DEATH_GARRISON = 130.0
_DETONATOR_GARRISON = 44.0
_MATCHING = 0.3
_DETONATOR_MATCHING = 1.6
"""It takes more than an equal party to clear the detonator, and whoever is left on it can force a draw."""
_ALREADY_OURS = 0.5
"""The share of its garrison that an objective calls for once it is taken."""
_MOVES_IN_THIS_TURN = 1.4
"""One, and a margin."""

# How many moves further or nearer a goal seems.
_CROWDING = 2.0
_SEWER_PREFERENCE = 0.7
_NO_FIELD_OF_FIRE = 1.0
_TOO_LATE = 6.0


class Goal(NamedTuple):
    """Squares for units to make for."""

    name: str
    """As a reason in the log says it."""
    squares: PlaceSet
    garrison: float
    """The strength that it calls for, before counting the enemy's. If infinite, it takes every unit that it may."""
    matching: float = _MATCHING
    """The share of the enemy's strength near it that it calls for besides."""
    only: frozenset[Entity] | None = None
    """The units that may be sent, if not all."""
    pull: float = 0.0
    """How many moves nearer it seems."""
    must_enter: bool = False
    """Whether its units must get on to its squares, and not merely near."""


class Assignment(NamedTuple):
    """A goal for one unit, and its way there."""

    goal: Goal
    field: DistanceField
    steps: float
    urgency: float = 0.0
    """The extra value of a step towards it, where every turn of delay costs points."""
    arrival: float = 0.0
    """The value of getting on to the goal's squares, for a unit that has a deed to do there."""


GOALS = FilterHook[list[Goal], [Situation]]()
"""The places that a side's units are shared among."""


def goals_of(situation: Situation) -> list[Goal]:
    """Return a goal for each objective that counts, then one for the detonator if that does, then the features'."""
    control, goals = controllers(situation.world), []
    for objective in situation.objectives:
        garrison = _PRIMARY_GARRISON if objective.primary else _GARRISON
        garrison *= _ALREADY_OURS if control[objective] is situation.side else 1
        garrison = _SUDDEN_DEATH_GARRISON if situation.sudden_death else garrison
        goals.append(Goal(say("ai.goals.objective", name=spaced(objective.name)), set_of(objective.squares), garrison))
    if situation.detonator is not None:
        goals.append(
            Goal(say("ai.goals.detonator"), just(situation.detonator), _DETONATOR_GARRISON, _DETONATOR_MATCHING)
        )
    return GOALS.apply(situation.world, goals, situation)


def assign_goals(situation: Situation) -> dict[UnitInfo, Assignment]:
    """Return a goal for each friend that can get to one. Those that can reach no objective hunt the enemy."""
    goals = goals_of(situation)
    wanted = {goal: goal.garrison for goal in goals}
    for enemy in situation.enemies:
        if ways := ways_to(situation, enemy, goals):
            nearest = min(ways, key=lambda way: way.steps).goal
            wanted[nearest] += nearest.matching * enemy.strength
    hunt = [Goal(say("ai.goals.enemy"), situation.world.occupancy.of[situation.side.enemy], _GARRISON)]
    open_to = {
        friend: ways
        for friend in situation.friends
        if (ways := ways_to(situation, friend, _open_to(friend, goals)) or ways_to(situation, friend, hunt))
    }
    sent = dict.fromkeys(goals + hunt, 0.0)

    outdoors = ~(situation.terrain.ground.sewers | situation.terrain.ground.indoors)

    def cost(friend: UnitInfo, way: Assignment) -> float:
        moves = way.steps / max(1, friend.kind.move)
        below = way.goal.squares & situation.terrain.ground.sewers and situation.weights.sewer_tricks
        at_home = bool(below) and friend.kind.gait in (Gait.AMPHIBIOUS, Gait.BURROWING)
        late = moves > situation.turns_left + _MOVES_IN_THIS_TURN
        crowding = _CROWDING * sent[way.goal] / wanted.get(way.goal, inf)
        cramped = friend.long_ranged and not way.goal.squares & outdoors
        moves += _NO_FIELD_OF_FIRE * cramped
        return moves - _SEWER_PREFERENCE * at_home + _TOO_LATE * late + crowding - way.goal.pull

    chosen = {}
    # Those with no choice go first, and then the nearest.
    for friend in sorted(open_to, key=lambda friend: (len(open_to[friend]) > 1, fewest_steps(open_to[friend]))):
        chosen[friend] = min(open_to[friend], key=lambda way: cost(friend, way))
        sent[chosen[friend].goal] += friend.strength if friend.on_foot else friend.strength / 2
    return chosen


def _open_to(unit: UnitInfo, goals: list[Goal]) -> list[Goal]:
    """Return the goals that a unit may be sent to: only those that cannot do without it, if there are any."""
    allowed = [goal for goal in goals if goal.only is None or unit.entity in goal.only]
    return [goal for goal in allowed if goal.garrison == inf] or allowed


def ways_to(situation: Situation, unit: UnitInfo, goals: list[Goal]) -> list[Assignment]:
    """Return a unit's way to each goal that it can reach. A mortar wants none underground, if there is another."""
    terrain, travel, ways = situation.terrain, situation.travel[unit], []
    carrier = carrier_of(situation.world, unit.entity)
    if carrier is not None:
        starts = own_place(situation.world, carrier)
    elif unit.place is None:
        zones = deployment_squares(situation.world, unit.entity)
        starts = zones & ~situation.world.occupancy.taken or zones
    for goal in goals:
        field = terrain.field(travel, goal.squares)
        steps = terrain.fewest_steps(travel, starts, goal.squares) if unit.place is None else field.get(unit.place, inf)
        if steps < inf:
            ways.append(Assignment(goal, field, steps))
    if unit.can(Indirect):
        return [way for way in ways if way.goal.squares & ~terrain.ground.sewers] or ways
    return ways


def fewest_steps(ways: list[Assignment]) -> float:
    return min([way.steps for way in ways])
