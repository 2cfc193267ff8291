"""A regression of each battle's margin on the difference between its two armies.

It starts from the belief that every price is right: an army is worth what it cost. The games then move each kind of
unit and gear away from that, as far as the evidence warrants.
"""

from collections import Counter
from collections.abc import Sequence
from math import log

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import BayesianRidge

from game.content.catalogue import Item
from game.content.library import shipped_library
from game.content.sides import Side
from game.content.units import UnitClass
from game.rules.army import Army
from tools.benchmarks.balance.armies import army_in, empty_army
from tools.benchmarks.balance.records import Battle

Vector = NDArray[np.float64]

_PER_OBJECTIVE = 1 / 6
"""What each objective's lead adds to the margin, beside a half for the win. It tells a rout from a near thing."""
_POINTS_PER_UNIT = 8
"""The scale of the `points` feature. It sets how far wrong a price is thought likely to be, before any game."""
_PER_DOUBLING = 3 / log(2)
"""The scale of the `orders` feature, which lets a further order be worth less than the one before."""


def margin(battle: Battle) -> float:
    """Return how well the Soviets did."""
    lead = battle.sides[Side.SOVIET].objectives - battle.sides[Side.GERMAN].objectives
    return battle.score(Side.SOVIET) - 0.5 + _PER_OBJECTIVE * lead


def _item_features(item: Item) -> Counter[str]:
    """Return its price and its kinds, and the class of each, so that all tanks learn from one tank's games."""
    kinds = [shipped_library().kinds[name] for name in item.units]
    features = Counter(item.units or [item.name]) + Counter({"points": item.cost / _POINTS_PER_UNIT})
    features.update(kind.unit_class.value for kind in kinds if kind.unit_class is not UnitClass.INFANTRY)
    features.update("squad" for kind in kinds if kind.steps > 1)
    return features


def _army_features(army: Army) -> Counter[str]:
    features = Counter({"orders": _PER_DOUBLING * log(army.tokens), army.side.value: 1})
    for name in army.items:
        features.update(_item_features(army.catalogue[name]))
    return features


class ArmyModel:
    """What armies are worth in one battle, at today's prices, as fitted to the games so far."""

    def __init__(self, battles: Sequence[Battle]) -> None:
        items = (item for side in Side for item in empty_army(battles[0].scenario, side).catalogue.values())
        self._names = sorted({"orders", *Side, *(name for item in items for name in _item_features(item))})
        rows = [self.vector(army_in(each, Side.SOVIET)) - self.vector(army_in(each, Side.GERMAN)) for each in battles]
        self._fit = BayesianRidge(fit_intercept=False).fit(rows, [margin(each) for each in battles])

    @property
    def weights(self) -> Vector:
        """The best estimate. An army's worth is its `vector` times these."""
        return self._fit.coef_

    def sampled_weights(self, rng: np.random.Generator) -> Vector:
        """Return weights that the games so far leave plausible."""
        return rng.multivariate_normal(self._fit.coef_, self._fit.sigma_)

    def vector(self, army: Army) -> Vector:
        return self._vector(_army_features(army))

    def gain(self, army: Army, item: Item) -> Vector:
        """Return what buying an item would add to an army's vector."""
        stars = item.stars + sum(army.library.kinds[kind].stars for kind in item.units)
        return self._vector(_item_features(item) + Counter({"orders": _PER_DOUBLING * log(1 + stars / army.tokens)}))

    def worth(self, army: Army, item: Item) -> tuple[float, float]:
        """Return what adding an item to an army is worth in points, and the standard error of that."""
        # A point is worth what it buys on average, over the whole catalogue.
        items = army.catalogue.values()
        average = sum(self.gain(army, each) for each in items) / sum(each.cost for each in items)
        surplus, per_point = self.gain(army, item) - average * item.cost, average @ self.weights
        return item.cost + surplus @ self.weights / per_point, np.sqrt(surplus @ self._fit.sigma_ @ surplus) / per_point

    def _vector(self, features: Counter[str]) -> Vector:
        return np.array([features[name] for name in self._names], float)
