"""Which card to play or discard. Hands are refilled every turn, so a small gain is reason enough."""

from game.ai.judgement.appraisal import Appraisal
from game.ai.tactics.card_judges import JUDGES, WORTH_PLAYING, targets_of
from game.ai.tactics.options import Option, best
from game.board.grid import Aim
from game.content.cards import Card
from game.rules.actions import Action, Verb
from game.rules.systems.cards import cards_of
from game.text.names import card_name

_KEPT = frozenset({"artillery", "air_strike", "fire_bonus", "assault_bonus", "extra_move", "pin"})
_KEPT_FOR_THE_END = _KEPT | {"smoke", "defence_bonus", "extra_order", "grenades"}
_SURE = 85
"""In per cent."""


def card_to_play(appraisal: Appraisal) -> Option | None:
    """The best of those that stand by themselves."""
    options = [
        _playing(card, good, on)
        for card in playable(appraisal)
        if card.effect in JUDGES
        for good, on in JUDGES[card.effect](appraisal, card)
        if good >= WORTH_PLAYING * min(1, appraisal.turns_after + 0.1)
    ]
    return best(options)


def card_to_help(appraisal: Appraisal, intended: Option) -> Option | None:
    """A card that adds to what a unit is about to do."""
    action, world = intended.action, appraisal.world
    wanted = None
    if action.verb is Verb.ASSAULT:
        wanted = None if _is_sure(appraisal, intended) else "assault_bonus"
    elif action.verb in (Verb.FIRE, Verb.SUPPRESS) and action.target in appraisal.by_id:
        wanted = None if _is_sure(appraisal, intended) else "fire_bonus"
    elif action.verb is Verb.FIRE and isinstance(world.grid.read(action.target or ""), Aim):
        wanted = "lamp_bonus"
    elif action.verb is Verb.MOVE and not action.conceal:
        stance = appraisal.stances[appraisal.by_id[action.unit or ""]]
        short = stance.steps_from(world.grid.place_named(action.target or "")) > stance.standoff
        wanted = "extra_move" if short and stance.friend.on_foot and not stance.has_arrived else None
    for card in playable(appraisal):
        if card.effect == wanted and (action.unit,) in targets_of(appraisal, card):
            return _playing(card, intended.worth, (action.unit or "",))
    return None


def card_to_discard(appraisal: Appraisal) -> Option | None:
    """In supply, whatever found no use and is not among the most telling."""
    cards, library = cards_of(appraisal.world, appraisal.side), appraisal.world.setting.library
    for name in cards.hand if appraisal.turns_after else ():
        if library.cards[name].effect not in (_KEPT if appraisal.turns_in_hand > 1 else _KEPT_FOR_THE_END):
            return Option(0, Action(Verb.DISCARD, target=name), "discards")
    return None


def playable(appraisal: Appraisal) -> list[Card]:
    cards, library = cards_of(appraisal.world, appraisal.side), appraisal.world.setting.library
    held = (library.cards[name] for name in sorted({*cards.hand, *cards.bought}))
    return [card for card in held if appraisal.phase in card.phases]


def _is_sure(appraisal: Appraisal, attack: Option) -> bool:
    """Whether a card would be better kept for another attack."""
    odds = attack.details["odds"]
    more_to_come = appraisal.turns_after or sum(friend.yet_to_act for friend in appraisal.friends) > 1
    return isinstance(odds, int) and odds >= _SURE and bool(more_to_come)


def _playing(card: Card, good: float, on: tuple[str, ...]) -> Option:
    action = Action(Verb.CARD, target=card.name, on=on)
    return Option(good, action, f"cards.{card.effect}", {"card": card_name(card.name)})
