"""Fire support: strikes wait for a good target while there is time."""

from game.ai.evaluation.analysis import Analysis
from game.ai.evaluation.units import UnitInfo
from game.ai.tactics.blasts import best_aim
from game.ai.tactics.cards import (
    CARD_TACTICS,
    CardPlays,
    CardTactic,
    Keep,
    less_if_early,
    on_a_unit,
    squares_of,
)
from game.content.cards import Card
from game.rules.systems.combat.blasts import strike_on


def _artillery(analysis: Analysis, card: Card) -> CardPlays:
    if found := best_aim(analysis, squares_of(analysis, card), card.values):
        yield less_if_early(analysis, found[0] * max(1, card.amount)), (analysis.grid.aim_name(found[1]),)


def _air_strike(analysis: Analysis, enemy: UnitInfo, card: Card) -> float:
    check = strike_on(analysis.world, enemy.entity, card.values)
    return less_if_early(analysis, analysis.losses(enemy).expected_from(check))


def _pin(analysis: Analysis, enemy: UnitInfo, card: Card) -> float:
    return analysis.suppression_cost(enemy, card.amount) + analysis.hold_values.get(enemy.at, 0) / 10


CARD_TACTICS.update(
    artillery=CardTactic(_artillery, keep=Keep.ALWAYS, draw_value=7),
    salvo=CardTactic(_artillery, keep=Keep.ALWAYS, draw_value=7),
    air_strike=CardTactic(on_a_unit(_air_strike), keep=Keep.ALWAYS, draw_value=7),
    pin=CardTactic(on_a_unit(_pin), keep=Keep.ALWAYS, draw_value=3),
)
