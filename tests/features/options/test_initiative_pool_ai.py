from random import Random

from game.ai import conscript, veteran
from tests.ai.positions import at

DUEL = """
    level surface ....{0}....
    map turns=3 rules=command,initiative_pool initiative=german
    objective primary :a1 command=1 held_by=soviet
    unit s1 hmg :a1
    unit g1 hmg :i1"""


def with_one_point(middle):
    """The Soviets are to give their orders on turn 2, and the initiative is about to pass to the Germans."""
    game = at(DUEL.format(middle))
    for _ in range(4):
        game.play("done")
    return game


def test_it_bids_to_keep_the_initiative_in_a_firefight():
    assert first_choices(veteran.decide, with_one_point(".")) == {"bid"}


def test_it_keeps_its_point_when_nobody_can_strike_first():
    assert "bid" not in first_choices(veteran.decide, with_one_point("#"))


def test_the_conscript_rolls_for_it():
    assert first_choices(conscript.decide, with_one_point(".")) > {"bid"}


def first_choices(decide, game):
    return {decide(game.view("soviet"), Random(seed)).action.verb for seed in range(6)}
