"""What one case cannot show: whole decks, lots, and limits that take many actions to reach."""

from collections import Counter
from itertools import product

import pytest

from game import Game
from game.content.library import shipped_library
from game.content.sides import Side
from game.features.options.command.rules import add_command_points, decks_of
from game.features.scenario.works.rules import Work, all_works
from game.rules.events.combat import Assaulted
from game.scenario.scenario import WorkKind
from tests.support import Table

LIBRARY = shipped_library()
DEPOT = """
level surface .....
map initiative={side} rules={rules}
objective depot :c1 command=1
arrival west :a1 side=german
arrival east :e1 side=soviet
unit s1 rifle :b1
"""


def drawn(side, rounds, rules="command", seed=1):
    """By deck, in order."""
    table = Table(DEPOT.format(side=side, rules=rules), seed=seed)
    add_command_points(table.game.state.world, side, 200)
    cards = {deck: [] for deck in decks_of(table.view.world, side)}
    for deck in [*cards] * rounds:
        table.play(f"draw {deck}")
        cards[deck].append(table.view.hand[-1])
    return cards


@pytest.mark.parametrize("side", Side)
def test_each_of_five_decks_gives_all_its_cards_before_it_is_shuffled_again(side):
    cards = drawn(side, 12)
    assert len(cards) == 5
    for deck, names in cards.items():
        assert Counter(names[:6]) == Counter(names[6:]) == Counter(LIBRARY.strategy[side][deck])
    assert any(names[:6] != names[6:] for names in cards.values())


def test_the_order_of_a_deck_depends_on_the_seed():
    assert drawn(Side.SOVIET, 3) == drawn(Side.SOVIET, 3) != drawn(Side.SOVIET, 3, seed=2)


def test_the_armour_deck_has_twelve_cards_of_which_seven_bring_units():
    cards = drawn(Side.GERMAN, 12, "command,armour_deck")["armour"]
    assert len(set(cards)) == 12
    assert sum(bool(LIBRARY.cards[card].units) for card in cards) == 7
    assert set(drawn(Side.SOVIET, 6, "command,armour_deck")["armour"]) == set(LIBRARY.strategy[Side.SOVIET]["armour"])


def test_a_view_does_not_know_the_next_card():
    table = Table(DEPOT.format(side="soviet", rules="command"))
    add_command_points(table.game.state.world, Side.SOVIET, 2)
    guesses = [Game.from_view(table.view, seed=seed) for seed in range(8)]
    assert len({guess.play("draw air")[-1] for guess in guesses}) > 1


def test_the_mice_choose_by_lot():
    position = "level surface ...\nmap rules=mice\nunit g1 tank :a1\nunit g2 stug :c1"
    tables = [Table(position, seed=seed) for seed in range(8)]
    assert {(table.unit("g1").suppressed, table.unit("g2").suppressed) for table in tables} == {(0, 1), (1, 0)}


@pytest.mark.parametrize(("heaps", "after"), [(14, 15), (15, 15)])
def test_there_are_at_most_fifteen_heaps(heaps, after):
    table = Table(
        f"level surface {'.' * 17}\nmap rules=rubble_roll\nbuilding :a1 :q1\n"
        "unit s1 smg :p1 order=1\nunit g1 rifle :q1\ndice 6 6 6"
    )
    for square in range(heaps):
        table.game.state.world.spawn(Work(WorkKind.HEAP, square))
    table.play("assault s1 g1")
    assert len(all_works(table.view.world)) == after


@pytest.mark.parametrize(
    ("defender", "second_rate"), [("rifle", "false"), ("smg", "false"), ("flamer", "false"), ("flamer", "true")]
)
def test_an_assault_s_odds_under_defender_first_are_those_of_playing_out_every_die(defender, second_rate):
    position = f"""
    level surface ...
    map rules=defender_first,second_rate
    building :a1 :c1
    unit s1 smg :a1 order=1 second_rate={second_rate}
    unit g1 {defender} :b1
    """
    wins = 0
    for shot, rout in product(range(1, 7), repeat=2):
        table = Table(f"{position}dice {shot} {rout}")
        table.play("assault s1 g1")
        fought = [event.chance for event in table.view.events if isinstance(event, Assaulted)]
        wins += sum(fought) / 36
    odds = Table(position).view.preview("assault s1 g1").odds
    assert float(odds["win"]) == pytest.approx(wins)
    assert 0 < odds["win"] < Table(position.replace("defender_first", "mice")).view.preview("assault s1 g1").odds["win"]
    assert sum(odds.values()) == 1
