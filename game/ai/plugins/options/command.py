"""Command: which deck to draw from, what a command point is worth, and where bought troops come in."""

from collections.abc import Iterator
from math import inf
from random import Random
from statistics import fmean

from game.ai.dice_tables import dice_table
from game.ai.judgement.appraisal import Appraisal
from game.ai.judgement.situation import Situation
from game.ai.judgement.survey import Travel
from game.ai.judgement.troops import strength_of
from game.ai.plugins.asking import offered, preview_of
from game.ai.points import ERRANDS, HABITS
from game.ai.tactics.card_judges import JUDGES, WORTH_PLAYING, Plays, targets_of
from game.ai.tactics.options import Option
from game.board.board import Arrival
from game.board.places import set_of
from game.content.cards import Card
from game.content.kinds import Kind
from game.features.options.command.rules import CARD_COST, RULE, decks_of
from game.rules.actions import Action, Verb
from game.rules.components.battle import Phase
from game.rules.hooks import FilterHook
from game.rules.systems.objectives import controllers
from game.text.names import name_of

ENTRY_RISK: "FilterHook[float, [Situation, Arrival, Card]]" = FilterHook()
"""The loss to be expected from bringing a card's units in there."""

_FIRE_SUPPORT = {"artillery": 7.0, "air_strike": 7.0, "pin": 3.0}
_ANY_OTHER_CARD = 2.5
_WITHOUT_A_TOKEN = 0.6
"""New troops bring no orders with them, so they add less than their strength."""
_TURNS_TO_TELL = 4
_TOO_LATE_FOR_TROOPS = 2


def point_worth(situation: Situation) -> float:
    """What a command point would buy in cards, over a round of the decks. Nothing, once the last orders are given."""
    if not situation.turns_after and situation.phase is not Phase.ORDERS:
        return 0.0
    return fmean(_deck_worth(situation, deck) for deck in decks_of(situation.world, situation.side)) / CARD_COST


@RULE.on(ERRANDS)
def _draw(appraisal: Appraisal) -> Iterator[Option]:
    """Every deck must have its turn, so even a poor one is worth its price, and only the order is open."""
    for action in offered(appraisal.world, Verb.DRAW):
        deck = action.target or ""
        worth = _deck_worth(appraisal, deck)
        yield Option(worth, action, "ai_options:draws" if worth >= _ANY_OTHER_CARD else "ai_options:draws_the_rest")


@RULE.on(HABITS)
def _draw_by_the_table(appraisal: Appraisal, rng: Random) -> Iterator[Option]:
    if draws := {action.target: action for action in offered(appraisal.world, Verb.DRAW)}:
        row = dice_table("decks")["late" if appraisal.turns_after <= _TOO_LATE_FOR_TROOPS else "early"]
        die = rng.randint(1, len(row))
        deck = next((name for name in (*row[die - 1 :], *row) if name in draws), next(iter(draws)))
        why = "ai_options:rolled_a_deck" if deck == row[die - 1] else "ai_options:rolled_a_closed_deck"
        yield Option(0, draws[deck], why, {"die": die, "deck": name_of("things", row[die - 1])})


def _deck_worth(situation: Situation, deck: str) -> float:
    cards = situation.world.setting.library.cards
    return fmean(_card_worth(situation, cards[name]) for name in decks_of(situation.world, situation.side)[deck])


def _card_worth(situation: Situation, card: Card) -> float:
    if not card.units:
        return _FIRE_SUPPORT.get(card.effect, _ANY_OTHER_CARD)
    entries = (each for each in situation.world.board.arrivals if each.turn is None and each.side == situation.side)
    return max(_troops_worth(situation, card, entry) for entry in entries)


def _troops_worth(situation: Situation, card: Card, entry: Arrival) -> float:
    """Their strength, as far as they will have time to use it once they reach an objective that is fought for."""
    world = situation.world
    near = world.grid.around(world.occupancy.of[situation.side.enemy], 2)
    control = controllers(world)
    lost = set_of(square for each in control if control[each] is not situation.side for square in each.squares)
    front = lost | situation.prizes & near or situation.prizes

    def worth(kind: Kind) -> float:
        field = situation.survey.field(_travel(situation, kind), front)
        moves = min(field.get(square, inf) for square in entry.squares) / kind.move
        return strength_of(kind) * max(0, min(1, (situation.turns_after + 1 - moves) / _TURNS_TO_TELL))

    return _WITHOUT_A_TOKEN * sum(worth(world.setting.kind(name)) for name in card.units)


def _travel(situation: Situation, kind: Kind) -> Travel:
    """As a friend with the same gait goes, since the rules can say that only of a unit."""
    alike = (situation.travel(friend) for friend in situation.friends if friend.kind.gait is kind.gait)
    return next(alike, Travel(kind.gait))


def _reinforcement(appraisal: Appraisal, card: Card) -> Plays:
    """By the entry from which they will do most for its price, of those with room for them all."""
    world, entries = appraisal.world, []
    for on in targets_of(appraisal, card):
        preview = preview_of(world, Action(Verb.CARD, target=card.name, on=on))
        entry = next(each for each in world.board.arrivals if each.name == on[0])
        cost = preview.price * point_worth(appraisal) if preview.price else 0.0
        good = _troops_worth(appraisal, card, entry) - cost - ENTRY_RISK.amend(world, 0.0, appraisal, entry, card)
        if len(preview.area) == len(card.units) and (good > 0 or not cost):
            entries.append((good, on))
    if entries:
        good, on = max(entries, key=lambda entry: entry[0])
        yield WORTH_PLAYING + max(0, good), on


JUDGES["reinforce"] = _reinforcement
