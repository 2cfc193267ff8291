"""Engineers: a sapper digs in those who will stay, blocks the enemy's way and clears its own side's."""

from collections.abc import Iterator

from game.ai.evaluation.analysis import Agent, Analysis
from game.ai.evaluation.situation import Situation
from game.ai.evaluation.terrain import TravelProfile
from game.ai.evaluation.units import UnitInfo
from game.ai.tactics.activation import REVISE_CHOICE, UNIT_ACTIONS
from game.ai.tactics.candidates import Candidate
from game.ai.tactics.fallback import JUDGED_VERBS
from game.board.places import NOWHERE, Place, PlaceSet, has, just, members, set_of
from game.content.sides import Side
from game.features.options.engineers.rules import CLEAR, OBSTACLES, RULE
from game.features.scenario.works.ai import STEP_VALUE, approach_work
from game.features.scenario.works.rules import BUILD, SHELTERS, works_of
from game.rules.dispatch import legal_actions
from game.rules.mover import Mover
from game.rules.queries import is_sapper
from game.rules.systems.movement.reach import Reach
from game.rules.systems.objectives import controllers
from game.rules.world import World
from game.scenario.scenario import WorkKind

_SPARED_PER_COVER = 0.25
"""The share of a unit's danger that a point of cover takes away."""
_TURNS_OF_USE = 3
_WORTH_THE_WORK = 1.0
_MOVES_AHEAD = 2
_OFF_ITS_WAY = 1
"""A square that adds more steps than this to a unit's way does not concern it."""
_LONGEST_DELAY = {WorkKind.WIRE: 1.5, WorkKind.MINES: 4.0, WorkKind.TANK_TRAP: 6.0}

JUDGED_VERBS.update((BUILD, CLEAR))


@RULE.on(UNIT_ACTIONS)
def _field_works(agent: Agent) -> Iterator[Candidate]:
    analysis, friend = agent.analysis, agent.friend
    if friend.place is None or not is_sapper(analysis.world, friend.entity):
        return
    world = agent.activated_world
    for action in (*legal_actions(world, BUILD), *legal_actions(world, CLEAR)):
        square = world.grid.place_named(action.target or "")
        if action.verb == CLEAR:
            kind = next(kind for kind in OBSTACLES if has(works_of(world, kind), square))
            good, why = -_obstacle_value(analysis, kind, square), "clears"
        elif action.variant in OBSTACLES:
            good = _obstacle_value(analysis, WorkKind(action.variant), square) * min(1, analysis.turns_left)
            why = "obstructs"
        else:
            good, why = _digging_in(analysis, square) if action.variant == WorkKind.TRENCH else 0.0, "digs_in"
        if good > _WORTH_THE_WORK:
            yield Candidate(good + agent.value[friend.at], action, f"{why}")


@RULE.on(REVISE_CHOICE)
def _go_and_clear(world: World, chosen: Candidate, agent: Agent) -> Candidate:
    def obstacles(near: PlaceSet) -> dict[Place, float]:
        found = ((kind, square) for kind in OBSTACLES for square in members(works_of(world, kind) & near))
        return {square: -_obstacle_value(agent.analysis, kind, square) for kind, square in found}

    return approach_work(agent, chosen, obstacles, "will_clear")


def _digging_in(analysis: Analysis, square: Place) -> float:
    """Return the value of a trench under a unit that is where it wants to be, and under threat there."""
    better = SHELTERS[WorkKind.TRENCH] - analysis.cover[square]
    agents = (analysis.agents[friend] for friend in analysis.standing_in(just(square)))
    danger = sum(agent.combat.danger(square) for agent in agents if agent.has_arrived)
    return better * _SPARED_PER_COVER * analysis.weights.caution * danger * min(_TURNS_OF_USE, analysis.turns_left)


def _obstacle_value(analysis: Analysis, kind: WorkKind, square: Place) -> float:
    """Return what such an obstacle there costs the enemy, less what it costs this side."""
    theirs, ours = _objectives_to_take(analysis, analysis.side.enemy), _objectives_to_take(analysis, analysis.side)
    steps = sum(_delay(analysis, enemy, theirs, kind, square) for enemy in analysis.enemies)
    for friend in analysis.friends:
        assignment = analysis.assignments.get(friend) if friend.on_foot else None
        steps -= _delay(analysis, friend, assignment.goal.squares if assignment else ours, kind, square)
    return STEP_VALUE * steps


def _objectives_to_take(situation: Situation, side: Side) -> PlaceSet:
    control = controllers(situation.world)
    return set_of(place for each in situation.objectives if control[each] is not side for place in each.squares)


def _next_goal(situation: Situation, vehicle: UnitInfo, goal: PlaceSet) -> PlaceSet:
    """Return a vehicle's goal less the objectives already in range, since it will drive on to the next."""
    return goal & ~situation.terrain.around[vehicle.at, _MOVES_AHEAD * vehicle.kind.move] or goal


def _delay(situation: Situation, unit: UnitInfo, goal: PlaceSet, kind: WorkKind, square: Place) -> float:
    """Return how many steps further from its goal a unit would be after two moves, for going round that square."""
    affected = kind is WorkKind.MINES or unit.on_foot == (kind is WorkKind.WIRE)
    points, gait = _MOVES_AHEAD * unit.kind.move, unit.kind.gait
    if not affected or unit.place is None or (distance := situation.terrain.distance[unit.at, square]) > points:
        return 0.0
    if not unit.on_foot:
        goal = _next_goal(situation, unit, goal)
    field = situation.terrain.field(TravelProfile(gait), goal)
    if not (square in field and unit.at in field) or field[square] + distance > field[unit.at] + _OFF_ITS_WAY:
        return 0.0
    others = works_of(situation.world, kind) & ~just(square)

    def nearest(closed: PlaceSet) -> float:
        reach = Reach(Mover(situation.terrain.ground, gait, unit.at, points, barred=others | closed))
        return min(field[place] for place in members(reach.places) if place in field)

    return min(_LONGEST_DELAY[kind], nearest(just(square)) - nearest(NOWHERE))
