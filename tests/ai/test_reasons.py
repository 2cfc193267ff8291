"""A reason that the other side can read is the same whatever the speaker's secrets are."""

from random import Random

import pytest

from game import Game
from game.ai import conscript, veteran
from game.ai.reasons import explained
from game.ai.tactics.candidates import Candidate
from game.rules.actions import Action
from game.rules.feature import load_features
from tests.ai.playing import choice_of, decisions
from tests.support import Table, game_from
from tools.soak.invariants import Breach
from tools.soak.secrecy import check_reason, with_other_secrets

SHOT = """
    level surface .......
    unit s1 lmg :a1 order=1
    unit g1 rifle :d1
    hand soviet second_chance
"""


def with_a_second_chance():
    game = game_from(SHOT)
    game.play("card second_chance")
    return game


def test_quoted_odds_leave_out_a_face_down_second_chance():
    game, plain = with_a_second_chance(), game_from(SHOT.replace("second_chance", "rally"))
    assert game.odds("fire s1 g1") != plain.odds("fire s1 g1")
    choice = choice_of(veteran.decide, game)
    assert (str(choice.action), choice.secret) == ("fire s1 g1", False)
    assert choice.reason == choice_of(veteran.decide, plain).reason


def test_a_reason_names_its_target_as_the_log_does():
    assert "at German grenadier squad 1," in choice_of(veteran.decide, with_a_second_chance()).reason


def test_the_check_notices_a_reason_made_from_secrets(monkeypatch):
    monkeypatch.setattr("game.ai.reasons._public_version", lambda option, *_: option)
    game = with_a_second_chance()
    with pytest.raises(Breach, match="gives a secret away"):
        [check_reason(game, with_other_secrets(game, game.to_act, Random(n)), veteran.decide, 1) for n in range(5)]


def test_a_hidden_units_reason_is_withheld_even_if_its_action_reveals_it():
    game = game_from("level surface c....\nunit s1 sniper :a1 order=1 concealed=true\nunit g1 officer :e1")
    choice = choice_of(veteran.decide, game)
    assert (str(choice.action), choice.secret) == ("fire s1 g1", True)


def test_a_level_explains_an_action_in_the_same_words_whatever_its_own_secrets(level):
    game, rng, compared = Game.new("rattenkrieg", seed=2), Random(0), set()
    for number, _ in zip(range(200), decisions(game, conscript.decide), strict=False):
        if number % 3 == 0 and game.result is None and not game.view(None).phase.is_secret:
            compared.add(check_reason(game, with_other_secrets(game, game.to_act, rng), level, rng.randint(1, 6)))
    assert len(compared - {None}) >= 3


def test_an_action_by_a_unit_that_has_already_moved_is_explained_without_a_crash():
    table = Table("level sewer .c...\nlight :b1nw\nunit s1 smg :a1\nunit g1 rifle :e1\nmap turns=3")
    table.pass_to(1, "supply")
    table.play("move s1 :b1")
    load_features("ai")
    vanishing = Candidate(0, Action("vanish", "s1"), "vanishes")
    assert explained(vanishing, table.view, veteran.WEIGHTS).action == vanishing.action
