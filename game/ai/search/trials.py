"""Choosing among a few promising plans by playing each out, within a budget of work."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from game.ai.search.playout import Playouts
from game.content.sides import Side
from game.rules.actions import Action
from game.rules.dice import FACES
from game.rules.world import World

_POINT = 0.006
"""What a point of worth is taken to add to the chance of winning."""
_MOST_ROUNDS = 10
_CLEARLY_WORSE = 0.25


class Effort(NamedTuple):
    budget: int
    """In the units of `Playouts.work`."""
    trust: int
    """How many playouts the first impression counts for."""


class Candidate(NamedTuple):
    actions: tuple[Action, ...]
    worth: float
    """The first impression."""


def try_out(candidates: Sequence[Candidate], guesses: Sequence[World], side: Side, rng: Random, effort: Effort) -> int:
    """The index of the best. A round gives each plan still in the running every face of the die, and the same luck."""
    tables = [Playouts(guess, side) for guess in guesses]
    running, totals, count = list(range(len(candidates))), [0.0] * len(candidates), 0

    def standing(index: int) -> float:
        return (totals[index] + effort.trust * _POINT * candidates[index].worth) / (count + effort.trust)

    for round_number in range(1, _MOST_ROUNDS + 1):
        for die in FACES:
            table, luck = tables[(die + round_number) % len(tables)], rng.getrandbits(32)
            for index in running:
                totals[index] += table.after(candidates[index].actions, luck, die)
        count += len(FACES)
        running.sort(key=standing, reverse=True)
        cut = standing(running[0]) - _CLEARLY_WORSE / count
        running = [index for index in running if standing(index) >= cut][: max(2, len(candidates) >> round_number)]
        if len(running) == 1 or sum(table.work for table in tables) >= effort.budget:
            break
    return running[0]
