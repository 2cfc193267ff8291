"""The veteran: each unit does whatever is worth most, by exact odds, exposure, objectives and the turns left."""

from random import Random

from game.ai.judgement.appraisal import Appraisal, Stance
from game.ai.judgement.doctrine import Doctrine
from game.ai.routine import Conduct, play
from game.ai.tactics.moves import best_move, staying
from game.ai.tactics.options import Option, best_of
from game.ai.tactics.orders import OncePerPhase, claims, next_order
from game.ai.tactics.repertoire import attacks, is_rolling
from game.rules.choice import Choice
from game.rules.views.view import View

SEASONED = Doctrine(
    shelter=1.4,
    leadership=12,
    forestalling=7,
    patience=0.45,
    close_combat=0.8,
    dispersal=0.4,
    dodging=0.5,
    punctuality=0.3,
    relieves=True,
)
_CLAIMS = OncePerPhase()


def decide(view: View, rng: Random) -> Choice:
    return play(view, rng, VETERAN)


def give_order(appraisal: Appraisal) -> Option:
    return next_order(appraisal, _CLAIMS.answer(appraisal, claims))


def activate(stance: Stance) -> Option:
    move = None if is_rolling(stance) else best_move(stance, activated=True)
    return best_of(staying(stance), move, *attacks(stance))


def move_up(stance: Stance) -> Option:
    return best_of(staying(stance), best_move(stance, activated=False))


VETERAN = Conduct(SEASONED, give_order, activate, move_up)
