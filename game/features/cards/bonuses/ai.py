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
from game.board.places import NOWHERE
from game.content.cards import Card
from game.features.abilities.suppressive.rules import SUPPRESS
from game.rules.actions import Verb
from game.rules.components.battle import Phase
from game.rules.systems.cards import laid_cards

_WITH_THE_LEADER = 2
_A_CROWD = 3
_PER_SHOT = 1.5
"""What +1 on a shot is worth."""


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


def _leads_a_charge(analysis: Analysis, intended: Candidate) -> bool:
    """Return whether it is an assault in doubt, or a move by one of a crowd that is still far from its goals."""
    if intended.action.verb != Verb.MOVE:
        return _is_a_doubtful_assault(analysis, intended)
    leader = analysis.by_id[intended.action.unit or ""]
    near = NOWHERE if leader.place is None else analysis.terrain.around[leader.at, _WITH_THE_LEADER]
    friends = analysis.standing_in(near & analysis.world.occupancy.of[analysis.side])
    return sum(friend.on_foot and not analysis.agents[friend].has_arrived for friend in friends) >= _A_CROWD


def _volley(analysis: Analysis, card: Card) -> CardPlays:
    """Play it before the first shot of a turn that has two or more to come, or any in the turn that decides."""
    firers = [friend for friend in analysis.friends if friend.yet_to_act and friend.place is not None]
    shooting = [friend for friend in firers if analysis.combat[friend].best_shot(friend.at, now=True)]
    if analysis.active in shooting and len(shooting) > bool(analysis.turns_to_decision):
        yield _PER_SHOT * card.amount * len(shooting), ()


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
    charge=CardTactic(helps=_leads_a_charge, keep=Keep.ALWAYS),
    volley=CardTactic(_volley, keep=Keep.ALWAYS),
    defence_bonus=CardTactic(on_a_unit(_dig_in), keep=Keep.NEAR_THE_END),
    reroll=CardTactic(_reroll),
)
