"""Armies, points, arrivals, special buildings and slopes, from the map to the scenario."""

from collections import Counter

import pytest

from game import Game
from game.board.board import Arrival, SlopeKind
from game.scenario.scenario import Bounty, Squad
from game.tiled import check_map, load_scenario
from tests.tiled.sketch import Sketch, armies, battle


@pytest.mark.parametrize(
    "typed",
    [
        "2 rifle second_rate, 1 at_gun, 1 smg 2 grenades 1 star unreliable, 1 t34",
        "2 x Rifles (Second-rate);AT gun\r\nSMG (unreliable, with 2 grenades and a star)\nT-34.",
        " rifle second rate,, 1×rifle second_rate, at-gun, 1smg 1 star 2grenades unreliable, t 34,",
    ],
)
def test_an_army_can_be_typed_in_many_ways(tmp_path, typed):
    forces = load_scenario(armies(typed).write(tmp_path)).forces
    assert Counter(forces) == {
        Squad("soviet", "rifle", marks=("second_rate",)): 2,
        Squad("soviet", "at_gun"): 1,
        Squad("soviet", "smg", grenades=2, stars=1, marks=("unreliable",)): 1,
        Squad("soviet", "t34"): 1,
        Squad("german", "rifle"): 1,
    }


def test_a_misspelt_kind_gets_the_nearest_one(tmp_path):
    (fault,) = check_map(armies("officer, 2 rifel second_rate").write(tmp_path)).faults
    assert (fault.code, fault.suggestion) == ("unknown_item", "rifle")


def test_a_map_with_armies_starts_with_the_named_side_deploying_in_its_own_zone(tmp_path):
    sketch = armies().set(sets_up_first="soviet", initiative="german", soviet_works="2 Trenches, dug-out")
    path = sketch.write(tmp_path)
    assert load_scenario(path).terms.works == (("soviet", "trench"),) * 2 + (("soviet", "dugout"),)
    game = Game.new(path, seed=1)
    actions = set(map(str, game.actions()))
    assert game.to_act == "soviet"
    assert {"deploy s1 surface:e1", "place dugout surface:e1"} <= actions
    assert "deploy s1 surface:a1" not in actions


def test_points_bounties_and_thresholds(tmp_path):
    sketch = armies().set(soviet_bounty=1, soviet_heavy_bounty=3, light_losses=0, heavy_losses="20")
    paying = {"points": 2, "final_points": 5, "command": 1, "summit": True, "held_by": "soviet", "scored_by": "german"}
    sketch.add("objective", "b1", "a", group="The Station", **paying).add("objective", "b2", "b", group="the station")
    scenario = load_scenario(sketch.write(tmp_path))
    first, second, well = scenario.board.objectives
    assert {name: getattr(first, name) for name in paying} == paying
    assert (first.group, second.group, well.group, well.held_by) == ("the_station", "the_station", None, None)
    assert scenario.terms.bounties == (Bounty("soviet", 1, 3),)
    assert (scenario.terms.light_losses, scenario.terms.heavy_losses) == (0, 20)


def test_special_buildings_and_marked_units(tmp_path):
    sketch = battle().add("building", "c2", defence=5, never_bombed=True, fortress_of="Soviet")
    scenario = load_scenario(sketch.unit("b2", "s2", unreliable=True, second_rate="yes").write(tmp_path))
    (building,) = scenario.board.buildings
    assert (building.defence, building.never_bombed, building.fortress_of) == (5, True, "soviet")
    assert [unit.marks for unit in scenario.units] == [(), (), ("second_rate", "unreliable")]


def test_arrivals_entries_and_landings(tmp_path):
    sketch = battle().add("arrival", "b1-b3", "Ferry", side="soviet", turn=2, units="officer, 2 rifles", ferry=True)
    sketch.add("arrival", "d1", "South", side="german", surcharge=2).add("landing", "b1").add("landing", "d1")
    board = load_scenario(sketch.write(tmp_path)).board
    assert board.arrivals == (
        Arrival("south", "german", (3,), surcharge=2, label="South"),
        Arrival("ferry", "soviet", (1, 6, 11), 2, ("officer", "rifle", "rifle"), ferry=True, label="Ferry"),
    )
    assert board.landings == (1, 3)


@pytest.mark.parametrize(
    ("ground", "high", "expected"),
    [
        ("../..", "North-east", {("a2", "a1"), ("a2", "b2")}),
        ("../..", "sw", {("a1", "a2"), ("b2", "a2")}),
        ("../^.", "", {("a1", "a2"), ("b2", "a2")}),
        ("../v.", "auto", {("a2", "a1"), ("a2", "b2")}),
        ("../v.", "s", {("a1", "a2"), ("a2", "b2")}),
    ],
)
def test_an_escarpment_is_high_where_it_is_said_or_seen_to_be(tmp_path, ground, high, expected):
    sketch = Sketch(surface=ground).unit("a1").line("escarpment", (0, 1), (1, 1), (1, 2), high=high)
    board = load_scenario(sketch.line("wadi", (1, 0), (1, 1)).write(tmp_path)).board
    found = {slant: set() for slant in SlopeKind}
    for slope in board.slopes:
        found[slope.slant].add(tuple(board.grid.name(end).removeprefix("surface:") for end in (slope.low, slope.high)))
    assert found == {SlopeKind.ESCARPMENT: expected, SlopeKind.WADI: {("a1", "b1")}}


def test_the_limit_on_units_counts_armies_and_arrivals(tmp_path):
    def errors(count):
        sketch = armies("150 rifle").unit("c2").add("arrival", "b1", "x", side="german", turn=2, units=f"{count} smg")
        return [fault.code for fault in check_map(sketch.write(tmp_path)).errors]

    assert (errors(48), errors(49)) == ([], ["too_many_units"])


def test_a_later_part_may_have_what_a_rule_needs(tmp_path):
    battle("..^../...../.....").write(tmp_path, "hill.tmx")
    assert check_map(battle().set(rules="heights", next="hill.tmx").write(tmp_path)).faults == ()
