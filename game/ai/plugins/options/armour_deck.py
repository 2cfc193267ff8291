"""The armour deck: which vehicle each card is for, and when."""

from game.ai.judgement.appraisal import Appraisal
from game.ai.judgement.troops import Trooper
from game.ai.tactics.attacks import shots
from game.ai.tactics.card_judges import JUDGES, WORTH_PLAYING, Plays, on_a_unit
from game.content.cards import Card
from game.content.kinds import UnitClass
from game.features.options.armour_deck.rules import ACE_BONUS
from game.rules.components.units import Damage

_A_FAULT = 0.3
"""The share of a vehicle's strength that one costs."""


def _danger(appraisal: Appraisal, friend: Trooper) -> float:
    return 0.0 if friend.place is None else appraisal.stances[friend].outlook.danger(friend.at)


def _shot(appraisal: Appraisal, friend: Trooper, bonus: int) -> float:
    return 0.0 if friend.place is None else appraisal.stances[friend].outlook.best_shot(friend.at, bonus)


def _repair(appraisal: Appraisal, friend: Trooper, _: Card) -> float:
    return _A_FAULT * friend.strength * len(appraisal.world.get(friend.entity, Damage).faults)


def _salvage(appraisal: Appraisal, friend: Trooper, _: Card) -> float:
    """It will never move again, so there must be a vehicle to shoot at from where it stands."""
    sightings = appraisal.exposure.sightings[friend.at]
    return _A_FAULT * friend.strength * any(not each.enemy.on_foot for each in sightings)


def _ace(appraisal: Appraisal, friend: Trooper, _: Card) -> float:
    """For a tank that has something to shoot at."""
    shot = _shot(appraisal, friend, ACE_BONUS)
    return shot and WORTH_PLAYING + shot / (1 + _danger(appraisal, friend))


def _command_tank(appraisal: Appraisal, friend: Trooper, _: Card) -> float:
    """For the one that is likeliest to last."""
    return WORTH_PLAYING + 1 / (1 + _danger(appraisal, friend))


def _munitions(appraisal: Appraisal, _: Card) -> Plays:
    """As the first heavy vehicle with a target comes up."""
    friend = appraisal.active
    if friend and friend.kind.unit_class is UnitClass.HEAVY and any(shots(appraisal.stances[friend])):
        yield WORTH_PLAYING, ()


JUDGES.update(
    repair=on_a_unit(_repair),
    salvage=on_a_unit(_salvage),
    tank_ace=on_a_unit(_ace),
    command_tank=on_a_unit(_command_tank),
    munitions=_munitions,
)
