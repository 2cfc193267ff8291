"""How the computer watches, meets watchers, suppresses and rides."""

from dataclasses import replace
from random import Random

import numpy as np

from game import Game
from game.ai import veteran
from game.ai.search.model import ForwardModel
from game.rules.state import GameState
from tests.ai.playing import against_nobody, analysis_of, choice_of, first_action
from tests.support import game_from

APPROACH = """
level surface ...#... ...#... .......
objective primary :a3
unit s1 hmg :a3 order=1
unit g1 rifle :g1
map turns=4
"""


def test_an_order_with_no_target_is_spent_on_a_watch(level):
    assert first_action(level, APPROACH).startswith("watch s1")


def test_a_token_is_given_to_cover_an_approach(thinker):
    assert first_action(thinker, APPROACH.replace(" order=1", "")) == "order s1"


def test_a_mover_goes_round_a_watched_square(level):
    game = game_from("""
level surface ##.## ##.## ..... ..... #####
objective primary :a3
unit g1 sapper :c1 order=1
unit s1 smg :e3
map turns=1
""")
    game.play("watch g1")
    view = game.view("soviet")
    assert view.preview("move s1 surface:a3").caveats
    action = choice_of(level, game).action
    assert action.target == "surface:a3"
    assert not view.preview(action).caveats


def test_a_machine_gun_pins_a_dug_in_gun_that_is_about_to_fire(thinker):
    position = """
level surface ...... ......
building :f1 :f2
window :f1 w
unit s1 hmg :a1 order=1
unit s2 officer :b2
unit g1 rifle :f1 order=1
map turns=4
"""
    assert first_action(thinker, position) == "suppress s1 g1"


def test_a_machine_gun_fires_to_kill_in_the_open(thinker):
    assert first_action(thinker, "level surface ......\nunit s1 hmg :a1 order=1\nunit g1 rifle :f1") == "fire s1 g1"


def test_the_elites_model_lets_a_watcher_stop_a_walk_to_the_objective():
    def share_taken(order):
        game = game_from("level surface ......\nobjective primary :d1\nunit g1 rifle :a1 order=1\nunit s1 rifle :f1")
        game.play(order)
        view = game.view("soviet")
        model = ForwardModel(analysis_of(view), view.guess(0))
        batch = model.new_batch(model.luck(np.random.default_rng(0), 600))
        model.play_out(batch, [])
        holders, _ = batch.occupant(view.board.primary.squares[0], np.arange(600))
        return np.mean(holders == model.table.piece_of["s1"])

    assert share_taken("done") == 1
    assert 0.1 < share_taken("watch g1") < 0.25  # It gets past only on a 1.


def test_a_slow_gun_rides_towards_a_far_goal_and_gets_off_there(level):
    game = game_from(f"""
level surface {"." * 22}#. {"." * 22}#.
objective primary :u1
unit s1 hmg :a1
unit s2 halftrack :b2
unit g1 rifle :x1
map turns=6
""")
    actions, _ = against_nobody(game, level)
    assert [action.split()[0] for action in actions if action.startswith(("board", "unload"))] == ["board", "unload"]
    assert game.result.winner == "soviet"


def test_a_passenger_gets_off_a_vehicle_that_is_under_threat():
    game = game_from(f"""
level surface {"." * 20} {"." * 20}
objective primary :t1
unit s1 hmg :a1
unit s2 halftrack :a1
unit g1 at_gun :h2
map turns=6
""")
    game.play("done")
    game.play("done")
    assert choice_of(veteran.decide, game).action.verb == "unload"


def test_a_passenger_whose_order_is_up_gets_off(level):
    position = "level surface ..... .....\nunit s1 hmg :a1 order=1\nunit s2 halftrack :a1\nunit g1 rifle :e1"
    assert first_action(level, position).startswith("unload s1")


def test_mobile_infantry_that_has_moved_neither_creeps_nor_breaches(level):
    position = "level surface .c.\nwall :b1 e\nunit s1 sapper :a1 order=1\nunit g1 rifle :c1"
    game = game_from(position)
    sapper = game.view(None).library.kinds["sapper"]
    kinds = game.view(None).library.kinds | {"sapper": replace(sapper, abilities=("ambush", "breacher", "mobile"))}
    game = Game(GameState.begin(replace(game.state.setup, library=replace(game.state.setup.library, kinds=kinds))))
    game.play("move s1 surface:b1")
    assert list(map(str, game.actions())) == ["done"]
    game.play(level(game.view("soviet"), Random(0)))
