"""Searching for the best placing of tokens: the veteran's plan, changed a step at a time while that does better."""

from collections.abc import Iterator

import numpy as np

from game.ai.judgement.appraisal import Appraisal
from game.ai.search.copies import Floats
from game.ai.search.sketch import Sketch
from game.ai.search.trials import Trial
from game.ai.tactics.orders import WORTH_A_TOKEN, Claim, claims
from game.rules.systems.orders import numbered_tokens
from game.rules.views.view import View

Plan = tuple[int, ...]
"""The pieces that get numbers, in order."""

_ROUNDS = 4
_PLANS = 64
_PLAYOUTS = 48
_FINALISTS = 8
_PLAYOUTS_IN_THE_FINAL = 288
_WORTH_CHANGING = 0.15
"""A plan must do this much better to replace the last, so that luck alone does not."""
_STAYING_AND_MOVING = 2
"""A piece with no more deeds than these has no use for a token."""


def searched_claims(view: View, appraisal: Appraisal) -> list[Claim]:
    """The claims, with those of the plan that plays out best at the front, and no others worth a token."""
    ranked = claims(appraisal)
    if not any(claim.why in ("attacks", "races") for claim in ranked):
        return ranked
    # The plan must come out the same at each of the phase's decisions, so it cannot draw on the player's own dice.
    rng = np.random.default_rng(view.turn)
    sketch = Sketch(appraisal, view.guess(view.turn))
    claim_of = {sketch.pieces.numbers[claim.unit]: claim for claim in ranked}
    tokens = numbered_tokens(appraisal.world, appraisal.side)
    plan = tuple(piece for piece, claim in claim_of.items() if claim.gain > WORTH_A_TOKEN)[:tokens]
    useful = [piece for piece in claim_of if piece in plan or len(sketch.deeds[piece]) > _STAYING_AND_MOVING]
    for _ in range(_ROUNDS):
        others = list(dict.fromkeys(_variations(plan, useful, tokens)))
        plans = [others[index] for index in rng.permutation(len(others))[:_PLANS]]
        worths = _worths(sketch, [plan, *plans], rng, _PLAYOUTS)
        plans = [plans[index] for index in np.argsort(-worths[1:], kind="stable")[:_FINALISTS]]
        worths = _worths(sketch, [plan, *plans], rng, _PLAYOUTS_IN_THE_FINAL)
        worths[0] += _WORTH_CHANGING
        plan = [plan, *plans][np.argmax(worths)]
    chosen = [claim_of[piece] for piece in plan]
    rest = [claim._replace(gain=0) for claim in ranked if claim not in chosen]
    return [_numbered(claim) for claim in chosen] + rest


def _numbered(claim: Claim) -> Claim:
    return claim if claim.gain > WORTH_A_TOKEN else claim._replace(gain=2 * WORTH_A_TOKEN, why="stands_ready")


def _variations(plan: Plan, useful: list[int], tokens: int) -> Iterator[Plan]:
    """With one piece dropped, moved to another number, added, or put in another's stead."""
    spare = [piece for piece in useful if piece not in plan]
    for index, piece in enumerate(plan):
        rest = plan[:index] + plan[index + 1 :]
        yield rest
        yield from ((*rest[:to], piece, *rest[to:]) for to in range(len(plan)) if to != index)
        yield from ((*rest[:to], other, *rest[to:]) for other in spare for to in (index, len(rest)))
    if len(plan) < tokens:
        yield from ((*plan[:to], other, *plan[to:]) for other in spare for to in range(len(plan) + 1))


def _worths(sketch: Sketch, plans: list[Plan], rng: np.random.Generator, playouts: int) -> Floats:
    return Trial(sketch, len(plans), playouts, rng).worths(plans, we_lead=sketch.ours.has_the_initiative)
