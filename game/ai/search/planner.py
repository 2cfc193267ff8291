"""The two searches: for the best placing of tokens, and for the best use of one activation."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from random import Random

import numpy as np

from game.ai.evaluation.analysis import Agent, Analysis
from game.ai.search.batch import NOBODY, Floats, Ints
from game.ai.search.effects import NO_EFFECT
from game.ai.search.model import ForwardModel, effect_of, shortlist
from game.ai.tactics.activation import attacks
from game.ai.tactics.candidates import Candidate
from game.ai.tactics.moves import best_move, staying
from game.ai.tactics.orders import WORTH_A_TOKEN, Bid, bids
from game.features.abilities.watch.rules import WATCH
from game.rules.components.battle import Phase
from game.rules.components.units import Token
from game.rules.systems.orders import numbered_tokens
from game.rules.views.view import View
from game.text import say

OrderPlan = tuple[int, ...]
"""The pieces that get numbers, in order."""

_ROUNDS = 4
_PLANS = 64
_PLAN_ROLLOUTS = 48
_FINALISTS = 8
_FINAL_ROLLOUTS = 288
_WORTH_CHANGING = 0.15
"""A plan must do this much better to replace the last, so that luck alone does not."""
_STAYING_AND_MOVING = 2
"""A piece with no more actions than these has no use for a token."""
_GUESSES = 4
_ACTIVATION_ROLLOUTS = 768
_ENEMY_NOISE = 0.35
"""How far, as a factor's logarithm, the enemy is taken to differ about what each of its units gains from a token."""


def searched_bids(view: View, analysis: Analysis) -> list[Bid]:
    """Return the bids with the best plan's in front. It is the veteran's, changed a step at a time while that helps."""
    ranked = bids(analysis)
    if not any(bid.why in ("attacks", "races") for bid in ranked):
        return ranked
    # The plan must come out the same at each of the phase's decisions, so it cannot draw on the player's own dice.
    rng = np.random.default_rng(view.turn)
    model = ForwardModel(analysis, view.guess(view.turn))
    bid_of = {model.table.piece_of[bid.unit]: bid for bid in ranked}
    tokens = numbered_tokens(analysis.world, analysis.side)
    plan = tuple(piece for piece, bid in bid_of.items() if bid.gain > WORTH_A_TOKEN)[:tokens]
    useful = [piece for piece in bid_of if piece in plan or len(model.actions[piece]) > _STAYING_AND_MOVING]
    for _ in range(_ROUNDS):
        others = list(dict.fromkeys(_variations(plan, useful, tokens)))
        plans = [others[index] for index in rng.permutation(len(others))[:_PLANS]]
        values = _plan_values(model, [plan, *plans], rng, _PLAN_ROLLOUTS)
        plans = [plans[index] for index in np.argsort(-values[1:], kind="stable")[:_FINALISTS]]
        values = _plan_values(model, [plan, *plans], rng, _FINAL_ROLLOUTS)
        values[0] += _WORTH_CHANGING
        plan = [plan, *plans][np.argmax(values)]
    chosen = [bid_of[piece] for piece in plan]
    rest = [bid._replace(gain=0) for bid in ranked if bid not in chosen]
    return [_numbered(bid) for bid in chosen] + rest


def _numbered(bid: Bid) -> Bid:
    return bid if bid.gain > WORTH_A_TOKEN else bid._replace(gain=2 * WORTH_A_TOKEN, why="stands_ready")


def _variations(plan: OrderPlan, useful: list[int], tokens: int) -> Iterator[OrderPlan]:
    """Yield the plan with one piece dropped, moved to another number, added, or put in another's stead."""
    spare = [piece for piece in useful if piece not in plan]
    for index, piece in enumerate(plan):
        rest = plan[:index] + plan[index + 1 :]
        yield rest
        yield from ((*rest[:to], piece, *rest[to:]) for to in range(len(plan)) if to != index)
        yield from ((*rest[:to], other, *rest[to:]) for other in spare for to in (index, len(rest)))
    if len(plan) < tokens:
        yield from ((*plan[:to], other, *plan[to:]) for other in spare for to in range(len(plan) + 1))


def _plan_values(model: ForwardModel, plans: list[OrderPlan], rng: np.random.Generator, rollouts: int) -> Floats:
    return Comparison(model, len(plans), rollouts, rng).values(plans, we_lead=model.ours.has_the_initiative)


def searched_activation(view: View, rng: Random, agent: Agent) -> Candidate:
    """Return the candidate after which the rest of the turn plays out best."""
    fights = shortlist(attacks(agent), agent)
    quiet = filter(None, (staying(agent), best_move(agent, activated=True)))
    candidates = sorted([*fights, *quiet], key=lambda candidate: candidate.value, reverse=True)
    favourite = candidates[0]
    if favourite in fights and effect_of(agent, favourite) is NO_EFFECT:
        return favourite  # A shell or a spell, say: rollouts would not do it justice.
    if not fights and not agent.analysis.key_squares & agent.analysis.reach_of(agent.friend):
        return favourite
    chosen = candidates[np.argmax(_activation_values(view, rng, agent, candidates))]
    # Only an attack with an effect is sure to have been searched, whatever the side's secrets are.
    always_searched = chosen in fights and effect_of(agent, chosen) is not NO_EFFECT and chosen.action.verb != WATCH
    return chosen._replace(preface=say("ai.reasons.searched")) if always_searched else chosen


def _activation_values(view: View, rng: Random, agent: Agent, candidates: list[Candidate]) -> Floats:
    analysis, values = agent.analysis, np.zeros(len(candidates))
    later = [each for each in analysis.friends if each.yet_to_act and each.place is not None]
    later.sort(key=lambda friend: analysis.world.get(friend.entity, Token).value)
    later.remove(agent.friend)
    model = None
    for _ in range(_GUESSES):
        model = ForwardModel(analysis, view.guess(rng.getrandbits(32)), earlier=model)
        dice = np.random.default_rng(rng.getrandbits(32))
        comparison = Comparison(model, len(candidates), _ACTIVATION_ROLLOUTS, dice)
        piece_of = model.table.piece_of
        active = piece_of[agent.friend.id]
        for plan, candidate in enumerate(candidates):
            model.apply(comparison.batch, active, model.action_for(active, candidate), comparison.rows_of(plan))
        values += comparison.values([[piece_of[friend.id] for friend in later]] * len(candidates), we_lead=False)
    return values


class Comparison:
    """Plays several plans out many times each, against the same enemy orders and with the same dice."""

    def __init__(self, model: ForwardModel, plans: int, rollouts: int, rng: np.random.Generator) -> None:
        self._model, self._plans, self._rollouts = model, plans, rollouts
        self.batch = model.new_batch(np.tile(model.luck(rng, rollouts), plans))
        self._theirs = np.tile(_enemy_orders(model, rng, rollouts), plans)

    def rows_of(self, plan: int) -> Ints:
        return np.arange(self._rollouts) + plan * self._rollouts

    def values(self, plans: Sequence[Sequence[int]], *, we_lead: bool) -> Floats:
        """Return each plan's mean value. A plan is the pieces that this side has still to activate, in order."""
        ours = [np.repeat(actors, self._rollouts) for actors in zip_longest(*plans, fillvalue=NOBODY)]
        turns = zip_longest(ours, self._theirs) if we_lead else zip_longest(self._theirs, ours)
        activations = [actors for pair in turns for actors in pair if actors is not None]
        values: Floats = self._model.play_out(self.batch, activations).reshape(self._plans, -1).mean(axis=1)
        return values


def _enemy_orders(model: ForwardModel, rng: np.random.Generator, rollouts: int) -> Ints:
    """Return guesses, by `[number, rollout]`, at the pieces that the enemy has still to activate."""
    ours, world = model.ours, model.ours.world
    enemies = {model.table.piece_of[enemy.id]: enemy for enemy in ours.enemies}
    if ours.phase is Phase.ORDERS and ours.has_the_initiative:
        waiting = [piece for piece in enemies if model.token_gain(piece) > WORTH_A_TOKEN]
        count = model.enemy_tokens
    else:
        tokens = {piece: token for piece, enemy in enemies.items() if (token := world.find(enemy.entity, Token))}
        waiting = [piece for piece, token in tokens.items() if not token.shown]
        count = len(waiting) - (len(tokens) > 1)  # One of several is probably the bluff.
    gains = np.array([max(model.token_gain(piece), WORTH_A_TOKEN) for piece in waiting])
    shaken = gains[:, None] * rng.lognormal(0, _ENEMY_NOISE, (len(waiting), rollouts))
    return np.array(waiting, dtype=np.int_)[np.argsort(-shaken, axis=0)][: max(count, 0)]
