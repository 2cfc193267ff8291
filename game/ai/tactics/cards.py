"""Which card to play or discard. Hands are refilled every turn, so a small gain is reason enough.

Each effect's feature says how to play it, in `CARD_TACTICS`. An effect that does not is tried out by the rules.
"""

from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import NamedTuple

from game.ai.evaluation.analysis import Analysis
from game.ai.evaluation.units import UnitInfo
from game.ai.tactics.candidates import Candidate, best
from game.ai.tactics.fallback import try_out
from game.board.places import NOWHERE, PlaceSet, union
from game.content.cards import Card
from game.rules.action_list import ActionGroup, ActionList, Listing
from game.rules.actions import Action, Verb
from game.rules.systems.cards import CARD_EFFECTS, cards_of
from game.text import has_text
from game.text.names import card_name

CardPlays = Iterable[tuple[float, tuple[str, ...]]]
"""The good that a card should do on each set of targets."""
CardEvaluator = Callable[[Analysis, Card], CardPlays]

WORTH_PLAYING = 1.5
# Distances to the enemy, in squares.
CONTACT = 7
FIGHTING = 4
_SURE_PERCENT = 85


class Keep(IntEnum):
    """When an unplayed card is kept in supply, and not discarded."""

    NEVER = 0
    NEAR_THE_END = 1
    ALWAYS = 2


class CardTactic(NamedTuple):
    """How the computer plays one card effect."""

    plays: CardEvaluator = lambda *_: ()
    """For a card that does good by itself."""
    helps: Callable[[Analysis, Candidate], bool] = lambda *_: False
    """Whether to play it on a unit that is about to do that."""
    keep: Keep = Keep.NEVER
    draw_value: float = 2.5
    """What it is worth to draw such a card."""


CARD_TACTICS: dict[str, CardTactic] = {}
"""By the name of the effect."""


def tactic_for(card: Card) -> CardTactic:
    return CARD_TACTICS.get(card.effect) or CardTactic(_plays_by_trial)


def card_to_play(analysis: Analysis) -> Candidate | None:
    """Return the best play of a card that does good by itself, if any does enough."""
    return best(
        _playing(card, good, on)
        for card in _playable(analysis)
        for good, on in tactic_for(card).plays(analysis, card)
        if good >= WORTH_PLAYING * min(1, analysis.turns_left + 0.1)
    )


def card_to_help(analysis: Analysis, intended: Candidate) -> Candidate | None:
    """Return a card that adds to what a unit is about to do, if there is one."""
    on = (intended.action.unit or "",)
    for card in _playable(analysis):
        if tactic_for(card).helps(analysis, intended) and on in targets_of(analysis, card):
            return _playing(card, intended.value, on)
    return None


def card_to_discard(analysis: Analysis) -> Candidate | None:
    """Return the discard of a card that found no use this turn and is not worth keeping, if there is one."""
    cards, needed = analysis.world.config.library.cards, Keep.ALWAYS
    if analysis.turns_to_decision <= 1:
        needed = Keep.NEAR_THE_END
    for name in cards_of(analysis.world, analysis.side).hand if analysis.turns_left else ():
        if tactic_for(cards[name]).keep < needed:
            return Candidate(0, Action(Verb.DISCARD, target=name), "discards")
    return None


def targets_of(analysis: Analysis, card: Card) -> list[tuple[str, ...]]:
    """Return each set of targets that the rules allow a card."""
    return [action.on for action in ActionList(_listing(analysis, card))]


def squares_of(analysis: Analysis, card: Card) -> PlaceSet:
    """Return the squares at which the rules allow a card to be aimed."""
    return union(entry.places if isinstance(entry, ActionGroup) else NOWHERE for entry in _listing(analysis, card))


def on_a_unit(good: Callable[[Analysis, UnitInfo, Card], float]) -> CardEvaluator:
    """Return the evaluator of a card that is played on one unit, from the good that it would do on each."""
    return lambda analysis, card: (
        (good(analysis, analysis.by_id[on[0]], card), on) for on in targets_of(analysis, card)
    )


def in_contact(analysis: Analysis, friend: UnitInfo, distance: int = CONTACT) -> bool:
    """Return whether an enemy is within that many squares of a unit."""
    enemies = analysis.world.occupancy.of[analysis.side.enemy]
    return friend.place is not None and bool(enemies & analysis.terrain.around[friend.place, distance])


def danger_to(analysis: Analysis, friend: UnitInfo) -> float:
    """Return a unit's danger where it stands, or nothing if no enemy is near."""
    return (
        analysis.combat[friend].danger(friend.at, concealed=friend.concealed) if in_contact(analysis, friend) else 0.0
    )


def needs_a_bonus(analysis: Analysis, attack: Candidate) -> bool:
    """Return whether an attack on a unit is in doubt, or is the last that a card could help."""
    odds = attack.details.get("odds")
    more_to_come = analysis.turns_left or sum(friend.yet_to_act for friend in analysis.friends) > 1
    return isinstance(odds, int) and (odds < _SURE_PERCENT or not more_to_come)


def less_if_early(analysis: Analysis, harm: float) -> float:
    """Return a strike's harm, lessened so that it waits for a good target while there is time."""
    return harm - min(3, analysis.turns_to_decision)


def _listing(analysis: Analysis, card: Card) -> Listing:
    return CARD_EFFECTS[card.effect].targeting.listing(analysis.world, analysis.side, card)


def _playable(analysis: Analysis) -> list[Card]:
    cards, library = cards_of(analysis.world, analysis.side), analysis.world.config.library
    held = (library.cards[name] for name in sorted({*cards.hand, *cards.bought}))
    return [card for card in held if analysis.phase in card.phases]


def _plays_by_trial(analysis: Analysis, card: Card) -> CardPlays:
    """Return a card's plays by trying them. A face-down card shows nothing, so it is laid if no other lies there."""
    waits = CARD_EFFECTS[card.effect].apply is None and not cards_of(analysis.world, analysis.side).laid
    tried = try_out(analysis, analysis.world, ActionList(_listing(analysis, card)))
    return [(each.value + WORTH_PLAYING * waits, each.action.on) for each in tried]


def _playing(card: Card, good: float, on: tuple[str, ...]) -> Candidate:
    why = f"cards.{card.effect}" if has_text(f"ai.reasons.cards.{card.effect}") else "tried"
    return Candidate(good, Action(Verb.CARD, target=card.name, on=on), why, {"card": card_name(card.name)})
