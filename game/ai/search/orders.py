"""Searching for the best placing of tokens in a turn that can decide the battle."""

from random import Random

from game.ai.judgement.appraisal import Appraisal
from game.ai.judgement.doctrine import Doctrine
from game.ai.search.trials import Candidate, Effort, try_out
from game.ai.tactics.orders import WORTH_A_TOKEN, Claim, claims
from game.content.sides import Side
from game.rules.actions import Action, Verb
from game.rules.components.units import Token
from game.rules.lookup import roster, survivors
from game.rules.systems.orders import numbered_tokens
from game.rules.systems.turn import initiative
from game.rules.views.view import View
from game.rules.world import World

_PLANS = 8
_GUESSES = 2
_WHIM = 0.6
"""How far, as a factor's logarithm, a claim's gain is shaken to make another plan."""
_UNCLAIMED = 2.0


def searched_claims(view: View, effort: Effort, appraisal: Appraisal) -> list[Claim]:
    """The claims, with those of the plan that plays out best at the front, and no others worth a token."""
    ranked, side = claims(appraisal), appraisal.side
    # The plan must come out the same at each of the phase's decisions, so it cannot draw on the player's own dice.
    rng = Random(view.turn)
    plans = _plans(appraisal, ranked, rng)
    if len(plans) < 2:
        return ranked
    guesses = [_with_enemy_tokens(view.guess(seed), side, rng) for seed in range(_GUESSES)]
    candidates = [
        Candidate(tuple(Action(Verb.ORDER, claim.unit) for claim in plan), sum(claim.gain for claim in plan) / 2)
        for plan in plans
    ]
    plan = plans[try_out(candidates, guesses, side, rng, effort)]
    rest = [claim._replace(gain=0) for claim in ranked if claim not in plan]
    return [claim._replace(gain=max(claim.gain, 2 * WORTH_A_TOKEN)) for claim in plan] + rest


def _plans(appraisal: Appraisal, ranked: list[Claim], rng: Random) -> list[tuple[Claim, ...]]:
    """The plain ranking, and others like it. A unit with no attack may yet be worth a token, to step into a gap."""
    tokens = numbered_tokens(appraisal.world, appraisal.side)
    plain = tuple(claim for claim in ranked if claim.gain > WORTH_A_TOKEN)[:tokens]
    at_hand = [claim for claim in ranked if claim.gain > WORTH_A_TOKEN or _is_at_hand(appraisal, claim)]
    plans = {plain: None}
    for _ in range(2 * _PLANS):
        shaken = sorted(at_hand, key=lambda claim: -max(claim.gain, _UNCLAIMED) * rng.lognormvariate(0, _WHIM))
        plans[tuple(shaken[: min(tokens, len(shaken) - rng.randrange(2))])] = None
    return list(plans)[:_PLANS]


def _is_at_hand(appraisal: Appraisal, claim: Claim) -> bool:
    friend = appraisal.by_id[claim.unit]
    return friend.on_foot and bool(appraisal.prizes & appraisal.reach_of(friend))


def _with_enemy_tokens(guess: World, side: Side, rng: Random) -> World:
    """The guess with none of this side's tokens, and the enemy's numbered much as a veteran would number them."""
    enemy = side.enemy
    placed = {unit for unit in survivors(guess, enemy) if guess.has(unit, Token)}
    guess.drop_all(Token)
    theirs = claims(Appraisal(guess, enemy, Doctrine()))
    theirs.sort(key=lambda claim: -claim.gain * rng.lognormvariate(0, _WHIM / 2))
    if initiative(guess) is enemy:
        numbered = [unit for claim in theirs if (unit := roster(guess)[claim.unit]) in placed][: len(placed) - 1 or 1]
    else:
        numbered = [roster(guess)[claim.unit] for claim in theirs if claim.gain > WORTH_A_TOKEN]
    for number, unit in enumerate(numbered[: numbered_tokens(guess, enemy)], 1):
        guess.set(unit, Token(number))
    return guess
