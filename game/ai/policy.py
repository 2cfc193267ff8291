"""The decision loop that every level shares: which kind of choice each phase calls for."""

from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

from game.ai.evaluation.analysis import Agent, Analysis
from game.ai.evaluation.weights import Weights
from game.ai.reasons import explained
from game.ai.setup import deploy, recruit
from game.ai.tactics.activation import is_rolling, retreat, revised, urgent_action
from game.ai.tactics.candidates import Candidate, best
from game.ai.tactics.cards import card_to_help, card_to_play
from game.ai.tactics.fallback import answer_question, unjudged_side_actions
from game.ai.tactics.supply import supply
from game.rules.actions import DONE
from game.rules.choice import Choice
from game.rules.components.battle import Activation, PendingRetreat, Phase
from game.rules.components.units import Token
from game.rules.hooks import Hook
from game.rules.views.view import View
from game.rules.world import BATTLE
from game.text import say

SIDE_ACTIONS = Hook[Callable[[Analysis], Iterable[Candidate]]]()
"""What a side should do besides moving and fighting, or how it should answer a question. It does the best."""


def best_side_action(analysis: Analysis) -> Candidate | None:
    judged = (candidate for hook in SIDE_ACTIONS.handlers(analysis.world) for candidate in hook(analysis))
    return best([*judged, *unjudged_side_actions(analysis)])


class Policy(NamedTuple):
    """The weights and the choices in which one level differs from another."""

    weights: Weights
    order: Callable[[Analysis], Candidate]
    activation: Callable[[Agent], Candidate]
    supply_move: Callable[[Agent], Candidate]
    side_action: Callable[[Analysis], Candidate | None] = best_side_action


def play(view: View, rng: Random, policy: Policy) -> Choice:
    """Return the policy's choice for the side to act, whose view this must be."""
    side = view.to_act
    if side is None or side is not view.side:
        raise ValueError(say("match.player.not_to_act"))
    analysis = Analysis(view.world, side, policy.weights)
    if view.question:
        chosen = policy.side_action(analysis) or answer_question(analysis, view.actions())
    elif view.phase is Phase.RECRUIT:
        chosen = recruit(view, rng, policy.weights)
    elif view.phase is Phase.DEPLOY:
        chosen = _before_done(deploy(analysis, view.actions(), rng), analysis, policy)
    else:
        chosen = _fight(analysis, policy)
    return explained(chosen, view, policy.weights)


def _fight(analysis: Analysis, policy: Policy) -> Candidate:
    world = analysis.world
    if world.has(BATTLE, PendingRetreat):
        return retreat(analysis)
    if analysis.phase is Phase.SUPPLY:
        return _before_done(supply(analysis, lambda agent: revised(policy.supply_move(agent), agent)), analysis, policy)
    if analysis.phase is Phase.ORDERS:
        begun = any(world.has(friend.entity, Token) for friend in analysis.friends)
        return (None if begun else card_to_play(analysis) or policy.side_action(analysis)) or policy.order(analysis)
    agent = analysis.agents[analysis.by_entity[world.get(BATTLE, Activation).unit]]
    if not is_rolling(agent) and (first := card_to_play(analysis) or urgent_action(analysis, agent.friend)):
        return first
    chosen = revised(policy.activation(agent), agent)
    return card_to_help(analysis, chosen) or chosen


def _before_done(chosen: Candidate, analysis: Analysis, policy: Policy) -> Candidate:
    """Return the choice, unless it would end the phase while a side action is left."""
    return (policy.side_action(analysis) or chosen) if chosen.action == DONE else chosen
