"""Improving on a ready-made army, by trading its least useful support for orders and grenades."""

from collections import Counter
from dataclasses import replace

from game.ai.judgement.troops import strength_of
from game.board.terrain import Gait
from game.content.catalogue import Category, Preset
from game.rules.army import MOST_TOKENS, Army

_TRADES = 2
"""Few enough that the army keeps its character."""
_A_TOKEN = 18.0
_A_GRENADE = 3.0
_A_CARD = 3.0
_UNITS_TO_A_TOKEN = 2


def could_become(army: Army, preset: Preset) -> bool:
    """Whether every unit bought so far belongs to that preset."""
    return Counter(name for name in army.items if army.catalogue[name].units) <= Counter(preset.items)


def next_purchase(army: Army, preset: Preset) -> str | None:
    tailored = replace(army, items=preset.items)
    for _ in range(_TRADES):
        spare = (name for name in dict.fromkeys(tailored.items) if _is_spare(army, name))
        tailored = max([tailored, *(_traded(tailored, name) for name in spare)], key=_worth)
    missing = Counter(tailored.items) - Counter(army.items)
    return next((name for name in missing if army.refusal(name) is None), None)


def _is_spare(army: Army, name: str) -> bool:
    """Divers and sappers are kept, for the ways that only they can go."""
    item = army.catalogue[name]
    if any(army.library.kinds[kind].gait in (Gait.AMPHIBIOUS, Gait.BURROWING) for kind in item.units):
        return False
    return item.category is Category.SUPPORT or item.card is not None


def _traded(army: Army, name: str) -> Army:
    index = army.items.index(name)
    army = replace(army, items=army.items[:index] + army.items[index + 1 :])
    gear = [item for item in army.catalogue.values() if not item.units and (item.stars or item.grenades)]
    for item in sorted(gear, key=lambda item: -item.stars):
        while army.refusal(item.name) is None and _worth(larger := army.plus(item.name)) > _worth(army):
            army = larger
    return army


def _worth(army: Army) -> float:
    recruits = army.recruits
    men = sum(strength_of(army.library.kinds[recruit.kind]) + _A_GRENADE * recruit.grenades for recruit in recruits)
    return men + _A_TOKEN * min(army.tokens, MOST_TOKENS, len(recruits) / _UNITS_TO_A_TOKEN) + _A_CARD * len(army.cards)
