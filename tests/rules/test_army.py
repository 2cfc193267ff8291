import pytest

from game import IllegalAction
from game.content.library import shipped_library
from game.content.sides import Side
from game.rules.army import Army
from game.scenario.scenario import ScenarioRules


def army(*items, side=Side.SOVIET, budget=2000):
    return Army(shipped_library(), ScenarioRules(), side, budget).plus(*items)


def test_a_platoon_has_only_so_many_slots():
    slots = army("rifle_platoon").free_slots
    full = army("rifle_platoon", *["recon"] * slots)
    assert full.refusal("recon").reason == "buying.no_slot"
    assert full.refusal("car") is None
    assert full.plus("militia").refusal("recon") is None


def test_the_last_point_can_be_spent_and_no_more():
    cost = army().catalogue["tank"].cost
    assert army("tank", budget=cost).points_left == 0
    with pytest.raises(IllegalAction, match=f"costs {cost}, and you have {cost - 1} left"):
        army("tank", budget=cost - 1)


def test_grenades_go_round_the_assault_squads_fastest_first():
    recruits = army("militia", "smg", *["grenade"] * 4).recruits
    assert [(each.kind, each.grenades) for each in recruits] == [("officer", 0), ("rifle", 1), ("rifle", 1), ("smg", 2)]


def test_an_extra_star_goes_to_the_leader_with_the_fewest():
    recruits = army("old_fox", "patrol", "star", side=Side.GERMAN).recruits
    assert {each.kind: each.stars for each in recruits} == {"old_fox": 2, "officer": 2, "rifle": 0, "recon": 0}


def test_any_number_of_stars_may_be_bought_but_tokens_stop_at_ten():
    assert [army("militia", *["star"] * stars).tokens for stars in (0, 8, 12)] == [2, 10, 10]


def test_removing_a_platoon_removes_what_relied_on_it():
    assert army("militia", "hmg", "car", "grenade", "star", "reroll").without(0).items == ("car", "reroll")


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("budget", [500, 800])
def test_a_ready_made_army_topped_up_keeps_its_own_and_leaves_only_change(side, budget):
    for preset in shipped_library().presets[side].values():
        whole = army(*preset.items, side=side, budget=budget).topped_up()
        assert whole == army(*preset.items, *whole.items[len(preset.items) :], side=side, budget=budget)
        assert whole.points_left < 10
