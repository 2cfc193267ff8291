import pytest

from game.ai import conscript
from game.content.sides import Side
from game.features.options.command.ai import EARLY_DECKS, LATE_DECKS
from game.features.options.command.rules import DECK_NAMES, command_points
from tests.ai.playing import Loaded
from tests.ai.positions import at, chosen, played, starting

COMMAND = """
    level surface ................. ................. ................. ................. ###############.#
    objective depot :a1 command={} held_by=soviet
    objective quay :q1 points=1 held_by=german
    arrival home :a2 :a4 side=soviet
    arrival flank :p2 :p4 side=soviet surcharge=1
    unit s1 rifle :a1
    unit g1 mortar :p5
    map rules=command initiative=german turns={}"""


def test_every_level_spends_its_points(level):
    game = at(COMMAND.format(7, 9), turn=2)
    assert starting(played(level, game), "draw")
    assert command_points(game.view(None).world, Side.SOVIET) <= 7 + 1


@pytest.mark.parametrize(("turns", "decks"), [(12, ("armour", "reinforcements")), (2, ("artillery", "air"))])
def test_it_buys_troops_early_and_fire_late(thinker, turns, decks):
    game = at(COMMAND.format(2, turns).replace("arrival flank :p2 :p4", "arrival flank :b2 :b4"), turn=2)
    assert chosen(thinker, game).removeprefix("draw ") in decks


@pytest.mark.parametrize(("turns", "entry"), [(12, "home"), (5, "flank")])
def test_it_pays_for_the_nearer_entry_only_when_time_is_short(thinker, turns, entry):
    game = at(COMMAND.format(3, turns) + "\nhand soviet soviet_company", turn=2)
    assert chosen(thinker, game) == f"card soviet_company {entry}"


@pytest.mark.parametrize(("turns", "die", "deck"), [(9, 2, "air"), (9, 6, "armour"), (3, 6, "ground_support")])
def test_the_conscript_rolls_for_its_deck(turns, die, deck):
    choice = conscript.decide(at(COMMAND.format(2, turns), turn=2).view("soviet"), Loaded(die))
    assert str(choice.action) == f"draw {deck}"
    assert f"rolled {die}" in choice.reason


def test_the_conscript_takes_the_next_deck_when_one_is_closed():
    game = at(COMMAND.format(4, 9), turn=2)
    game.play("draw air")
    choice = conscript.decide(game.view("soviet"), Loaded(2))
    assert str(choice.action) == "draw ground_support"


def test_the_conscripts_table_names_a_deck_for_every_face():
    assert len(EARLY_DECKS) == len(LATE_DECKS) == 6
    assert {*EARLY_DECKS, *LATE_DECKS} == set(DECK_NAMES)
