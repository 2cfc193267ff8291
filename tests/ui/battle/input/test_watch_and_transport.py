"""Watching and transport, by mouse."""

from game.ai.marching import pathfinder
from game.ui.battle.board.graphics import Symbol, Tag
from game.ui.battle.board.highlights import selection_highlights
from game.ui.battle.board.sprites import REACH
from tests.match.seating import played

STREET = "level surface ....... .......\nunit s1 rifle :a1 order=1\nunit g1 rifle :g1\n"


def last(mouse):
    return str(played(mouse.screen.match)[-1])


def test_one_click_sets_a_watch(ui, battle):
    mouse = battle(STREET)
    ui.click("tool.watch")
    assert last(mouse) == "watch s1"
    assert mouse.screen.scene.pieces["s1"].badges == ("overwatch",)


def test_a_least_chance_or_an_arc_is_chosen_with_its_cover_on_show(ui, battle):
    mouse = battle(STREET)
    ui.click("tool.set_watch")
    assert "It will cover 13 squares." in ui.texts()
    ui.click("choice.5")
    assert "It will cover 2 squares." in ui.texts()
    ui.click("choice.1")
    ui.click("confirm")
    assert last(mouse) == "watch s1 50"


def test_a_move_into_a_watch_shows_the_odds_and_waits_for_a_second_click(ui, battle):
    mouse = battle(STREET)
    mouse.play("watch s1", "done")
    mouse.click("g1")
    mouse.hover(":e1")
    ui.settle()
    mouse.click(":e1")
    assert last(mouse) == "done"
    assert any("hit on 2 or more (83%)" in text for text in ui.texts())
    view = mouse.screen.view
    assert pathfinder(view).next_stage("g1", view.board.grid.place_named("surface:b2")).is_dangerous


def test_a_unit_boards_rides_on_the_counter_and_unloads(ui, battle):
    mouse = battle("level surface ......#. ......#.\nunit s1 hmg :a1\nunit s2 halftrack :b1\nunit g1 rifle :h1")
    mouse.play("done", "done", "board s1 s2", "move s2 :e1")
    assert [badge.kind.name for badge in mouse.screen.scene.pieces["s2"].badges] == ["hmg"]
    mouse.play(*["done"] * 5, "unload s1 :f1", "move s1 :f2")
    assert mouse.screen.scene.pieces["s2"].badges == ()
    ui.draw()


def test_a_passenger_whose_order_is_up_has_the_unload_tool_in_hand(battle):
    mouse = battle("level surface ...... ......\nunit s1 hmg :b1 order=1\nunit s2 halftrack :b1\nunit g1 rifle :f1")
    assert mouse.controller.tool.name == "unload"
    mouse.play("unload s1 :c1", "fire s1 g1")


def test_a_passenger_is_given_a_token_from_the_roster(ui, battle):
    mouse = battle("level surface ...... ......\nunit s1 hmg :b1\nunit s2 halftrack :b1\nunit g1 rifle :f1")
    mouse.lift_curtain()
    ui.click("tab.roster")
    ui.click("roster.s1")
    assert last(mouse) == "order s1"


def test_a_passenger_is_given_a_token_from_the_tray(ui, battle):
    mouse = battle("level surface ...... ......\nunit s1 hmg :b1\nunit s2 halftrack :b1\nunit g1 rifle :f1")
    mouse.lift_curtain()
    ui.click("unit.s1")
    assert last(mouse) == "order s1"


def marks(mouse):
    return [sprite.picture for layer in selection_highlights(mouse.controller, mouse.screen.scene) for sprite in layer]


def test_a_plain_click_on_a_half_track_boards_it(ui, battle):
    mouse = battle("level surface ......\nunit s1 hmg :a1 order=1\nunit s2 halftrack :b1\nunit g1 rifle :f1")
    mouse.click("s2")
    if ui.find("confirm"):
        ui.click("confirm")
    assert last(mouse) == "board s1 s2"


def test_a_vehicle_to_board_is_labelled(ui, battle):
    mouse = battle("level surface ......\nunit s1 hmg :a1 order=1\nunit s2 halftrack :b1\nunit g1 rifle :f1")
    ui.click("tool.board")
    assert [mark.text for mark in marks(mouse) if isinstance(mark, Tag)] == ["Board"]


def test_the_squares_in_reach_give_way_to_those_that_a_watch_would_cover(ui, battle):
    mouse = battle(STREET)
    assert Symbol("tile", REACH) in marks(mouse)
    ui.click("tool.set_watch")
    assert Symbol("tile", REACH) not in marks(mouse)
