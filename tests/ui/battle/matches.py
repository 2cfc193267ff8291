"""Matches for the battle screen to show."""

import random
from functools import cache

from game.ai import conscript
from game.match import LocalMatch, Players
from game.rules.actions import read_action


class FakeNavigator:
    """Notes what the screen asks of it."""

    def __init__(self):
        self.asked = []

    def commands(self):
        return {}

    def open_menu(self):
        self.asked.append("menu")

    def open_rules(self, code=None):
        self.asked.append(code)

    def finished(self):
        self.asked.append("finished")


def decision(match, rng):
    choice = conscript.decide(match.view(match.to_act), rng)
    return read_action(getattr(choice, "action", choice))


def campaign_until(phase, turn=1):
    """A hot-seat Part 1, played as far as that."""
    match = LocalMatch.new("rattenkrieg", Players(), seed=3)
    for action in _actions_until(phase, turn):
        match.play(action)
    return match


@cache
def _actions_until(phase, turn):
    match, rng, actions = LocalMatch.new("rattenkrieg", Players(), seed=3), random.Random(3), []
    while (match.view().turn, match.view().phase) != (turn, phase):
        actions.append(decision(match, rng))
        match.play(actions[-1])
    return actions
