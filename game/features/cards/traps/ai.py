"""Traps: laid where the enemy is about to move."""

from game.ai.evaluation.analysis import Analysis
from game.ai.evaluation.units import UnitInfo
from game.ai.tactics.cards import (
    CARD_TACTICS,
    CONTACT,
    CardPlays,
    CardTactic,
    in_contact,
    on_a_unit,
    targets_of,
)
from game.content.cards import Card
from game.rules.components.battle import Phase
from game.rules.systems.cards import laid_cards

_NEAR_A_HATCH = 3


def _overwatch(analysis: Analysis, friend: UnitInfo, _: Card) -> float:
    if analysis.phase is not Phase.ORDERS or friend.concealed or not in_contact(analysis, friend):
        return 0.0
    reach = min(friend.kind.range or CONTACT, CONTACT)
    targets = min(2, len(analysis.threats.sightings[friend.at])) if in_contact(analysis, friend, reach + 1) else 0
    return (friend.kind.values.infantry or 0) * reach / CONTACT + targets


def _booby_trap(analysis: Analysis, card: Card) -> CardPlays:
    enemies = analysis.world.occupancy.of[analysis.side.enemy] & ~analysis.world.occupancy.vehicles
    laid = {each.targets for each in laid_cards(analysis.world, analysis.side, card.effect)}
    for on in targets_of(analysis, card):
        near = analysis.terrain.around[analysis.grid.place_named(on[0]), _NEAR_A_HATCH]
        if on not in laid:
            yield 1.5 * len(analysis.standing_in(near & enemies)), on


CARD_TACTICS.update(
    overwatch=CardTactic(on_a_unit(_overwatch)),
    booby_trap=CardTactic(_booby_trap),
)
