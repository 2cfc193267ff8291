"""Traps: laid where the enemy is about to move."""

from game.ai.evaluation.analysis import Analysis
from game.ai.tactics.cards import (
    CARD_TACTICS,
    CardPlays,
    CardTactic,
    targets_of,
)
from game.content.cards import Card
from game.rules.systems.cards import laid_cards

_NEAR_A_HATCH = 3


def _booby_trap(analysis: Analysis, card: Card) -> CardPlays:
    enemies = analysis.world.occupancy.of[analysis.side.enemy] & ~analysis.world.occupancy.vehicles
    laid = {each.targets for each in laid_cards(analysis.world, analysis.side, card.effect)}
    for on in targets_of(analysis, card):
        near = analysis.terrain.around[analysis.grid.place_named(on[0]), _NEAR_A_HATCH]
        if on not in laid:
            yield 1.5 * len(analysis.standing_in(near & enemies)), on


CARD_TACTICS.update(
    booby_trap=CardTactic(_booby_trap),
)
