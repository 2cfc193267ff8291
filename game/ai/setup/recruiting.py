"""Buying an army: a ready-made one that suits the map, and then whatever the points left will buy."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from random import Random

from game.ai.judgement.doctrine import Doctrine
from game.ai.judgement.troops import strength_of
from game.ai.tactics.options import Option
from game.content.catalogue import Category, Item, Preset
from game.content.kinds import UnitClass
from game.rules.actions import DONE, Action, Verb
from game.rules.army import MOST_TOKENS, Army
from game.rules.refusals import IllegalAction
from game.rules.views.view import View

_UNITS_TO_A_TOKEN = 3
_A_SQUADS_MOVE = 3


def recruit(view: View, rng: Random, doctrine: Doctrine) -> Option:
    army = view.army
    assert army is not None, "it is recruiting"
    board = view.board
    room_for_vehicles = any(zone.vehicles or not all(map(board.is_sewer, zone.squares)) for zone in board.main_zones)

    def is_useful(item: Item) -> bool:
        on_foot = all(army.library.kinds[kind].unit_class is UnitClass.INFANTRY for kind in item.units)
        return on_foot or room_for_vehicles

    presets = [] if army.items else _affordable(army)
    if suitable := [each for each in presets if all(is_useful(army.catalogue[name]) for name in each.items)]:
        largest = max(preset.budget for preset in suitable)
        suitable = [preset for preset in suitable if preset.budget == largest]
        compared = rng.sample(suitable, min(doctrine.armies_compared, len(suitable)))
        preset = max(compared, key=partial(_vanguard, army))
        return Option(0, Action(Verb.PRESET, target=preset.name), "setup.preset")
    for_sale = [army.catalogue[action.target or ""] for action in view.actions().where(Verb.BUY)]
    wanted = [item for item in for_sale if is_useful(item) and _need(army, item)]
    if not wanted and army.recruits:
        return Option(0, DONE, "setup.recruited")
    item = max(wanted or for_sale, key=lambda item: _need(army, item) + rng.random())
    return Option(0, Action(Verb.BUY, target=item.name), "setup.buys")


def _affordable(army: Army) -> Iterator[Preset]:
    for preset in army.library.presets[army.side].values():
        with suppress(IllegalAction):
            army.from_preset(preset.name)
            yield preset


def _vanguard(army: Army, preset: Preset) -> float:
    """The strength of its quick infantry, which gets to the objectives first."""
    kinds = [army.library.kinds[recruit.kind] for recruit in army.from_preset(preset.name).recruits]
    quick = [kind for kind in kinds if kind.unit_class is UnitClass.INFANTRY and kind.move > _A_SQUADS_MOVE]
    return sum(map(strength_of, quick))


def _need(army: Army, item: Item) -> int:
    """Platoons come first, then orders for them, then more men, and gear with the change."""
    if item.category is Category.PLATOON:
        return 4
    if item.stars and not item.units:
        return 3 if army.tokens < min(MOST_TOKENS, len(army.recruits) / _UNITS_TO_A_TOKEN) else 0
    return 2 if item.units else 1
