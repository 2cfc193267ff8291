"""Matches at the points where the screens take over."""

import random
from functools import cache

from game.match import LocalMatch, Players


def hot_seat():
    return LocalMatch.new("rattenkrieg", Players(), seed=5)


def recruited():
    match = hot_seat()
    for _ in range(2):
        match.play(match.view(match.to_act).actions().where("preset")[0])
        match.play("done")
    return match


@cache
def _part_one_actions():
    """A quick, bloody Part 1: everyone attacks who can. Most seeds see few losses, so it tries them in turn."""
    for seed in range(50):
        match, rng, played = recruited(), random.Random(seed), []
        while match.result is None:
            actions = match.view(match.to_act).actions()
            played.append(str(rng.choice(actions.where("fire") or actions.where("assault") or actions)))
            match.play(played[-1])
        if sum(event.type == "destroyed" for event in match.view().events) >= 3:
            return played
    raise AssertionError("No game had three losses.")


def fought():
    match = recruited()
    for action in _part_one_actions():
        match.play(action)
    return match
