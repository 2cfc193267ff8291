"""Whatever one side keeps secret, the other's view, events, actions, odds and refusals stay the same."""

import pickle
from random import Random

import pytest

from game import Game
from game.content.sides import Side
from game.rules.components.units import Token
from game.rules.registry import PUBLIC, VISIBILITY
from tests.support import Table
from tools.soak.choosing import random_action, stray_actions
from tools.soak.invariants import Breach, state_of
from tools.soak.secrecy import check_secrecy, with_other_secrets

BATTLE = """
    level surface ....c.c ....... .......
    level sewer ....... ....... .......
    hatch a :d3
    unit s1 rifle :a1 grenades=1
    unit s2 smg :b2 stars=1
    unit g1 {one} :e1 concealed=true
    unit g2 {other} :g1 concealed=true
    unit g3 officer :g3
    map initiative=german
"""
CAMP = "level surface ....... .......\nzone west :a1 :a2\nzone east :g1\nmap budget=300 cards=4"


def all_that_is_known(game, side):
    view = game.view(side)
    tried = [*view.actions(), *stray_actions(view, Random(1))]
    return view.to_dict(), view.events, pickle.dumps(view), tried, [view.preview(action) for action in tried]


def assert_alike(one, other, side):
    assert state_of(one) != state_of(other)
    for viewer in (side, None):
        assert all_that_is_known(one, viewer) == all_that_is_known(other, viewer)


def played(position, actions, seed=1):
    table = Table(position, seed=seed)
    table.play(*filter(None, actions.split("; ")))
    return table.game


@pytest.mark.parametrize("then", ["", "; done", "; done; order s1; bluff s2; done"])
def test_tokens(then):
    position = BATTLE.format(one="sniper", other="smg")
    one = played(position, "order g3; order g1; bluff g2" + then)
    other = played(position, "bluff g1; order g3; order g2" + then)
    assert_alike(one, other, "soviet")


def test_how_many_tokens_are_down_until_the_side_is_done():
    position = BATTLE.format(one="sniper", other="smg")
    assert_alike(played(position, "order g3; bluff g1"), played(position, ""), "soviet")


def test_concealed_kinds():
    one, other = (
        played(BATTLE.format(one=one, other=other), "order g1; done; order s2; done; move g1 :e1 conceal")
        for one, other in [("sniper", "smg grenades=2"), ("diver reduced=true stars=3", "recon")]
    )
    assert_alike(one, other, "soviet")


def test_hands_and_cards_face_down():
    position = BATTLE.format(one="sniper", other="smg") + "hand german overwatch booby_trap"
    one = played(position, "card overwatch g3; done; order s2; done")
    other = played(position, "card booby_trap :d3; done; order s2; done")
    assert_alike(one, other, "soviet")


def test_which_tokens_were_swapped():
    position = BATTLE.format(one="sniper stars=1", other="smg") + "unit g4 rifle :f3\nhand german change_of_plan"
    orders = "order g3; order g1; order g2; bluff g4; done; order s1; done; card change_of_plan "
    assert_alike(played(position, orders + "g1 g2; done"), played(position, orders + "g1 g4; done"), "soviet")


@pytest.mark.parametrize("then", ["", "; done", "; done; buy car"])
def test_purchases(then):
    assert_alike(played(CAMP, "preset rat_pack" + then), played(CAMP, "buy car; buy reroll" + then), "german")


def test_the_kinds_and_gear_of_reserves():
    then = "; done; zone west"
    one = played(CAMP, "buy car; done; buy tank; buy mole; buy grenade; buy artillery" + then)
    other = played(CAMP, "buy car; done; buy car; buy old_fox" + then)
    assert_alike(one, other, "soviet")


def test_a_side_knows_neither_the_dice_to_come_nor_the_order_of_its_own_deck():
    position = BATTLE.format(one="sniper", other="smg") + "hand soviet rally smoke flare dig_in\nmap cards=1"
    games = [played(position, "", seed) for seed in range(12)]
    alike = [game for game in games if game.view("soviet").hand == games[0].view("soviet").hand]
    assert len(alike) > 1
    assert len({pickle.dumps(game.view("soviet")) for game in alike}) == 1


def test_ids_say_nothing_of_kinds():
    games = (played(CAMP, "buy car; buy tank; done; buy car; done", seed) for seed in range(12))
    assert {game.view("soviet").units["s1"].kind.name for game in games} == {"car", "tank"}


def test_no_secret_changed_at_any_point_of_a_real_game_shows():
    game, rng = Game.new("rattenkrieg", seed=3), Random(3)
    for decision in range(240):
        if decision % 12 == 0:
            check_secrecy(game, rng)
        game.play(random_action(game, rng))
    assert state_of(with_other_secrets(game, Side.GERMAN, rng)) != state_of(game)


def test_that_check_would_notice_a_leak(monkeypatch):
    game = played(BATTLE.format(one="sniper", other="smg"), "order g3; order g1; bluff g2; done")
    monkeypatch.setitem(VISIBILITY, Token, PUBLIC)
    with pytest.raises(Breach):
        [check_secrecy(game, Random(seed)) for seed in range(10)]
