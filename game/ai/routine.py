"""The round of phases, which every level goes through in the same way."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.ai import plugins as _join_the_judgement  # noqa: F401
from game.ai.judgement.appraisal import Appraisal, Stance
from game.ai.judgement.doctrine import Doctrine
from game.ai.points import ERRANDS, SECOND_THOUGHTS
from game.ai.reasons import explained
from game.ai.setup.deployment import deploy
from game.ai.setup.recruiting import recruit
from game.ai.tactics.cards import card_to_help, card_to_play
from game.ai.tactics.detonator import detonator_use
from game.ai.tactics.options import Option, best
from game.ai.tactics.repertoire import is_rolling, retreat
from game.ai.tactics.supply import supply
from game.rules.actions import DONE
from game.rules.choice import Choice
from game.rules.components.battle import Activation, PendingRetreat, Phase, Question
from game.rules.components.units import Token
from game.rules.views.view import View
from game.rules.world import BATTLE
from game.text import say


def best_errand(appraisal: Appraisal) -> Option | None:
    return best(option for hook in ERRANDS.hooks(appraisal.world) for option in hook(appraisal))


class Conduct(NamedTuple):
    """Where one level differs from another."""

    doctrine: Doctrine
    orders: Callable[[Appraisal], Option]
    activation: Callable[[Stance], Option]
    supply: Callable[[Stance], Option]
    errand: Callable[[Appraisal], Option | None] = best_errand


def play(view: View, rng: Random, conduct: Conduct) -> Choice:
    side = view.to_act
    if side is None or side is not view.side:
        raise ValueError(say("match.player.not_to_act"))
    if view.world.has(BATTLE, Question):
        option = conduct.errand(Appraisal(view.world, side, conduct.doctrine)) or Option(0, DONE, "ai_options:declines")
    elif view.phase is Phase.RECRUIT:
        option = recruit(view, rng, conduct.doctrine)
    elif view.phase is Phase.DEPLOY:
        appraisal = Appraisal(view.world, side, conduct.doctrine)
        option = _before_done(deploy(appraisal, view.actions(), rng), appraisal, conduct)
    else:
        option = fight(Appraisal(view.world, side, conduct.doctrine), conduct)
    return explained(option, view, conduct.doctrine)


def fight(appraisal: Appraisal, conduct: Conduct) -> Option:
    world = appraisal.world
    if world.has(BATTLE, PendingRetreat):
        return retreat(appraisal)
    if appraisal.phase is Phase.SUPPLY:
        option = supply(appraisal, lambda stance: _reconsidered(conduct.supply(stance), stance))
        return _before_done(option, appraisal, conduct)
    if appraisal.phase is Phase.ORDERS:
        begun = any(world.has(friend.entity, Token) for friend in appraisal.friends)
        return (None if begun else card_to_play(appraisal) or conduct.errand(appraisal)) or conduct.orders(appraisal)
    stance = appraisal.stances[appraisal.by_entity[world.get(BATTLE, Activation).unit]]
    if not is_rolling(stance) and (first := card_to_play(appraisal) or detonator_use(appraisal, stance.friend)):
        return first
    option = _reconsidered(conduct.activation(stance), stance)
    return card_to_help(appraisal, option) or option


def _before_done(option: Option, appraisal: Appraisal, conduct: Conduct) -> Option:
    return (conduct.errand(appraisal) or option) if option.action == DONE else option


def _reconsidered(option: Option, stance: Stance) -> Option:
    return SECOND_THOUGHTS.amend(stance.appraisal.world, option, stance)
