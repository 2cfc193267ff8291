"""Cautious moves: taken when the fire that they spare is worth more than the ground given up."""

from heapq import nlargest

from game.ai.evaluation.analysis import Agent
from game.ai.reasons import SELF_EXPLANATORY
from game.ai.tactics.activation import REVISE_CHOICE
from game.ai.tactics.candidates import Candidate
from game.ai.tactics.fallback import JUDGED_VERBS
from game.ai.tactics.routes import risk_on
from game.board.places import members
from game.features.options.cautious.rules import CAUTIOUS, KEEPING_LOW, POINTS_GIVEN_UP, RULE, KeepingLow
from game.rules.actions import Action, Verb
from game.rules.systems.movement.reach import Reach
from game.rules.systems.movement.solo import rolls_on_route
from game.rules.systems.movement.traffic import mover_for
from game.rules.world import World

_SQUARES_WEIGHED = 4

JUDGED_VERBS.add(CAUTIOUS)
SELF_EXPLANATORY.add(CAUTIOUS)


@RULE.on(REVISE_CHOICE)
def _keep_low(world: World, chosen: Candidate, agent: Agent) -> Candidate:
    friend, caution = agent.friend, agent.weights.caution
    # One that is already keeping low, and would rather stay, has nothing to gain.
    verbs = (Verb.MOVE,) if world.has(friend.entity, KeepingLow) else (Verb.MOVE, Verb.DONE)
    if chosen.action.verb not in verbs or not (caution and friend.on_foot and friend.move > POINTS_GIVEN_UP):
        return chosen
    end = world.grid.place_named(chosen.action.target) if chosen.action.target else friend.place
    if end is None or not agent.combat.danger(end):
        return chosen
    reach = Reach(mover_for(world, friend.entity, points_given_up=POINTS_GIVEN_UP))
    for place in nlargest(_SQUARES_WEIGHED, members(reach.destinations), key=agent.value.__getitem__):
        spared = agent.combat.danger(place) - agent.combat.danger(place, extra_defence=KEEPING_LOW.amount)
        route = reach.route_to(place)
        value = agent.value[place] + caution * spared - risk_on(agent, route)
        if spared > 0 and value > chosen.value and not rolls_on_route(world, friend.entity, reach.mover, route):
            chosen = Candidate(value, Action(CAUTIOUS, friend.id, world.grid.name(place)), "keeps_low")
    return chosen
