"""Sharing a side's units out among the objectives.

Nothing is remembered from one decision to the next. A goal sticks because a unit that sets out for it is then nearer
to it than to the others.
"""

from math import inf
from typing import NamedTuple

from game.ai.judgement.situation import Situation
from game.ai.judgement.survey import Field
from game.ai.judgement.troops import Trooper
from game.board.places import PlaceSet, just, members, set_of
from game.board.terrain import Gait
from game.content.kinds import Ability
from game.rules.systems.objectives import controllers
from game.rules.systems.zones import deployment_squares
from game.text import say
from game.text.names import spaced

_GARRISON = 30.0
_PRIMARY_GARRISON = 45.0
_ALL_IN_GARRISON = 130.0
_DETONATOR_GARRISON = 44.0
_MATCHING = 0.3
_MATCHING_AT_THE_DETONATOR = 0.7
_ALREADY_OURS = 0.5
"""The share of its garrison that an objective calls for once it is taken."""
_MOVES_IN_THIS_TURN = 1.4
"""One, and a margin."""

# How many moves further or nearer a goal seems.
_CROWDING = 2.0
_IN_ITS_ELEMENT = 0.7
_TOO_LATE = 6.0


class Goal(NamedTuple):
    name: str
    """In words."""
    squares: PlaceSet
    garrison: float
    """The strength that it calls for, before counting the enemy's."""
    matching: float = _MATCHING
    """The share of the enemy's strength near it that it calls for besides."""


class Posting(NamedTuple):
    goal: Goal
    field: Field
    steps: float
    urgency: float = 0.0
    """What a step towards it is worth beyond the usual, where every turn of delay costs points."""


def goals_of(situation: Situation) -> list[Goal]:
    control, goals = controllers(situation.world), []
    for objective in situation.objectives:
        garrison = _PRIMARY_GARRISON if objective.primary else _GARRISON
        garrison *= _ALREADY_OURS if control[objective] is situation.side else 1
        name = say("ai.goals.objective", name=spaced(objective.name))
        goals.append(Goal(name, set_of(objective.squares), _ALL_IN_GARRISON if situation.sudden_death else garrison))
    if situation.detonator is not None:
        name = say("ai.goals.detonator")
        goals.append(Goal(name, just(situation.detonator), _DETONATOR_GARRISON, _MATCHING_AT_THE_DETONATOR))
    return goals


def postings(situation: Situation) -> dict[Trooper, Posting]:
    """A goal for each friend that can get to one. Those that can reach no objective hunt the enemy."""
    goals = goals_of(situation)
    wanted = {goal: goal.garrison for goal in goals}
    for enemy in situation.enemies:
        if choices := ways_to(situation, enemy, goals):
            nearest = min(choices, key=lambda posting: posting.steps).goal
            wanted[nearest] += nearest.matching * enemy.strength
    hunt = [Goal(say("ai.goals.enemy"), situation.world.occupancy.of[situation.side.enemy], _GARRISON)]
    open_to = {
        friend: choices
        for friend in situation.friends
        if (choices := ways_to(situation, friend, goals) or ways_to(situation, friend, hunt))
    }
    sent = dict.fromkeys(goals + hunt, 0.0)

    def reluctance(friend: Trooper, posting: Posting) -> float:
        moves = posting.steps / max(1, friend.kind.move)
        below = posting.goal.squares & situation.survey.ground.sewers and situation.doctrine.sewer_tricks
        at_home = bool(below) and friend.kind.gait in (Gait.AMPHIBIOUS, Gait.BURROWING)
        late = moves > situation.turns_after + _MOVES_IN_THIS_TURN
        crowd = sent[posting.goal]
        return moves - _IN_ITS_ELEMENT * at_home + _TOO_LATE * late + _CROWDING * crowd / wanted.get(posting.goal, inf)

    chosen = {}
    # Those with no choice go first, and then the nearest.
    for friend in sorted(open_to, key=lambda friend: (len(open_to[friend]) > 1, _nearest(open_to[friend]))):
        chosen[friend] = posting = min(open_to[friend], key=lambda posting: reluctance(friend, posting))
        sent[posting.goal] += friend.strength if friend.on_foot else friend.strength / 2
    return chosen


def ways_to(situation: Situation, trooper: Trooper, goals: list[Goal]) -> list[Posting]:
    """How far it is from each goal that it can reach. A mortar wants none that is underground, if there is another."""
    travel, found = situation.travel(trooper), []
    for goal in goals:
        field = situation.survey.field(travel, goal.squares)
        steps = _from_reserve(situation, trooper, field) if trooper.place is None else field.get(trooper.place, inf)
        if steps < inf:
            found.append(Posting(goal, field, steps))
    if trooper.can(Ability.INDIRECT):
        return [posting for posting in found if posting.goal.squares & ~situation.survey.ground.sewers] or found
    return found


def _nearest(choices: list[Posting]) -> float:
    return min([posting.steps for posting in choices])


def _from_reserve(situation: Situation, trooper: Trooper, field: Field) -> float:
    world = situation.world
    squares = deployment_squares(world, trooper.entity)
    room = squares & ~world.occupancy.taken or squares
    return min((field.get(square, inf) for square in members(room)), default=inf)
