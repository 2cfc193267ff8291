"""What the elite does that the veteran does not."""

from random import Random

from game import Game
from game.ai import elite, veteran
from game.ai.evaluation.analysis import Analysis
from game.content.sides import Side
from tests.ai.playing import choice_of, first_action
from tests.support import game_from


def test_it_plays_its_options_out_and_says_so():
    position = """
        level surface .....
        unit s1 rifle :b1 order=1
        unit g1 lmg :c1
        objective primary :c1
        map turns=1"""
    choice = choice_of(elite.decide, game_from(position))
    assert str(choice.action).startswith("assault s1 g1")
    assert "played out" in choice.reason


def test_it_never_takes_the_slowest_ready_made_army_but_still_varies():
    view = Game.new("rattenkrieg", seed=1).view("soviet")

    def taken_by(level):
        return {level.decide(view, Random(seed)).action.target for seed in range(20)}

    assert taken_by(veteran) == {"guards_rifles", "rat_pack", "tractor_works"}
    assert taken_by(elite) == {"guards_rifles", "rat_pack"}


def test_it_leaves_a_fight_that_is_lost_for_one_that_is_in_doubt():
    game = game_from("""
        level surface ............. ............. .............
        objective lost :a2
        objective primary :m2
        unit s1 rifle :f2
        unit s2 rifle :l2
        unit g1 rifle :a2
        unit g2 rifle :a1
        unit g3 rifle :a3
        unit g4 rifle :b1
        unit g5 rifle :m2
        map turns=4""")

    def goal(weights):
        analysis = Analysis(game.view("soviet").world, Side.SOVIET, weights)
        return analysis.assignments[analysis.by_id["s1"]].goal.name

    assert goal(veteran.POLICY.weights) == "the lost"
    assert goal(elite.WEIGHTS) == "the primary"


def test_it_spends_its_token_where_the_battle_will_be_decided():
    """The hmg has the better shot, but nobody could take the square that it would clear."""
    position = """
        level surface ......... ########. ..s....## ######### .........
        objective primary :a5
        objective hopeless :i1
        objective close :c3
        unit s1 hmg :c1
        unit g1 recon :i1
        unit g2 rifle :i2
        unit s2 rifle :a3
        unit g3 lmg :c3
        unit s3 flamer :a5
        map turns=1"""
    assert first_action(veteran.decide, position) == "order s1"
    assert first_action(elite.decide, position) == "order s2"
