"""The ferry: one more way to a goal for the Soviets, at a risk if the enemy is by the far landing."""

from collections.abc import Iterator

from game.ai.conscript import CONSCRIPT_SIDE_ACTIONS
from game.ai.evaluation.analysis import Analysis
from game.ai.evaluation.situation import TRAVEL_PROFILE
from game.ai.evaluation.terrain import TravelProfile
from game.ai.evaluation.units import UnitInfo
from game.ai.marching import CROSSINGS
from game.ai.policy import SIDE_ACTIONS
from game.ai.reasons import SELF_EXPLANATORY
from game.ai.tactics.activation import URGENT_ACTIONS
from game.ai.tactics.candidates import Candidate
from game.ai.tactics.fallback import JUDGED_VERBS
from game.board.places import Place, has
from game.content.sides import Side
from game.features.options.ferry.rules import FERRY, HIT_ON, RULE
from game.rules.actions import Action
from game.rules.dispatch import legal_actions, preview
from game.rules.previews import chance_of
from game.rules.world import World

_STEPS = 1.5
"""A crossing is free, but the move before it has to end on the landing."""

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


@RULE.on(URGENT_ACTIONS)
def _cross_before_moving(analysis: Analysis, friend: UnitInfo) -> Candidate | None:
    for action, far in _crossings(analysis.world, friend):
        agent = analysis.agents[friend]
        gain = agent.value[far] - agent.hazards.get(far, 0) - agent.current_value
        for under_fire in preview(analysis.world, action).caveats:
            gain -= under_fire.chance * analysis.suppression_cost(friend, 1)
            gain -= chance_of(HIT_ON) * analysis.losses(friend).hit
        if gain > 0:
            return Candidate(gain, action, "ferries")
    return None


@RULE.on(SIDE_ACTIONS)
def _cross_after_moving(analysis: Analysis) -> Iterator[Candidate]:
    return filter(None, (_cross_before_moving(analysis, friend) for friend in analysis.friends))


RULE.on(CONSCRIPT_SIDE_ACTIONS)(lambda analysis, _: _cross_after_moving(analysis))
