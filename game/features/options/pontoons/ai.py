"""Pontoons: a sapper bridges the water for friends whose way that shortens, and stays until they are over."""

from collections.abc import Iterator

from game.ai.evaluation.analysis import Agent
from game.ai.evaluation.situation import TRAVEL_PROFILE
from game.ai.evaluation.terrain import TravelProfile
from game.ai.evaluation.units import UnitInfo
from game.ai.tactics.activation import REVISE_CHOICE, UNIT_ACTIONS
from game.ai.tactics.candidates import Candidate, best_of
from game.ai.tactics.fallback import JUDGED_VERBS
from game.board.places import Place, PlaceSet, just, members
from game.board.terrain import Gait, Terrain
from game.features.options.pontoons.rules import RULE
from game.features.scenario.works.ai import STEP_VALUE, approach_work
from game.features.scenario.works.rules import BUILD, Work, works_of
from game.rules.actions import DONE, MOVES, Verb
from game.rules.dispatch import legal_actions
from game.rules.queries import is_sapper
from game.rules.world import World
from game.scenario.scenario import WorkKind

_NO_WAY = 1000.0
_MOST_SAVED = 8.0
_MOVES_AWAY = 2

JUDGED_VERBS.add(BUILD)


@RULE.on(TRAVEL_PROFILE)
def _over_pontoons(world: World, travel: TravelProfile, _: UnitInfo) -> TravelProfile:
    ground = world.ground
    banks = [
        (pontoon, bank)
        for pontoon in members(travel.costs.bridged)
        for bank in members(ground.links.one_step[pontoon] & (ground.footing[travel.gait] | travel.costs.bridged))
    ]
    steps = (step for pontoon, bank in banks for step in ((bank, pontoon, 1.0), (pontoon, bank, 1.0)))
    return travel._replace(leaps=(*travel.leaps, *steps)) if banks else travel


@RULE.on(UNIT_ACTIONS)
def _build_a_pontoon(agent: Agent) -> Iterator[Candidate]:
    friend, world = agent.friend, agent.analysis.world
    if friend.place is None or not is_sapper(world, friend.entity) or _own_pontoon(agent):
        return
    for action in legal_actions(agent.activated_world, BUILD):
        if action.variant == WorkKind.PONTOON and (good := _saving(agent, world.grid.place_named(action.target or ""))):
            yield Candidate(good + agent.value[friend.at], action, "bridges")


@RULE.on(REVISE_CHOICE)
def _mind_the_crossing(world: World, chosen: Candidate, agent: Agent) -> Candidate:
    def sites(near: PlaceSet) -> dict[Place, float]:
        water = world.ground.squares_of[Terrain.WATER] & ~works_of(world)
        return {site: _saving(agent, site) for site in members(water & near)}

    if not (afloat := _own_pontoon(agent)):
        return approach_work(agent, chosen, sites, "will_bridge")
    if chosen.action.verb in (*MOVES, Verb.DONE) and (good := _saving(agent, afloat.square)):
        return best_of(chosen, Candidate(good + agent.current_value, DONE, "minds_the_pontoon"))
    return chosen


def _own_pontoon(agent: Agent) -> Work | None:
    return next((work for _, work in agent.analysis.world.query(Work) if work.builder == agent.friend.entity), None)


def _saving(agent: Agent, site: Place) -> float:
    """Return the value of the steps that a pontoon there saves the infantry near by."""
    analysis, saved = agent.analysis, 0.0
    terrain, banks = analysis.terrain, list(members(analysis.terrain.ground.links.one_step[site]))
    for friend in analysis.friends:
        wades = friend.kind.gait is Gait.AMPHIBIOUS
        if friend is agent.friend or wades or not friend.on_foot or friend.place is None:
            continue
        if terrain.distance[friend.at, site] <= _MOVES_AWAY * friend.kind.move:
            assignment, travel = analysis.assignments.get(friend), TravelProfile(friend.kind.gait)
            to_goal = terrain.field(travel, assignment.goal.squares if assignment else analysis.key_squares)
            over = terrain.field(travel, just(site)).get(friend.at, _NO_WAY)
            over += 1 + min((to_goal.get(bank, _NO_WAY) for bank in banks), default=_NO_WAY)
            saved += max(0, min(_MOST_SAVED, to_goal.get(friend.at, _NO_WAY) - over))
    return STEP_VALUE * saved
