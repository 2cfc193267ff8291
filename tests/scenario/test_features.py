import pytest

from game import Game
from game.content.options import OPTIONS
from game.scenario.features import offered_rules, unmet_needs
from game.tiled import load_scenario
from tests.support import scenario_from

PLAIN = "level surface ....\nunit s1 rifle :a1\n"
COMMAND = "objective depot :d1 command=1\n"


@pytest.mark.parametrize(
    ("more", "rules"),
    [
        (COMMAND, {"command", "thin_air"}),
        (COMMAND + "arrival west :b1 side=german", {"command", "thin_air", "armour_deck"}),
        (COMMAND + "arrival quay :b1 side=soviet ferry=true", {"command", "thin_air", "luftwaffe"}),
        ("arrival quay :b1 side=soviet turn=2 units=rifle ferry=true", set()),
        ("objective quay :d1 points=1", {"reserves"}),
        ("landing :b1\nlanding :d1", {"ferry"}),
        ("wadi :b1 e", {"steppe"}),
        ("map heavy_losses=3", {"butchers_bill"}),
        ("unit g1 rifle :d1 unreliable=true", {"unreliable"}),
    ],
)
def test_a_rule_is_offered_wherever_all_that_it_needs_is_present(more, rules):
    assert set(offered_rules(scenario_from(PLAIN + more))) - set(offered_rules(scenario_from(PLAIN))) == rules


def test_the_crossing_has_the_rules_after_tide_of_iron_and_offers_all_the_rest():
    crossing = load_scenario("crossing")
    assert set(crossing.terms.rules) == {name for name, option in OPTIONS.items() if option.source == "tide_of_iron"}
    assert {*crossing.terms.rules, *offered_rules(crossing)} == set(OPTIONS)


def test_a_rule_without_what_it_needs_is_refused_by_name():
    assert list(unmet_needs(scenario_from(PLAIN + COMMAND), ["thin_air"])) == [
        "The optional rule “thin_air” needs the rule “command” too."
    ]
    with pytest.raises(ValueError, match="“ferry” needs a map with two landings"):
        Game.new("rattenkrieg", rules=["ferry"])
