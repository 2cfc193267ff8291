"""Cards that change orders: played when the tokens no longer match the fighting."""

from functools import cache

from game.ai.evaluation.analysis import Analysis
from game.ai.tactics.activation import ranged_attacks
from game.ai.tactics.attacks import assaults
from game.ai.tactics.candidates import best
from game.ai.tactics.cards import (
    CARD_TACTICS,
    FIGHTING,
    CardPlays,
    CardTactic,
    Keep,
    in_contact,
    targets_of,
)
from game.content.cards import Card
from game.rules.systems.orders import numbered_tokens


def _swap_tokens(analysis: Analysis, card: Card) -> CardPlays:
    """Pass a number from a unit that has lost its target to one that has a target and no number."""

    @cache
    def gain(unit_id: str) -> float:
        agent = analysis.agents[analysis.by_id[unit_id]]
        if not in_contact(analysis, agent.friend):
            return 0
        attack = best([*ranged_attacks(agent), *assaults(agent)])
        return max(0, attack.value - agent.current_value) if attack else 0

    for pair in targets_of(analysis, card):
        numbered = [each for each in pair if analysis.by_id[each].yet_to_act]
        if len(numbered) == 1:
            idle = next(each for each in pair if each not in numbered)
            yield gain(idle) - gain(numbered[0]), pair


def _extra_order(analysis: Analysis, _: Card) -> CardPlays:
    fighting = sum(in_contact(analysis, friend, FIGHTING) for friend in analysis.friends)
    if fighting > numbered_tokens(analysis.world, analysis.side):
        yield 3, ()


CARD_TACTICS.update(
    swap_tokens=CardTactic(_swap_tokens),
    extra_order=CardTactic(_extra_order, keep=Keep.NEAR_THE_END),
)
