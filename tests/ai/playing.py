"""Letting the computer play, for its tests."""

from random import Random

from tests.support import game_from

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
