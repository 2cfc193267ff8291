"""Letting the computer play, for its tests."""

from random import Random

from game.ai import conscript, veteran
from game.ai.evaluation.analysis import Analysis
from game.rules.feature import OPTIONS
from tests.support import game_from
from tools.soak.long_battles import invent_long_battle, with_their_needs

MOST_DECISIONS = 1500


class Loaded(Random):
    """A die that always shows one face."""

    def __init__(self, die):
        super().__init__(0)
        self.die = die

    def randint(self, *_):
        return self.die


def choice_of(player, game, seed=0):
    return player(game.view(game.to_act), Random(seed))


def first_action(player, position):
    return str(choice_of(player, game_from(position)).action)


def decisions(game, players, seed=0):
    """Plays the part out, giving each view, choice and its events. An illegal choice raises."""
    rng = Random(seed)
    for _ in range(MOST_DECISIONS):
        if game.result is not None:
            return
        view = game.view(game.to_act)
        choice = (players[view.side] if isinstance(players, dict) else players)(view, rng)
        yield view, choice, game.play(getattr(choice, "action", choice))
    raise AssertionError("The game does not end.")


def passive(view, _):
    return view.actions()[-1]


def against_nobody(game, player):
    """The Soviets play to the end while the Germans do nothing. Gives the Soviets' actions and events."""
    played = [each for each in decisions(game, {"soviet": player, "german": passive}) if each[0].side == "soviet"]
    return [str(choice.action) for _, choice, _ in played], [event for _, _, events in played for event in events]


EVERY_RULE = [None, *(name for name in OPTIONS if name != "occult")]
"""No optional rule, and then each that can be switched on for an invented battle."""


def battles_under(rule, seeds):
    """Yield the game and the view at each decision of some invented battles between conscripts."""
    for seed in seeds:
        game, rng = (
            game_from(invent_long_battle(Random(seed), with_their_needs([rule] if rule else [])), seed=seed),
            Random(seed),
        )
        while game.result is None:
            view = game.view(game.to_act)
            yield game, view
            game.play(conscript.decide(view, rng).action)


def analysis_of(view):
    return Analysis(view.world, view.side, veteran.WEIGHTS)
