import pytest

from game import Game
from game.content.library import shipped_library
from game.rules.feature import OPTIONS
from game.rules.optional_rules import offered_rules, unmet_needs
from game.tiled import load_scenario
from tests.support import scenario_from

PLAIN = "level surface ....\nunit s1 rifle :a1\n"
COMMAND = "objective depot :d1 command=1\n"
TANK_RULES = {"bogging", "combined_arms", "overrun"}
COMMAND_RULES = {"command", "thin_air", "initiative_pool", "starting_cards"}
ENTRY_RULES = {*COMMAND_RULES, "engineers", *TANK_RULES}


@pytest.mark.parametrize(
    ("more", "rules"),
    [
        (COMMAND, COMMAND_RULES),
        (COMMAND + "arrival west :b1 side=german", {*ENTRY_RULES, "armour_deck", "mice", "panzergrenadiers"}),
        (COMMAND + "arrival quay :b1 side=soviet ferry=true", {*ENTRY_RULES, "luftwaffe", "second_rate"}),
        ("arrival quay :b1 side=soviet turn=2 units=rifle ferry=true", set()),
        ("objective quay :d1 points=1", set()),
        ("objective quay :d1 points=1\nzone west :a1 side=soviet\nzone east :c1 side=german", {"reserves"}),
        ("landing :b1\nlanding :d1", {"ferry"}),
        ("wadi :b1 e", {"steppe"}),
        ("map heavy_losses=3", {"butchers_bill"}),
        ("unit g1 rifle :d1 unreliable=true", {"unreliable"}),
        ("unit s2 rifle :d1 second_rate=true", {"second_rate"}),
        ("unit s2 tank :d1", TANK_RULES),
        ("arrival west :b1 side=german turn=2 units=tank", {*TANK_RULES, "mice"}),
        ("unit s2 sapper :d1", {"engineers"}),
        ("level sewer ~...\nunit s2 sapper :d1", {"engineers", "pontoons"}),
        ("building :c1 :d1", {"bombardment", "rubble_roll", "defender_first", "enclave"}),
    ],
)
def test_a_rule_is_offered_only_where_it_can_matter(more, rules):
    assert (
        set(offered_rules(scenario_from(PLAIN + more), shipped_library()))
        - set(offered_rules(scenario_from(PLAIN), shipped_library()))
        == rules
    )


def test_the_crossing_has_the_rules_after_tide_of_iron_and_offers_all_that_its_fixed_armies_can_use():
    crossing = load_scenario("crossing")
    assert set(crossing.terms.rules) == {name for name, option in OPTIONS.items() if option.source == "tide_of_iron"}
    assert {*crossing.terms.rules, *offered_rules(crossing, shipped_library())} == set(OPTIONS) - {"occult"}
    assert "occult" in offered_rules(load_scenario("rattenkrieg"), shipped_library())


def test_a_rule_without_what_it_needs_is_refused_by_name():
    assert list(unmet_needs(scenario_from(PLAIN + COMMAND), ["thin_air"])) == [
        "The optional rule “thin_air” needs the rule “command” too. Switch both on."
    ]
    with pytest.raises(ValueError, match="“ferry” needs a map with two landings"):
        Game.new("rattenkrieg", rules=["ferry"])
