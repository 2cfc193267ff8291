"""Legal armies, made at random and by small changes to others."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from random import Random

from game.content.catalogue import Category
from game.content.library import shipped_library
from game.content.sides import Side
from game.rules.army import MOST_TOKENS, Army
from game.tiled import load_scenario
from tools.benchmarks.balance.records import Battle

_LEAST_SPENT = 0.8
"""The share of its budget that a random army may stop at, so that the value of a point can be measured."""
_MOST_DROPPED = 3
_VARIETY = 0.5
"""The shape of the gamma distribution of an army's tastes. Below 1, it buys much of a few things."""


@cache
def empty_army(scenario: str, side: Side) -> Army:
    terms = load_scenario(scenario).terms
    if terms.budget is None:
        raise ValueError(f"No army is bought for {scenario}.")
    return Army(shipped_library(), terms, side, terms.budget)


def army_in(battle: Battle, side: Side) -> Army:
    return replace(empty_army(battle.scenario, side), items=battle.sides[side].items)


def random_army(empty: Army, rng: Random) -> Army:
    """Return an army with tastes of its own, which may leave some of its points unspent."""
    budget = round(empty.budget * min(1, rng.uniform(_LEAST_SPENT, 2 - _LEAST_SPENT)))
    army, tastes = replace(empty, budget=budget), _tastes(empty, rng)
    platoons = [name for name, item in army.catalogue.items() if item.category is Category.PLATOON]
    for name in rng.choices(platoons, k=empty.budget // 150):
        army = army.plus(name)
    return replace(_filled(army, tastes, rng), budget=empty.budget)


def mutated(army: Army, appeal: Mapping[str, float], rng: Random) -> Army:
    """Return the army with a few of its items sold, and the points spent again, mostly on what has most appeal."""
    for _ in range(rng.randint(1, _MOST_DROPPED)):
        army = army.without(rng.randrange(len(army.items))) if army.items else army
    return _filled(army, {name: taste * appeal[name] for name, taste in _tastes(army, rng).items()}, rng)


def overlap(one: Army, other: Army) -> float:
    """Return the share of the budget that two armies of one side spend on the same things."""
    shared = Counter(one.items) & Counter(other.items) if one.side is other.side else Counter[str]()
    return sum(one.catalogue[name].cost for name in shared.elements()) / one.budget


def described(army: Army) -> str:
    counts = Counter(sorted(army.items, key=lambda name: -army.catalogue[name].cost))
    return f"{army.side}: " + ", ".join(name if count == 1 else f"{count} {name}" for name, count in counts.items())


def _tastes(army: Army, rng: Random) -> dict[str, float]:
    """Return a weight for each item. Gear is cheap, so it takes more draws to spend as much on it."""
    return {
        name: rng.gammavariate(_VARIETY, 1) * (max(1, 10 / item.cost) if item.category is Category.GEAR else 1) + 1e-9
        for name, item in army.catalogue.items()
    }


def _filled(army: Army, tastes: Mapping[str, float], rng: Random) -> Army:
    while wanted := [name for name in army.on_offer if name != "star" or army.tokens < MOST_TOKENS]:
        army = army.plus(*rng.choices(wanted, [tastes[name] for name in wanted]))
    return army
