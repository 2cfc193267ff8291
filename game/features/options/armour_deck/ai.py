"""The armour deck: which vehicle each card is for, and when."""

from game.ai.evaluation.analysis import Analysis
from game.ai.evaluation.units import UnitInfo
from game.ai.tactics.attacks import shots
from game.ai.tactics.cards import CARD_TACTICS, WORTH_PLAYING, CardPlays, CardTactic, on_a_unit
from game.content.cards import Card
from game.content.units import UnitClass
from game.features.options.armour_deck.rules import ACE_BONUS
from game.rules.components.units import Damage

_FAULT_SHARE = 0.3
"""The share of a vehicle's strength that a fault costs."""


def _danger(analysis: Analysis, friend: UnitInfo) -> float:
    return analysis.combat[friend].danger(friend.at)


def _repair(analysis: Analysis, friend: UnitInfo, _: Card) -> float:
    return _FAULT_SHARE * friend.strength * len(analysis.world.get(friend.entity, Damage).faults)


def _salvage(analysis: Analysis, friend: UnitInfo, _: Card) -> float:
    """Value it only if a vehicle is in sight, since the tank will never move again."""
    sightings = analysis.threats.sightings[friend.at]
    return _FAULT_SHARE * friend.strength * any(not enemy.on_foot for enemy in sightings)


def _ace(analysis: Analysis, friend: UnitInfo, _: Card) -> float:
    """Prefer a tank that has something to shoot at."""
    shot = analysis.combat[friend].best_shot(friend.at, ACE_BONUS)
    return shot and WORTH_PLAYING + shot / (1 + _danger(analysis, friend))


def _command_tank(analysis: Analysis, friend: UnitInfo, _: Card) -> float:
    """Prefer the tank that is likeliest to last."""
    return WORTH_PLAYING + 1 / (1 + _danger(analysis, friend))


def _munitions(analysis: Analysis, _: Card) -> CardPlays:
    """Play it as the first heavy vehicle with a target comes up."""
    friend = analysis.active
    if friend and friend.kind.unit_class is UnitClass.HEAVY and any(shots(analysis.agents[friend])):
        yield WORTH_PLAYING, ()


CARD_TACTICS.update(
    repair=CardTactic(on_a_unit(_repair)),
    salvage=CardTactic(on_a_unit(_salvage)),
    tank_ace=CardTactic(on_a_unit(_ace)),
    command_tank=CardTactic(on_a_unit(_command_tank)),
    munitions=CardTactic(_munitions),
)
