"""Searching an activation: each option, and then the rest of the turn."""

from random import Random

import numpy as np

from game.ai.judgement.appraisal import Stance
from game.ai.search.copies import Floats
from game.ai.search.deeds import NO_EFFECT
from game.ai.search.effects import effect_of
from game.ai.search.sketch import Sketch, shortlist
from game.ai.search.trials import Trial
from game.ai.tactics.moves import best_move, staying
from game.ai.tactics.options import Option
from game.ai.tactics.repertoire import attacks
from game.rules.components.units import Token
from game.rules.views.view import View
from game.text import say

_GUESSES = 4
_PLAYOUTS = 768


def searched_option(view: View, rng: Random, stance: Stance) -> Option:
    fights = shortlist(attacks(stance), stance)
    quiet = filter(None, (staying(stance), best_move(stance, activated=True)))
    options = sorted([*fights, *quiet], key=lambda option: option.worth, reverse=True)
    favourite = options[0]
    if favourite in fights and effect_of(stance, favourite) is NO_EFFECT:
        return favourite  # A shell or a spell, say: playouts would not do it justice.
    if not fights and not stance.appraisal.prizes & stance.appraisal.reach_of(stance.friend):
        return favourite
    chosen = options[np.argmax(_worths(view, rng, stance, options))]
    # Only an attack with an effect is sure to have been searched, whatever the side's secrets are.
    always_searched = chosen in fights and effect_of(stance, chosen) is not NO_EFFECT
    return chosen._replace(preface=say("ai.reasons.searched")) if always_searched else chosen


def _worths(view: View, rng: Random, stance: Stance, options: list[Option]) -> Floats:
    appraisal, worths = stance.appraisal, np.zeros(len(options))
    later = [each for each in appraisal.friends if each.yet_to_act and each.place is not None]
    later.sort(key=lambda friend: appraisal.world.get(friend.entity, Token).value)
    later.remove(stance.friend)
    for _ in range(_GUESSES):
        sketch = Sketch(appraisal, view.guess(rng.getrandbits(32)))
        trial = Trial(sketch, len(options), _PLAYOUTS, np.random.default_rng(rng.getrandbits(32)))
        numbers = sketch.pieces.numbers
        active = numbers[stance.friend.id]
        for plan, option in enumerate(options):
            sketch.do(trial.copies, active, sketch.deed_for(active, option), trial.rows_of(plan))
        worths += trial.worths([[numbers[friend.id] for friend in later]] * len(options), we_lead=False)
    return worths
