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
_TRUST = 12
"""How many playouts it takes to outweigh the first impression."""
_MOST_ROUNDS = 10
_CLEARLY_WORSE = 0.25


class Candidate(NamedTuple):
    actions: tuple[Action, ...]
    worth: float
    """The first impression."""


class Verdict(NamedTuple):
    index: int
    chance: float
    """Of winning the battle."""
    playouts: int


def try_out(candidates: Sequence[Candidate], guesses: Sequence[World], side: Side, rng: Random, budget: int) -> Verdict:
    """Each round gives every plan still in the running each face of the die, with the same guesses and later luck."""
    tables = [Playouts(guess, side) for guess in guesses]
    running, totals, count = list(range(len(candidates))), [0.0] * len(candidates), 0

    def standing(index: int) -> float:
        return (totals[index] + _TRUST * _POINT * candidates[index].worth) / (count + _TRUST)

    for round_number in range(1, _MOST_ROUNDS + 1):
        for die in FACES:
            table, luck = tables[(die + round_number) % len(tables)], rng.getrandbits(32)
            for index in running:
                totals[index] += table.after(candidates[index].actions, luck, die)
        count += len(FACES)
        running.sort(key=standing, reverse=True)
        spent = sum(table.work for table in tables)
        cut = standing(running[0]) - _CLEARLY_WORSE / count
        running = [index for index in running if standing(index) >= cut][: 2 if 2 * spent > budget else None]
        if len(running) == 1 or spent >= budget:
            break
    return Verdict(running[0], totals[running[0]] / count, count)
