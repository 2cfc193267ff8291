"""Field works: keeping off mines, placing the works that the map gives, and getting a sapper to a job."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from math import ceil, inf

from game.ai.conscript import CONSCRIPT_SIDE_ACTIONS
from game.ai.evaluation.analysis import HAZARDS, Agent, Analysis
from game.ai.evaluation.situation import TRAVEL_PROFILE
from game.ai.evaluation.terrain import TravelProfile
from game.ai.evaluation.units import UnitInfo
from game.ai.policy import SIDE_ACTIONS
from game.ai.tactics.candidates import Candidate, best_of
from game.ai.tactics.fallback import JUDGED_VERBS
from game.ai.tactics.moves import mover_of
from game.ai.tactics.routes import risk_on
from game.board.places import Place, PlaceSet, has, members, set_of, union
from game.board.terrain import Gait
from game.features.scenario.works.rules import FEATURE, MINES, PLACE, SHELTERS, works_of
from game.rules.actions import DONE, MOVES, Action, Verb
from game.rules.dispatch import legal_actions
from game.rules.queries import is_sapper
from game.rules.systems.movement.reach import Reach
from game.rules.world import World
from game.scenario.scenario import WorkKind

_FAR = 40.0
_CLOSE_IN = 2
"""Steps from an objective."""
_AS_GOOD = 1
"""How many steps longer than the shortest a way may be, and still be likely."""
_SOONER = 0.01
"""Breaks a tie in favour of the square that the enemy comes to first."""
STEP_VALUE = 2.0
"""The value of putting a unit one step further from its goal, or nearer."""
_MOVES_TO_A_JOB = 3
_KEPT_PER_TURN = 0.7

Jobs = Callable[[PlaceSet], Mapping[Place, float]]
"""Given the squares near by, the good that a sapper could do on each that has work."""

JUDGED_VERBS.add(PLACE)


@FEATURE.on(TRAVEL_PROFILE)
def _round_minefields(world: World, travel: TravelProfile, _: UnitInfo) -> TravelProfile:
    return travel.avoiding(works_of(world, WorkKind.MINES))


@FEATURE.on(HAZARDS)
def _minefields(world: World, hazards: dict[Place, float], agent: Agent) -> dict[Place, float]:
    for square in members(works_of(world, WorkKind.MINES) & agent.within_a_move):
        if roll := agent.analysis.rolls.blast(MINES, agent.friend, square):
            hazards[square] = hazards.get(square, 0) + agent.analysis.losses(agent.friend).expected(*roll)
    return hazards


@FEATURE.on(SIDE_ACTIONS)
def _place(analysis: Analysis) -> Iterator[Candidate]:
    if placings := legal_actions(analysis.world, PLACE):
        kind = WorkKind(placings[0].variant or "")
        merit = _as_a_shelter(analysis) if kind in SHELTERS else _as_an_obstacle(analysis, kind)
        sites = {analysis.grid.place_named(each.target or ""): each for each in placings if each.variant == kind}
        yield Candidate(0, sites[max(sites, key=merit)], "shelters" if kind in SHELTERS else "obstructs")


FEATURE.on(CONSCRIPT_SIDE_ACTIONS)(lambda analysis, _: _place(analysis))


def _as_a_shelter(analysis: Analysis) -> Callable[[Place], float]:
    """Return how good each square is for a shelter: best under the least covered of the foremost units."""
    terrain, on_foot = analysis.terrain, TravelProfile(Gait.FOOT)
    from_the_enemy = terrain.field(on_foot, analysis.enemy_zones)
    from_an_objective = terrain.field(on_foot, analysis.key_squares)

    def merit(square: Place) -> float:
        remoteness = from_the_enemy.get(square, _FAR) + 2 * from_an_objective.get(square, _FAR)
        return _FAR / 4 * has(analysis.world.occupancy.taken, square) - _FAR * (analysis.cover[square] > 1) - remoteness

    return merit


def _as_an_obstacle(analysis: Analysis, kind: WorkKind) -> Callable[[Place], float]:
    """Return how good each square is for an obstacle: best where the enemy's shortest routes are narrowest."""
    world, terrain, home = analysis.world, analysis.terrain, analysis.enemy_zones
    travel = TravelProfile(Gait.TRACKED if kind is WorkKind.TANK_TRAP else Gait.FOOT).closing(works_of(world, kind))
    from_the_enemy, traffic = terrain.field(travel, home), defaultdict[Place, float](float)
    furthest = _FAR if kind is WorkKind.TANK_TRAP else _CLOSE_IN
    for objective in analysis.objectives:
        to_go = terrain.field(travel, set_of(objective.squares))
        whole_way = {square: steps + to_go[square] for square, steps in from_the_enemy.items() if square in to_go}
        longest = min(whole_way.values(), default=0) + _AS_GOOD
        on_the_way = [square for square, steps in whole_way.items() if steps <= longest]
        abreast = Counter(int(from_the_enemy[square]) for square in on_the_way)
        for square in on_the_way:
            traffic[square] += (to_go[square] <= furthest) / abreast[int(from_the_enemy[square])]
    entries = (each.squares for each in world.board.arrivals if each.side == analysis.side)
    needed = analysis.key_squares | union(map(set_of, entries))
    return lambda square: traffic[square] - _SOONER * from_the_enemy.get(square, _FAR) - _FAR * has(needed, square)


def approach_work(agent: Agent, chosen: Candidate, jobs: Jobs, why: str) -> Candidate:
    """Return a unit's choice or, for a sapper with no attack to make, a move towards a job if that is worth more."""
    analysis, friend = agent.analysis, agent.friend
    idle = chosen.action.verb in (*MOVES, Verb.DONE) and chosen.action.target not in analysis.by_id
    plans_ahead = analysis.turns_left and agent.weights.aggression > 0
    if not (idle and plans_ahead and friend.place is not None and is_sapper(analysis.world, friend.entity)):
        return chosen
    for site, good in jobs(analysis.terrain.around[friend.at, _MOVES_TO_A_JOB * friend.move + 1]).items():
        if good > 0:
            chosen = best_of(chosen, _towards(agent, site, good, why))
    return chosen


def _towards(agent: Agent, site: Place, good: float, why: str) -> Candidate:
    analysis, friend = agent.analysis, agent.friend
    steps = analysis.terrain.field(analysis.travel[friend], analysis.terrain.ground.links.one_step[site])
    reach = Reach(mover_of(agent))

    def value(place: Place) -> float:
        ahead = good * _KEPT_PER_TURN ** (1 + ceil(steps[place] / friend.kind.move)) if place in steps else 0
        if place == friend.at:
            return ahead + agent.current_value
        return ahead + agent.value[place] - risk_on(agent, reach.route_to(place))

    nearer = [place for place in members(reach.destinations) if steps.get(place, inf) < steps.get(friend.at, inf)]
    place = max([friend.at, *nearer], key=value)
    if place == friend.at:
        return Candidate(value(place) if steps.get(place) == 0 else -inf, DONE, why)
    return Candidate(value(place), Action(Verb.MOVE, friend.id, analysis.grid.name(place)), why)
