"""Bonus cards: each is kept for the move or attack that it would help."""

from game.ai.evaluation.analysis import Analysis
from game.ai.evaluation.units import UnitInfo
from game.ai.tactics.candidates import Candidate
from game.ai.tactics.cards import (
    CARD_TACTICS,
    FIGHTING,
    CardPlays,
    CardTactic,
    Keep,
    danger_to,
    in_contact,
    needs_a_bonus,
    on_a_unit,
)
from game.board.grid import Aim
from game.content.cards import Card
from game.features.abilities.suppressive.rules import SUPPRESS
from game.rules.actions import Verb
from game.rules.components.battle import Phase
from game.rules.systems.cards import laid_cards


def _falls_short(analysis: Analysis, intended: Candidate) -> bool:
    """Return whether it is an open move on foot that will not bring the unit near enough to its goal."""
    action = intended.action
    if action.verb != Verb.MOVE or action.conceal:
        return False
    agent = analysis.agents[analysis.by_id[action.unit or ""]]
    short = agent.steps_from(analysis.grid.place_named(action.target or "")) > agent.standoff
    return short and agent.friend.on_foot and not agent.has_arrived


def _is_a_lamp_shot(analysis: Analysis, intended: Candidate) -> bool:
    return intended.action.verb == Verb.FIRE and isinstance(analysis.grid.read(intended.action.target or ""), Aim)


def _is_a_doubtful_shot(analysis: Analysis, intended: Candidate) -> bool:
    return intended.action.verb in (Verb.FIRE, SUPPRESS) and needs_a_bonus(analysis, intended)


def _is_a_doubtful_assault(analysis: Analysis, intended: Candidate) -> bool:
    return intended.action.verb == Verb.ASSAULT and needs_a_bonus(analysis, intended)


def _dig_in(analysis: Analysis, friend: UnitInfo, _: Card) -> float:
    worth_guarding = friend.place in analysis.hold_values and analysis.phase is Phase.ORDERS
    return danger_to(analysis, friend) / 3 if worth_guarding else 0.0


def _reroll(analysis: Analysis, card: Card) -> CardPlays:
    fighting = any(in_contact(analysis, friend, FIGHTING) for friend in analysis.friends)
    if fighting and not (analysis.turns_left and laid_cards(analysis.world, analysis.side, card.effect)):
        yield 2, ()


CARD_TACTICS.update(
    extra_move=CardTactic(helps=_falls_short, keep=Keep.ALWAYS),
    lamp_bonus=CardTactic(helps=_is_a_lamp_shot),
    fire_bonus=CardTactic(helps=_is_a_doubtful_shot, keep=Keep.ALWAYS),
    assault_bonus=CardTactic(helps=_is_a_doubtful_assault, keep=Keep.ALWAYS),
    defence_bonus=CardTactic(on_a_unit(_dig_in), keep=Keep.NEAR_THE_END),
    reroll=CardTactic(_reroll),
)
