import pytest

from tests.ai.positions import LONG_LANES, at, chosen, played, squares_entered, starting, with_work

TWO_LANES = """
    level surface {} .#####. .......
    objective primary :g1
    unit s1 {} :a1
    unit g1 mortar sewer:a1
    level sewer .###### ####### #######
    map turns=8 rules={}"""


def test_infantry_takes_the_longer_lane_round_mines(level):
    game = with_work(at(TWO_LANES.format(".......", "rifle", "engineers")), "mines", "d1")
    played(level, game, 5)
    assert "g1" in squares_entered(game)
    assert "d1" not in squares_entered(game)


def test_infantry_crosses_mines_when_there_is_no_other_way(thinker):
    game = with_work(at(TWO_LANES.format(".......", "rifle", "engineers")), "mines", "d1", "d3")
    played(thinker, game, 8)
    assert "d1" in squares_entered(game)


def test_a_move_steps_round_a_mine_on_its_cheapest_route(thinker):
    position = """
        level surface ....#. ....#.
        objective primary :d1
        unit s1 rifle :a1
        unit g1 mortar :f1
        map rules=engineers"""
    game = with_work(at(position), "mines", "b1", "c1")
    played(thinker, game)
    assert squares_entered(game) == ["b2", "c2", "d1"]


@pytest.mark.parametrize(("mined", "origin"), [("b1", "b2"), ("b2", "b1")])
def test_an_assault_comes_in_clear_of_mines(thinker, mined, origin):
    position = """
        level surface ..s ..#
        objective primary :c1
        unit s1 smg :a1 order=1
        unit g1 mortar :c1
        map turns=1 rules=engineers"""
    assert chosen(thinker, with_work(at(position), "mines", mined)) == f"assault s1 g1 from {origin}"


@pytest.mark.parametrize(("wire", "lane"), [((), "d1"), (("b1", "c1", "d1", "e1"), "d3")])
def test_infantry_goes_round_a_belt_of_wire(thinker, wire, lane):
    game = with_work(at(TWO_LANES.format(".......", "rifle", "engineers")), "wire", *wire)
    played(thinker, game, 4)
    assert lane in squares_entered(game)


def test_a_tank_finds_the_way_round_a_trap(level):
    game = with_work(at(LONG_LANES.format("engineers")), "tank_trap", "e1")
    played(level, game, 4)
    assert "f3" in squares_entered(game)


def test_obstacles_go_on_the_enemys_way_and_shelters_under_the_holder(level):
    position = """
        level surface ....#......... .............. ....#.........
        zone west :a1 :a3 side=german
        zone east :d1 :n3 side=soviet
        objective quay :m2 points=1
        map soviet_army=rifle german_army=tank sets_up_first=soviet soviet_works=trench,tank_trap"""
    game, actions = at(position), []
    while game.to_act == "soviet":
        actions.append(chosen(level, game))
    assert starting(actions, "place") == ["place trench m2", "place tank_trap e2"]
