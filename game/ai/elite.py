"""The elite: the veteran's evaluation, with a search of its orders and activations over guessed positions."""

from functools import partial
from random import Random

from game.ai import veteran
from game.ai.evaluation.analysis import Agent, Analysis
from game.ai.policy import Policy, play
from game.ai.search.planner import searched_activation, searched_bids
from game.ai.tactics.activation import is_rolling
from game.ai.tactics.candidates import Candidate
from game.ai.tactics.orders import BidCache, next_order
from game.rules.choice import Choice
from game.rules.views.view import View

WEIGHTS = veteran.WEIGHTS._replace(armies_compared=2, reinforces=True)

_SEARCHED = BidCache()


def decide(view: View, rng: Random) -> Choice:
    policy = Policy(WEIGHTS, partial(_give_order, view), partial(_activate, view, rng), veteran.supply_move)
    return play(view, rng, policy)


def _give_order(view: View, analysis: Analysis) -> Candidate:
    return next_order(analysis, _SEARCHED.get(analysis, partial(searched_bids, view)))


def _activate(view: View, rng: Random, agent: Agent) -> Candidate:
    if agent.friend.place is None or agent.friend.is_decoy or is_rolling(agent):
        return veteran.activate(agent)
    return searched_activation(view, rng, agent)
