"""The elite: a more thorough judgement than the veteran's, and a search of its activations over guessed worlds."""

from functools import partial
from random import Random

from game.ai import veteran
from game.ai.judgement.appraisal import Appraisal, Stance
from game.ai.player import Choice
from game.ai.routine import Conduct, play
from game.ai.search.orders import searched_claims
from game.ai.search.trials import Candidate, Effort, try_out
from game.ai.tactics.moves import best_move, staying
from game.ai.tactics.options import Option
from game.ai.tactics.orders import OncePerPhase, next_order
from game.ai.tactics.repertoire import attacks, is_rolling
from game.rules.views.view import View

FAR_SIGHTED = veteran.SEASONED._replace(reinforces=True)

# Early on a playout ends in a rough forecast, and the first impression is trusted more than when it ends in the result.
_EARLY = Effort(budget=450, trust=24)
_DECIDING = Effort(budget=1000, trust=6)
_DECIDING_ORDERS = Effort(budget=2200, trust=12)
_GUESSES = 3
_CANDIDATES = 4
_CLOSE = 4.0
_CLOSE_WHEN_DECIDING = 32.0
_SEARCHED = OncePerPhase()


def decide(view: View, rng: Random) -> Choice:
    conduct = Conduct(FAR_SIGHTED, partial(_give_order, view), partial(_activate, view, rng), veteran.move_up)
    return play(view, rng, conduct)


def _give_order(view: View, appraisal: Appraisal) -> Option:
    if appraisal.turns_in_hand:
        return veteran.give_order(appraisal)
    return next_order(appraisal, _SEARCHED.answer(appraisal, partial(searched_claims, view, _DECIDING_ORDERS)))


def _activate(view: View, rng: Random, stance: Stance) -> Option:
    options = _shortlist(stance)
    if len(options) == 1:
        return options[0]
    guesses = [view.guess(rng.getrandbits(32)) for _ in range(_GUESSES)]
    candidates = [Candidate((option.action,), option.worth) for option in options]
    effort = _EARLY if stance.appraisal.turns_in_hand else _DECIDING
    chosen = options[try_out(candidates, guesses, stance.appraisal.side, rng, effort)]
    return chosen._replace(why="searched", details={**chosen.details, "reason": chosen.reason, "count": len(options)})


def _shortlist(stance: Stance) -> list[Option]:
    """The best few that are close in worth, with no more than two ways into the same assault."""
    fights = attacks(stance)
    move = None if is_rolling(stance) else best_move(stance, activated=True)
    quiet = max(filter(None, (staying(stance), move)), key=lambda option: option.worth)
    ranked = sorted([quiet, *fights], key=lambda option: option.worth, reverse=True)
    margin = _CLOSE if stance.appraisal.turns_in_hand else _CLOSE_WHEN_DECIDING
    shortlist: list[Option] = []
    for option in ranked:
        alike = sum(option.action[:3] == other.action[:3] for other in shortlist)
        if option.worth >= ranked[0].worth - margin and alike < 2:
            shortlist.append(option)
    return shortlist[:_CANDIDATES]
