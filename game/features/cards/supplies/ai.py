"""Supplies: each goes to the unit that needs it most."""

from game.ai.evaluation.analysis import Analysis
from game.ai.evaluation.threats import GRENADE_REACH
from game.ai.evaluation.units import UnitInfo
from game.ai.tactics.cards import (
    CARD_TACTICS,
    CardTactic,
    Keep,
    in_contact,
    on_a_unit,
)
from game.content.cards import Card


def _rally(analysis: Analysis, friend: UnitInfo, _: Card) -> float:
    return analysis.recovery_value(friend)


def _rearm(analysis: Analysis, friend: UnitInfo, _: Card) -> float:
    close = in_contact(analysis, friend, GRENADE_REACH)
    return 0.0 if friend.grenades or not close else 2 + friend.steps + analysis.may_act_this_turn(friend)


def _restore(analysis: Analysis, friend: UnitInfo, _: Card) -> float:
    return friend.strength + analysis.hold_values.get(friend.at, 0)


CARD_TACTICS.update(
    rally=CardTactic(on_a_unit(_rally), keep=Keep.NEAR_THE_END),
    grenades=CardTactic(on_a_unit(_rearm), keep=Keep.NEAR_THE_END),
    restore=CardTactic(on_a_unit(_restore)),
)
