"""The search for the best army: Thompson sampling on the regression, and then a race between the best ten."""

from collections.abc import Iterator, Sequence
from itertools import count, cycle, islice
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np

from game.content.sides import Side
from game.rules.army import Army
from tools.benchmarks.balance.armies import army_in, empty_army, mutated, overlap, random_army
from tools.benchmarks.balance.games import Entrant, against_presets, play_all
from tools.benchmarks.balance.model import ArmyModel, Vector, margin
from tools.benchmarks.balance.records import Battle

FINALISTS = 10
MOST_ALIKE = 0.8
"""Two armies that spend more of the budget than this on the same things count as one."""
_CLIMBING_STEPS = 100
_GREED = 1.5
_ARMIES_PER_ROUND = 20
_HEATS = (FINALISTS, 4, 2)
"""How many armies run in each heat of the race. The heats share its games equally."""


class Search:
    """A search in one battle. Every game is against a preset, on a seed of its own, and is added to the file."""

    def __init__(self, known: Sequence[Battle], file: Path, seed: int, jobs: int) -> None:
        self._battles, self._file, self._jobs = list(known), file, jobs
        self._scenario, self._seeds, self._rng = known[0].scenario, count(seed), Random(seed)
        sides = ((battle, side) for battle in known for side in Side)
        challengers = (army_in(b, side) for b, side in sides if b.sides[side.enemy].preset and not b.sides[side].preset)
        self._tried = [army for army in challengers if not army.is_over_budget]
        """Those of an earlier search among them, so that one can be carried on."""

    def explore(self, games: int) -> None:
        """Play armies that might be the best, one game each, and learn from every round."""
        rng = np.random.default_rng(self._rng.getrandbits(32))
        for played in range(0, games, _ARMIES_PER_ROUND):
            model = ArmyModel(self._battles)
            sides = islice(cycle(Side), min(_ARMIES_PER_ROUND, games - played))
            armies = [self._climb(model, model.sampled_weights(rng), side) for side in sides]
            self._tried += armies
            self.play(armies)

    def finalists(self) -> list[Army]:
        """Return the different armies that the regression likes most, of all that have been tried."""
        model, chosen = ArmyModel(self._battles), list[Army]()
        for army in sorted(self._tried, key=lambda army: -model.vector(army) @ model.weights):
            if len(chosen) < FINALISTS and all(overlap(army, other) <= MOST_ALIKE for other in chosen):
                chosen.append(army)
        return chosen

    def race(self, armies: Sequence[Army], games: int) -> list[tuple[Army, list[Battle]]]:
        """Return the armies with their games, the winner first. The worse drop out after each heat."""
        runners = [(army, list[Battle]()) for army in armies]
        for running in _HEATS:
            for army, battles in runners[:running]:
                battles += self.play([army] * max(1, games // len(_HEATS) // running))
            runners[:running] = sorted(runners[:running], key=lambda runner: -fmean(_margins(*runner)))
        return runners

    def play(self, armies: Sequence[Army]) -> list[Battle]:
        fixtures = [
            against_presets(self._scenario, next(self._seeds), army.side, Entrant(items=army.items)) for army in armies
        ]
        battles = play_all(fixtures, self._file, self._jobs)
        self._battles += battles
        return battles

    def _climb(self, model: ArmyModel, weights: Vector, side: Side) -> Army:
        army = random_army(empty_army(self._scenario, side), self._rng)
        per_point = np.array([model.gain(army, item) @ weights / item.cost for item in army.catalogue.values()])
        appeal = dict(
            zip(army.catalogue, np.exp(_GREED * (per_point - per_point.mean()) / per_point.std()), strict=True)
        )
        for _ in range(_CLIMBING_STEPS):
            army = max(army, mutated(army, appeal, self._rng), key=lambda each: model.vector(each) @ weights)
        return army


def _margins(army: Army, battles: Sequence[Battle]) -> Iterator[float]:
    return (margin(battle) * (1 if army.side is Side.SOVIET else -1) for battle in battles)
