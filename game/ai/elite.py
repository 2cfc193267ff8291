"""The elite: the veteran's judgement, with a search of its orders and activations over guessed positions."""

from functools import partial
from random import Random

from game.ai import veteran
from game.ai.judgement.appraisal import Appraisal, Stance
from game.ai.routine import Conduct, play
from game.ai.search.activations import searched_option
from game.ai.search.orders import searched_claims
from game.ai.tactics.options import Option
from game.ai.tactics.orders import OncePerPhase, next_order
from game.ai.tactics.repertoire import is_rolling
from game.rules.choice import Choice
from game.rules.views.view import View

FAR_SIGHTED = veteran.SEASONED._replace(armies_compared=2, reinforces=True)

_SEARCHED = OncePerPhase()


def decide(view: View, rng: Random) -> Choice:
    conduct = Conduct(FAR_SIGHTED, partial(_give_order, view), partial(_activate, view, rng), veteran.move_up)
    return play(view, rng, conduct)


def _give_order(view: View, appraisal: Appraisal) -> Option:
    return next_order(appraisal, _SEARCHED.answer(appraisal, partial(searched_claims, view)))


def _activate(view: View, rng: Random, stance: Stance) -> Option:
    if stance.friend.place is None or is_rolling(stance):
        return veteran.activate(stance)
    return searched_option(view, rng, stance)
