"""Overrun: weighed like any attack, and followed by the rest of the move if that helps."""

from collections.abc import Iterator

from game.ai.evaluation.analysis import Agent
from game.ai.tactics.activation import REVISE_CHOICE, UNIT_ACTIONS
from game.ai.tactics.candidates import Candidate, best_of, percent
from game.ai.tactics.fallback import JUDGED_VERBS
from game.ai.tactics.moves import open_move
from game.content.units import UnitClass
from game.features.options.overrun.rules import OVERRUN, RULE
from game.rules.components.units import Rolling
from game.rules.dispatch import legal_actions, preview
from game.rules.world import World

JUDGED_VERBS.add(OVERRUN)


@RULE.on(UNIT_ACTIONS)
def _overruns(agent: Agent) -> Iterator[Candidate]:
    analysis, friend = agent.analysis, agent.friend
    if friend.kind.unit_class is not UnitClass.HEAVY or friend.place is None:
        return
    if not analysis.reach_of(friend) & analysis.world.occupancy.of[friend.side.enemy]:
        return
    world = agent.activated_world
    for action in legal_actions(world, OVERRUN):
        shown, target = preview(world, action), analysis.by_id[action.target or ""]
        way = [world.grid.place_named(leg.to) for leg in shown.route]
        chance, short = float(shown.odds["hit"]), [friend.at, *way][-2]
        value = chance * (analysis.losses(target).kill + agent.value[target.at])
        value += (1 - chance) * (agent.value[short] + agent.shot_after_moving(short))
        value -= sum(agent.hazards.get(square, 0) for square in way)
        yield Candidate(value, action, "overruns", {"target": target.ref, "odds": percent(chance)})


@RULE.on(REVISE_CHOICE)
def _drive_on(world: World, chosen: Candidate, agent: Agent) -> Candidate:
    rolling = world.find(agent.friend.entity, Rolling)
    if rolling is None or not rolling.points:
        return chosen
    return best_of(chosen, open_move(agent, activated=True), *_overruns(agent))
