"""A card or an action that brings no judgement is tried out. Here the shipped ones have theirs taken away."""

from random import Random

import pytest

from game.ai import veteran
from game.ai.policy import SIDE_ACTIONS
from game.ai.tactics import cards, fallback
from game.ai.tactics.activation import REVISE_CHOICE, UNIT_ACTIONS, URGENT_ACTIONS
from game.rules.feature import CORE, load_features
from game.rules.hooks import ACTIONS
from tests.ai.playing import EVERY_RULE, choice_of, decisions, first_action
from tests.support import game_from
from tools.soak.long_battles import invent_long_battle


@pytest.fixture
def untaught(monkeypatch):
    load_features("ai")
    added = {handler.verb for _, feature, handler in ACTIONS.entries if feature.name in ("ferry", "luftwaffe")}
    monkeypatch.setattr(fallback, "JUDGED_VERBS", fallback.JUDGED_VERBS - (added - {"done"}))
    monkeypatch.setattr(cards, "CARD_TACTICS", {})
    monkeypatch.setattr(REVISE_CHOICE, "apply", lambda _, chosen, _agent: chosen)
    for hook in (UNIT_ACTIONS, URGENT_ACTIONS, SIDE_ACTIONS):
        monkeypatch.setattr(hook, "handlers", lambda _: ())


pytestmark = pytest.mark.usefixtures("untaught")


def test_a_card_goes_to_the_unit_that_it_helps():
    position = "level surface .....#.\nunit s1 rifle :a1 order=1\nunit s2 rifle :b1 suppressed=2"
    assert first_action(veteran.decide, f"{position}\nunit g1 mortar :g1\nhand soviet rally") == "card rally s2"


def test_a_blast_is_aimed_at_the_enemy_and_not_at_friends():
    name = next(
        name
        for name, card in game_from("level surface .\nunit s1 rifle :a1").view(None).library.cards.items()
        if card.effect == "artillery"
    )
    game = game_from(
        f"level surface {'.......... ' * 3}\nunit s1 mortar :a2 order=1\nunit g1 rifle :g2\n"
        f"unit g2 rifle :g1\nhand soviet {name}"
    )
    action = choice_of(veteran.decide, game).action
    assert action.target == name
    assert {check.target for check in game.view("soviet").preview(action).caught} == {"g1", "g2"}


def test_a_card_that_changes_nothing_that_it_can_see_is_not_played():
    position = "level surface .....\nunit s1 rifle :a1 order=1\nunit g1 rifle :e1\nhand soviet smoke"
    assert not first_action(veteran.decide, position).startswith("card")


@pytest.mark.parametrize(("goal", "crosses"), [(":l1", True), (":c1", False)])
def test_a_units_new_action_competes_with_its_others(goal, crosses):
    game = game_from(f"""
        level surface ............#.
        landing :a1
        landing :k1
        objective primary {goal}
        unit s1 rifle :a1 order=1
        unit g1 mortar :n1
        map turns=4 rules=ferry""")
    choice = choice_of(veteran.decide, game)
    assert (choice.action.verb == "ferry") == (choice.reason == "Nothing else does as much good.") == crosses


def test_a_new_question_is_answered_and_the_game_goes_on():
    game = game_from("""
        level surface ........
        objective depot :a1 command=3 held_by=german
        arrival quay :g1 :h1 side=soviet turn=2 units=rifle ferry=true
        unit s1 rifle :f1
        unit g1 rifle :a1
        map turns=2 rules=command,luftwaffe""")
    while game.view(None).pending != "air_raid":
        game.play("done")
    assert "strafe" in {choice.action.verb for _, choice, _ in decisions(game, veteran.decide)}
    assert game.result


@pytest.mark.parametrize("seed", range(4))
def test_a_battle_is_finished_with_no_judgement_of_any_card_or_added_action(monkeypatch, seed):
    monkeypatch.setattr(fallback, "JUDGED_VERBS", {each.verb for _, owner, each in ACTIONS.entries if owner is CORE})
    game = game_from(invent_long_battle(Random(seed), EVERY_RULE[1:]) + "\nmap cards=4", seed=seed)
    assert "Nothing else does as much good." in " ".join(
        choice.reason for _, choice, _ in decisions(game, veteran.decide)
    )
    assert game.result
