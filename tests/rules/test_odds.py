"""The odds shown, against what every possible throw of the dice really does."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from game import Game
from game.rules.state import GameState
from tests.support import Table

ROW = (
    "level surface .c.s..... .........\nlight :i1nw\nbuilding :e2 :f2\nunit g1 {target} :d1\nunit s1 {unit} :a1 order=1"
)
REROLL = "card second_chance"


def outcomes(unit, target, cards, action, dice):
    """The odds, and how often each outcome comes about over every throw of that many dice."""
    hand = f"\nhand soviet {' '.join(card.split()[1] for card in cards)}" if cards else ""
    table = Table(ROW.format(unit=unit, target=target) + hand + "\nmap rules=occult")
    origin, action, seen = table.game.state.setup, table.in_full(action), Counter()
    for throw in product(range(1, 7), repeat=dice):
        game = Game(GameState.begin(replace(origin, dice=throw)))
        for card in cards:
            game.play(card)
        rolled = (getattr(event, "roll", event) for event in game.play(action))
        seen[next(roll.outcome for roll in rolled if hasattr(roll, "outcome"))] += Fraction(1, 6**dice)
    table.play(*cards)
    return {name: chance for name, chance in table.game.odds(action).items() if chance}, seen


@pytest.mark.parametrize("cards", [(), (REROLL,), ("card steady_aim s1", REROLL)])
@pytest.mark.parametrize(
    ("unit", "target", "action"),
    [
        ("rifle", "rifle", "fire s1 g1"),
        ("rifle reduced=true", "rifle reduced=true", "fire s1 g1"),
        ("recon", "officer", "fire s1 g1"),
        ("tank", "light_tank face=e", "fire s1 g1"),
        ("at_gun suppressed=1", "tank face=w", "fire s1 g1"),
        ("hmg", "smg", "suppress s1 g1"),
        ("rifle", "rifle", "fire s1 :i1nw"),
        ("tank", "rifle", "fire s1 :e2"),
        ("mystic", "rifle", "cast s1 dread g1"),
    ],
)
def test_shots(unit, target, action, cards):
    odds, seen = outcomes(unit, target, cards, action, dice=2)
    assert odds == seen


@pytest.mark.parametrize(
    ("unit", "target", "cards", "dice"),
    [("smg", "rifle", ("card urrah s1",), 4), ("rifle", "hmg suppressed=1", (), 3), ("flamer", "tank", (REROLL,), 3)],
)
def test_assaults(unit, target, cards, dice):
    odds, seen = outcomes(unit, target, cards, "assault s1 g1", dice)
    assert odds == seen


def test_the_outcomes_named_are_those_of_the_interface():
    table = Table(ROW.format(unit="sapper", target="rifle").replace(":a1 order", ":c1 order"))
    named = {action: set(table.preview(action).odds) for action in ("fire s1 g1", "fire s1 :e2", "assault s1 g1")}
    assert named == {
        "fire s1 g1": {"miss", "hit", "kill"},
        "fire s1 :e2": {"miss", "hit"},
        "assault s1 g1": {"win", "tie", "lose"},
    }
