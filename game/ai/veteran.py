"""The veteran: each unit does whatever has most value, by exact odds, danger, objectives and the turns left."""

from random import Random

from game.ai.evaluation.analysis import Agent, Analysis
from game.ai.evaluation.weights import Weights
from game.ai.policy import Policy, play
from game.ai.tactics.activation import attacks, is_rolling
from game.ai.tactics.candidates import Candidate, best_of
from game.ai.tactics.moves import best_move, staying
from game.ai.tactics.orders import BidCache, bids, next_order
from game.rules.choice import Choice
from game.rules.views.view import View

WEIGHTS = Weights(
    shelter=1.4,
    leadership=12,
    preemption=7,
    patience=0.45,
    close_combat=0.8,
    dispersal=0.4,
    dodging=0.5,
    punctuality=0.3,
    relieves=True,
)
_BIDS = BidCache()


def decide(view: View, rng: Random) -> Choice:
    return play(view, rng, POLICY)


def _order(analysis: Analysis) -> Candidate:
    return next_order(analysis, _BIDS.get(analysis, bids))


def activate(agent: Agent) -> Candidate:
    """Return the unit's best use of its token."""
    move = None if is_rolling(agent) else best_move(agent, activated=True)
    return best_of(staying(agent), move, *attacks(agent))


def supply_move(agent: Agent) -> Candidate:
    """Return the unit's best supply move, which may be to stay."""
    return best_of(staying(agent), best_move(agent, activated=False))


POLICY = Policy(WEIGHTS, _order, activate, supply_move)
