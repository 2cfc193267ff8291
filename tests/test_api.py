"""The Python interface, member by member."""

import copy
import json
import pickle
import subprocess
import sys
from random import Random

import pytest

from game import Game, IllegalAction, MapError
from tests.support import write_map
from tools.soak.choosing import random_action
from tools.soak.invariants import state_of

SKIRMISH = """
    level surface ..c... ......
    level sewer ...... ......
    light sewer:a1se
    objective primary :a1
    unit s1 rifle :a1 order=1
    unit s2 sniper sewer:f1 order=2 concealed=true
    unit s3 officer :b2 order=bluff
    unit g1 rifle :f1 order=1
    unit g2 sniper sewer:c2 concealed=true
    map turns=2 cards=4
"""


@pytest.fixture
def skirmish(tmp_path):
    return write_map(SKIRMISH, tmp_path)


def played_out(game, seed=0):
    rng = Random(seed)
    while game.result is None:
        game.play(random_action(game, rng))
    return game


def test_always_taking_the_first_action_plays_the_whole_campaign():
    game, turns = Game.new("rattenkrieg", seed=7), []
    while game:
        while game.result is None:
            game.play(game.actions()[0])
        assert game.result.reason.endswith(".")
        turns.append(game.view(None).turn)
        game = game.next_part()
    assert turns[0] == 6
    assert len(turns) == 2


def test_a_view_is_plain_data_with_secrets_left_out(skirmish):
    seen = Game.new(str(skirmish), seed=1).view("german").to_dict()
    assert json.loads(json.dumps(seen)) == seen
    battle = {"turn": 1, "phase": "activation", "to_act": "soviet", "initiative": "soviet", "active": "s1"}
    battle |= {"pending": None, "budget": None, "lights": ["sewer:b2nw"], "objectives": {"primary": None}}
    assert seen.items() >= battle.items()
    assert len(seen["hand"]) == 4
    hidden = {"side": "soviet", "kind": None, "square": "sewer:f1", "steps": None, "concealed": True, "order": "?"}
    assert seen["units"]["s2"].items() >= hidden.items()


def test_a_view_is_a_snapshot_that_can_be_sent_away_and_played_from(skirmish):
    game = Game.new(skirmish, seed=1, dice=[6])
    view, actions, odds = game.view("soviet"), list(game.actions()), game.odds("fire s1 g1")
    game.play("fire s1 g1")
    for each in (view, pickle.loads(pickle.dumps(view))):
        assert (each.side, list(each.actions()), each.odds("fire s1 g1")) == ("soviet", actions, odds)
        assert each.to_dict()["units"]["g1"]["steps"] == 2
        assert "fired" not in [event.type for event in each.events]


def test_only_the_side_to_act_has_actions(skirmish):
    view = Game.new(skirmish, seed=1).view("german")
    assert not view.actions()
    assert view.preview("done").refusal.reason == "not_your_turn"


def test_the_public_view_acts_for_revealed_units_only_and_has_no_cards(skirmish):
    game = Game.new(skirmish, seed=1)
    assert list(game.view(None).actions()) == [action for action in game.actions() if action.verb != "card"]
    assert game.view(None).odds("fire s1 g1") == game.odds("fire s1 g1")
    game.play("done")
    game.play("done")
    assert list(map(str, game.view(None).actions())) == ["done"]
    assert game.view(None).preview("move s2 sewer:e1").refusal.rule == "S3"
    assert not Game.new("rattenkrieg").view(None).actions()


def test_events_have_a_type_plain_data_and_a_sentence(skirmish):
    shot = Game.new(skirmish, seed=1, dice=[3]).play("FIRE  s1 G1")[0]
    assert shot.type == json.loads(json.dumps(shot.to_dict()))["type"] == "fired"
    assert str(shot) == "Soviet rifle squad 1 fires at German grenadier squad 1: needs 3, rolls 3, a hit."


def test_a_refusal_names_its_rule_and_changes_nothing_not_even_the_dice(skirmish):
    game, untouched = Game.new(skirmish, seed=1), Game.new(skirmish, seed=1)
    for attempt in (game.play, game.odds):
        with pytest.raises(IllegalAction, match=r"The target is concealed\. Move close.* \(rule S3\)") as caught:
            attempt("fire s1 g2")
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
    assert state_of(played_out(game)) == state_of(played_out(untouched))


def test_a_seed_repeats_a_game_and_another_seed_does_not(skirmish):
    one, again, other = (state_of(played_out(Game.new(skirmish, seed=seed))) for seed in (5, 5, 6))
    assert one == again != other


def test_a_seed_repeats_in_another_process(skirmish):
    script = (
        f"from tests.test_api import *; print(played_out(Game.new({str(skirmish)!r}, seed=5)).view('soviet').events)"
    )
    output = subprocess.run([sys.executable, "-X", "utf8", "-c", script], capture_output=True, check=True).stdout
    assert output.decode().strip() == str(played_out(Game.new(skirmish, seed=5)).view("soviet").events)


def test_shuffles_take_nothing_from_the_given_dice(skirmish):
    plain, loaded = Game.new(skirmish, seed=1), Game.new(skirmish, seed=1, dice=iter([6]))
    assert plain.view("soviet").hand == loaded.view("soviet").hand
    assert loaded.play("fire s1 g1")[0].roll.die == 6


@pytest.mark.parametrize("duplicate", [Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_is_independent_with_the_same_dice_to_come(skirmish, duplicate):
    game = Game.new(skirmish, seed=1)
    before, twin = state_of(game), played_out(duplicate(game))
    assert state_of(game) == before
    assert state_of(played_out(game)) == state_of(twin)


def test_conceding_is_accepted_but_never_listed(skirmish):
    game = Game.new(skirmish, seed=1)
    assert "concede" not in map(str, game.actions())
    game.play("concede")
    assert (game.result.winner, game.to_act, len(game.actions())) == ("german", None, 0)
    assert game.view("soviet").to_dict()["phase"] == "over"
    assert game.next_part() is None


def test_the_next_part_waits_for_this_one_to_end():
    with pytest.raises(IllegalAction, match="until this one is over"):
        Game.new("rattenkrieg").next_part()


def test_solo_and_optional_rules_carry_into_the_next_part():
    game = Game.new("rattenkrieg", solo=["german"], rules=["Occult"])
    game.play("concede")
    setting = game.next_part().view(None).config
    assert (setting.solo, setting.terms.rules) == (("german",), ("occult",))


def test_a_view_holds_nothing_of_the_next_part():
    game = Game.new("rattenkrieg")
    first = pickle.dumps(game.view("soviet"))
    game.play("concede")
    assert game.next_part().view(None).board.primary.name.encode() not in first


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"dice": [7]}, "1 to 6"),
        ({"rules": ["magic"]}, "magic"),
        ({"solo": ["french"]}, "“french”. Choose one of: soviet, german"),
    ],
)
def test_a_bad_option_is_refused_by_name(skirmish, options, cause):
    with pytest.raises(ValueError, match=cause):
        Game.new(skirmish, **options)


def test_a_missing_map_or_a_kind_without_its_rule_is_a_map_error(tmp_path):
    with pytest.raises(MapError):
        Game.new(tmp_path / "nowhere.tmx")
    path = write_map("level sewer ..\nunit s1 mystic :a1", tmp_path)
    with pytest.raises(MapError, match="occult"):
        Game.new(path)
    assert Game.new(path, rules=["occult"]).to_act == "soviet"
