"""The ferry: one more way to a goal for the Soviets, at a risk if the enemy is by the far landing."""

from collections.abc import Iterator

from game.ai.evaluation.analysis import Agent
from game.ai.evaluation.situation import TRAVEL_PROFILE
from game.ai.evaluation.terrain import TravelProfile
from game.ai.evaluation.units import UnitInfo
from game.ai.marching import CROSSINGS
from game.ai.reasons import SELF_EXPLANATORY
from game.ai.tactics.activation import REVISE_CHOICE
from game.ai.tactics.candidates import Candidate
from game.ai.tactics.fallback import JUDGED_VERBS
from game.board.places import Place, has
from game.content.sides import Side
from game.features.options.ferry.rules import FERRY, HIT_ON, RULE
from game.rules.actions import Action
from game.rules.dispatch import legal_actions, preview
from game.rules.previews import chance_of
from game.rules.world import World

_STEPS = 4.0
"""A crossing takes a whole move, and the move before it has to end on the landing."""

JUDGED_VERBS.add(FERRY)
SELF_EXPLANATORY.add(FERRY)


@RULE.on(TRAVEL_PROFILE)
def _by_ferry(world: World, travel: TravelProfile, unit: UnitInfo) -> TravelProfile:
    here, there = world.board.landings
    if unit.side is not Side.SOVIET or not all(has(world.ground.footing[travel.gait], end) for end in (here, there)):
        return travel
    return travel._replace(leaps=(*travel.leaps, (here, there, _STEPS), (there, here, _STEPS)))


@RULE.on(CROSSINGS)
def _crossings(world: World, unit: UnitInfo) -> Iterator[tuple[Action, Place]]:
    for action in legal_actions(world, FERRY).where(unit=unit.id) if unit.place in world.board.landings else ():
        yield action, world.grid.place_named(preview(world, action).area[0])


@RULE.on(REVISE_CHOICE)
def _cross(world: World, chosen: Candidate, agent: Agent) -> Candidate:
    analysis, friend = agent.analysis, agent.friend
    for action, far in _crossings(world, friend):
        value = agent.value[far] - agent.hazards.get(far, 0)
        for under_fire in preview(world, action).caveats:
            value -= under_fire.chance * analysis.suppression_cost(friend, 1)
            value -= chance_of(HIT_ON) * analysis.losses(friend).hit
        if value > chosen.value:
            return Candidate(value, action, "ferries")
    return chosen
