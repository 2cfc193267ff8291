"""Command: which deck to draw from, what a command point is worth, and where bought troops come in."""

from collections.abc import Iterator
from random import Random
from statistics import fmean

from game.ai.conscript import CONSCRIPT_SIDE_ACTIONS
from game.ai.evaluation.analysis import Analysis
from game.ai.evaluation.situation import Situation
from game.ai.evaluation.terrain import TravelProfile
from game.ai.evaluation.units import strength_of
from game.ai.policy import SIDE_ACTIONS
from game.ai.tactics.candidates import Candidate
from game.ai.tactics.cards import CARD_TACTICS, WORTH_PLAYING, CardPlays, CardTactic, tactic_for, targets_of
from game.ai.tactics.fallback import JUDGED_VERBS
from game.board.board import Arrival
from game.board.places import set_of
from game.content.cards import Card
from game.content.units import UnitType
from game.features.options.command.rules import CARD_COST, DRAW, RULE, command_points, decks_of
from game.rules.actions import Action, Verb
from game.rules.components.battle import Phase
from game.rules.dispatch import legal_actions, preview
from game.rules.hooks import FilterHook
from game.rules.systems.objectives import controllers
from game.text.names import name_of

ENTRY_RISK = FilterHook[float, [Situation, Arrival, Card]]()
"""The loss to be expected from bringing a card's units in there."""

_WITHOUT_A_TOKEN = 0.6
"""New troops bring no orders with them, so they add less than their strength."""
_TURNS_FOR_FULL_VALUE = 4
_TOO_LATE_FOR_TROOPS = 2
_ODD_POINT = 0.5

# The conscript's deck for each face of the die. If that deck is not open, it takes the next in the row that is.
EARLY_DECKS = ("artillery", "air", "ground_support", "reinforcements", "reinforcements", "armour")
LATE_DECKS = ("artillery", "artillery", "air", "air", "ground_support", "ground_support")

JUDGED_VERBS.add(DRAW)


def point_value(situation: Situation) -> float:
    """Return what a command point would buy in cards: nothing, once the last orders are given."""
    if not situation.turns_left and situation.phase is not Phase.ORDERS:
        return 0.0
    return fmean(_deck_value(situation, deck) for deck in decks_of(situation.world, situation.side)) / CARD_COST


@RULE.on(SIDE_ACTIONS)
def _draw(analysis: Analysis) -> Iterator[Candidate]:
    """Every deck must have its turn, so even a poor one is worth its price, and only the order is open."""
    for action in legal_actions(analysis.world, DRAW):
        deck = action.target or ""
        value = _deck_value(analysis, deck)
        yield Candidate(value, action, "draws" if value >= CardTactic().draw_value else "draws_the_rest")


@RULE.on(CONSCRIPT_SIDE_ACTIONS)
def _draw_by_the_table(analysis: Analysis, rng: Random) -> Iterator[Candidate]:
    if draws := {action.target: action for action in legal_actions(analysis.world, DRAW)}:
        row = LATE_DECKS if analysis.turns_left <= _TOO_LATE_FOR_TROOPS else EARLY_DECKS
        die = rng.randint(1, len(row))
        deck = next((name for name in (*row[die - 1 :], *row) if name in draws), next(iter(draws)))
        why = "rolled_a_deck" if deck == row[die - 1] else "rolled_a_closed_deck"
        yield Candidate(0, draws[deck], why, {"die": die, "deck": name_of("things", row[die - 1])})


def points_value(situation: Situation, points: int) -> float:
    """Return what spending that many points gives up. One that cannot buy a card this turn counts for less."""
    odd = command_points(situation.world, situation.side) % CARD_COST
    return point_value(situation) * (points - odd * (1 - _ODD_POINT))


def _deck_value(situation: Situation, deck: str) -> float:
    cards = situation.world.config.library.cards
    return fmean(_card_value(situation, cards[name]) for name in decks_of(situation.world, situation.side)[deck])


def _card_value(situation: Situation, card: Card) -> float:
    if not card.units:
        return tactic_for(card).draw_value
    entries = (each for each in situation.world.board.arrivals if each.turn is None and each.side == situation.side)
    return max(_troops_value(situation, card, entry) for entry in entries)


def _troops_value(situation: Situation, card: Card, entry: Arrival) -> float:
    """Return the strength of a card's units, as far as they will have time to use it at a contested objective."""
    world = situation.world
    near = world.grid.around(world.occupancy.of[situation.side.enemy], 2)
    control = controllers(world)
    lost = set_of(square for each in control if control[each] is not situation.side for square in each.squares)
    front = lost | situation.key_squares & near or situation.key_squares

    def value(kind: UnitType) -> float:
        moves = situation.terrain.fewest_steps(_travel(situation, kind), set_of(entry.squares), front) / kind.move
        return strength_of(kind) * max(0, min(1, (situation.turns_left + 1 - moves) / _TURNS_FOR_FULL_VALUE))

    return _WITHOUT_A_TOKEN * sum(value(world.config.kind(name)) for name in card.units)


def _travel(situation: Situation, kind: UnitType) -> TravelProfile:
    """Return the profile of a friend with the same gait, since the rules can give one only for a unit."""
    alike = (situation.travel[friend] for friend in situation.friends if friend.kind.gait is kind.gait)
    return next(alike, TravelProfile(kind.gait))


def _reinforcement(analysis: Analysis, card: Card) -> CardPlays:
    """Yield the entry from which the units will do most for its price, of those with room for them all."""
    world, entries = analysis.world, []
    for on in targets_of(analysis, card):
        shown = preview(world, Action(Verb.CARD, target=card.name, on=on))
        entry = next(each for each in world.board.arrivals if each.name == on[0])
        cost = shown.price * point_value(analysis) if shown.price else 0.0
        good = _troops_value(analysis, card, entry) - cost - ENTRY_RISK.apply(world, 0.0, analysis, entry, card)
        if len(shown.area) == len(card.units) and (good > 0 or not cost):
            entries.append((good, on))
    if entries:
        good, on = max(entries, key=lambda entry: entry[0])
        yield WORTH_PLAYING + max(0, good), on


CARD_TACTICS["reinforce"] = CardTactic(_reinforcement)
