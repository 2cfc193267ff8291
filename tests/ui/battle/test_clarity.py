"""What the screen tells a player, and when it asks twice."""

from functools import partial

import pytest
from arcade.key import MOD_SHIFT

from game.rules.actions import read_action
from game.ui.battle.animation.queue import AnimationQueue
from game.ui.battle.geometry import Point
from game.ui.kit.panel_cache import PanelCache
from tests.match.seating import played
from tests.ui.battle.matches import campaign_until
from tests.ui.driver import RIGHT, alike

DUEL = """
level surface ..c..... ........ ...#.... ........
level sewer ........ ........ ........ ........
hatch a :b2
light sewer:e2nw
unit s1 rifle :a1 order=1 grenades=1
unit s2 rifle :a2
unit s3 rifle :a3
unit g1 rifle :e1 order=1
unit g2 rifle :h3
"""
LAMP = Point(1, 4, 1)


def square_of(mouse, unit):
    return mouse.screen.match.view().units[unit].square


def in_supply(battle):
    mouse = battle(DUEL)
    mouse.play("done", "done")
    return mouse


def test_pointing_at_an_enemy_gives_the_roll_each_modifier_the_odds_and_the_harm(ui, battle):
    battle(DUEL).hover("g1")
    for words in ("Needs 3+", "+2 combat value", "−1 cover at surface c1", "miss 33%", "hit 67%", "A hit reduces it"):
        assert ui.shows(words)


def test_pointing_at_a_square_tells_who_could_fire_at_it(ui, battle):
    battle(DUEL).hover(":c2")
    assert ui.shows("2 movement points")
    assert ui.shows("1: could hit on 2+ (83%)")


def test_a_grenade_names_the_friends_that_it_would_catch(ui, battle):
    mouse = battle(DUEL)
    ui.click("tool.grenade")
    mouse.hover(":a2sw")
    assert ui.shows("Your own Rifle squad 2")
    assert ui.shows("Your own Rifle squad 3")


def test_a_refused_click_says_why_and_changes_nothing(ui, battle):
    mouse = battle(DUEL)
    mouse.click(":d3")
    assert ui.window.toasts[-1].warning
    assert played(mouse.screen.match) == []


def test_a_shot_takes_two_clicks_and_a_right_click_calls_it_off(battle):
    mouse = battle(DUEL)
    mouse.click("g1")
    mouse.click("g1", button=RIGHT)
    mouse.click("g1")
    assert played(mouse.screen.match) == []
    mouse.click("g1")
    assert len(played(mouse.screen.match)) == 1


def test_a_plain_click_on_a_lamp_aims_at_it(ui, battle):
    mouse = battle(DUEL.replace("s1 rifle :a1", "s1 rifle sewer:a1") + "dice 6")
    lit = ui.screenshot()
    for _ in range(2):
        mouse.screen.show_level(1)
        ui.click(mouse.screen.window_point(LAMP))
    assert mouse.screen.view.lights == []
    mouse.screen.show_level(1)
    x, y = mouse.screen.window_point(LAMP.shifted(0.6, 0.6))
    assert sum(ui.screenshot().getpixel((x, 720 - y))) < sum(lit.getpixel((x, 720 - y))) / 2


def test_a_safe_supply_move_takes_one_click_and_can_be_undone_and_redone(ui, battle):
    mouse = in_supply(battle)
    mouse.click("s2")
    mouse.click(":c2")
    assert square_of(mouse, "s2") == "surface:c2"
    ui.click("undo")
    assert square_of(mouse, "s2") == "surface:a2"
    ui.click("redo")
    assert square_of(mouse, "s2") == "surface:c2"


def test_a_supply_move_that_might_spot_somebody_takes_two(battle):
    mouse = battle(DUEL + "unit g3 smg sewer:c3 concealed=true")
    mouse.play("done", "done")
    mouse.click("s2")
    mouse.click("sewer:b2")
    assert square_of(mouse, "s2") == "surface:a2"
    assert mouse.controller.proposal


def test_undo_says_why_it_stops(ui, battle):
    mouse = battle(DUEL)
    mouse.play("fire s1 g1")
    ui.press("Ctrl+Z")
    assert ui.shows(mouse.screen.match.why_undo_stops)
    assert len(played(mouse.screen.match)) == 1


def test_ending_a_phase_warns_of_what_is_left(ui, battle):
    mouse = in_supply(battle)
    ui.click("end")
    assert ui.shows("2 units have not moved")
    assert mouse.screen.match.to_act == "soviet"
    ui.click("end")
    assert mouse.screen.match.to_act == "german"


def test_several_units_march_to_another_level_over_two_turns(battle):
    mouse = in_supply(battle)
    mouse.click("s2")
    mouse.click("s3", modifiers=MOD_SHIFT)
    mouse.click("sewer:f3")
    assert all(square_of(mouse, unit).startswith("sewer") for unit in ("s2", "s3"))
    mouse.play("done", "done", "done", "done", "done")
    grid = mouse.screen.camera.grid
    goal = grid.place_named("sewer:f3")
    assert sorted(grid.distance(mouse.screen.view.units[unit].place, goal) for unit in ("s2", "s3")) == [0, 1]


def test_the_view_follows_a_unit_through_a_hatch(ui, battle):
    mouse = in_supply(battle)
    mouse.click("s2")
    ui.click(mouse.aim("sewer:c2"), settle=False)
    ui.window.advance(0.01)
    assert mouse.screen.camera.level == 0
    ui.settle()
    assert mouse.screen.camera.level == 1


def test_a_click_skips_the_film_and_does_nothing_else(ui, battle):
    mouse = battle(DUEL)
    mouse.click("g1")
    ui.click("confirm", settle=False)
    assert not ui.shows("fires at")
    ui.click("board", settle=False)
    assert mouse.screen.animations.current is None
    assert mouse.controller.proposal is None
    assert ui.shows("fires at")


def test_the_recap_tells_the_other_side_what_happened_and_plays_it_again(ui, battle):
    mouse = battle(DUEL)
    mouse.play("move s1 sewer:c2")
    ui.hover("end")
    assert ui.shows("What happened")
    ui.click("recap", settle=False)
    assert mouse.screen.animations.current.view.units["s1"].square == "surface:a1"
    ui.settle()
    assert len(played(mouse.screen.match)) == 1


def test_a_log_line_shows_its_place(ui, battle):
    mouse = battle(DUEL)
    mouse.play("move s1 sewer:c2")
    assert mouse.screen.camera.level == 0
    ui.click("Soviet rifle squad 1 goes through a hatch to sewer c2.")
    assert mouse.screen.camera.level == 1


def test_the_sight_tool_names_what_obscures_and_what_blocks(ui, battle):
    mouse = battle(DUEL)
    ui.click("overlay.ruler")
    mouse.click(":a1")
    mouse.hover(":f1")
    assert ui.shows("Obscured")
    assert ui.shows("−1 cover at surface c1")
    mouse.click(":a3")
    mouse.hover(":g3")
    assert ui.shows("blocked at surface d3")
    assert played(mouse.screen.match) == []


@pytest.mark.parametrize("overlay", ["sight", "light", "control"])
def test_an_overlay_changes_the_board(ui, battle, overlay):
    mouse = battle(DUEL)
    mouse.hover("sewer:a1" if overlay == "light" else ":a3")
    left, _, width, _ = mouse.screen.rect_of("board").lbwh
    board = (left, 60, left + width, 600)
    before = ui.screenshot().crop(board)
    ui.press(ui.window.key_for(f"overlay_{overlay}"))
    assert not alike(ui.screenshot().crop(board), before)


def test_a_right_click_opens_the_rule(ui, battle):
    mouse = battle(DUEL)
    mouse.click(":b2", button=RIGHT)
    ui.press("Esc")
    assert mouse.screen.flow.asked == ["H1", "menu"]


def test_a_suggestion_waits_to_be_confirmed(ui, battle):
    mouse = battle(DUEL, german="conscript")
    ui.click("suggest")
    suggested = mouse.controller.proposal.action
    assert played(mouse.screen.match) == []
    ui.click("confirm")
    assert played(mouse.screen.match)[0] == suggested
    mouse.screen.match.close()


def test_deployment_is_arranged_for_me_and_a_unit_is_taken_back(ui, battle):
    mouse = battle(campaign_until("deploy"))
    mouse.play("zone west")
    mouse.lift_curtain()
    ui.click("arrange")
    own = [unit for unit in mouse.screen.view.units.values() if unit.side is mouse.screen.view.side]
    assert all(unit.place is not None for unit in own)
    mouse.click(own[3].id)
    assert mouse.screen.view.units[own[3].id].reserve
    assert mouse.controller.unit == own[3].id
    mouse.screen.match.close()


def test_a_token_is_taken_back_and_the_later_ones_move_up(battle):
    mouse = battle("level surface ....\nunit s1 officer :a1\nunit s2 rifle :b1\nunit g1 rifle :d1")
    mouse.play("order s1", "order s2")
    mouse.click("s1")
    assert [mouse.screen.view.units[unit].order for unit in ("s1", "s2")] == [None, 1]


def test_a_whole_supply_is_shown_in_under_five_seconds():
    match = campaign_until("supply")
    side, animations = match.to_act, AnimationQueue()
    while moves := match.view(side).actions().where("move"):
        match.play(moves[len(moves) // 40])
        animations.add(match.steps()[-1], hurried=True)
    assert 1 < animations.seconds_left < 5


def test_a_unit_with_no_way_to_a_far_destination_is_named_and_the_rest_are_sent(ui, battle):
    mouse = battle(DUEL.replace("s3 rifle", "s3 car"))
    mouse.play("done", "done")
    ui.click("select_all")
    mouse.click("sewer:f3")
    assert ui.shows("No way leads there for: Soviet BA-64 no. 3.")
    assert square_of(mouse, "s2").startswith("sewer")


def test_reduced_motion_shows_the_same_result_with_nothing_sliding(ui, battle):
    ui.window.change_settings(reduced_motion=True)
    mouse = battle(DUEL)
    mouse.click(":b1")
    ui.click("confirm", settle=False)
    frames = []
    for _ in range(2):
        ui.window.advance(0.04)
        frames.append(ui.screenshot())
    assert mouse.screen.animations.current
    assert frames[0] == frames[1]


def test_a_unit_clicked_when_the_tokens_have_run_out_is_refused_for_that(ui, battle):
    mouse = battle(DUEL.replace(" order=1", ""))
    mouse.play("order s1", "bluff s2")
    mouse.click("s3")
    assert "token" in ui.window.toasts[-1].text


def test_a_tool_whose_squares_are_all_on_the_other_level_brings_that_level_up(ui, battle):
    mouse = battle("level surface ....\nlevel sewer ....\nhatch a :b1\nunit s1 smg :a1 order=1")
    ui.click("tool.creep")
    assert mouse.screen.camera.level == 1


def test_a_suggested_move_is_shown_among_the_squares_to_move_to(battle):
    mouse = battle("level surface cc..\nunit s1 smg :a1 concealed=true")
    mouse.play("done", "done")
    mouse.peek()
    mouse.controller.advise(read_action("move s1 surface:d1"), "")
    assert mouse.controller.tool.name == "act"


def test_the_log_keeps_still_while_the_pointer_wanders_and_grows_back_when_it_leaves(ui, battle):
    mouse, heights = battle(DUEL), []
    for target in ("g1", ":h1", "undo"):
        ui.hover(mouse.aim(target) if target != "undo" else target)
        heights.append(ui.find("log").box.height)
    assert heights[0] == heights[1] < heights[2]


def test_a_kept_panel_looks_as_it_would_if_it_were_painted_afresh(ui, battle):
    mouse = battle(campaign_until("supply"))
    for work in (partial(ui.hover, "log"), partial(ui.wheel, "log", 2), partial(ui.hover, "menu")):
        ui.draw()
        work()
        kept = ui.screenshot()
        mouse.screen.cached = PanelCache(ui.window)
        mouse.screen.refresh()
        assert alike(ui.screenshot(), kept)


def test_the_risk_of_a_tank_s_move_is_to_the_armour_that_it_will_then_show(ui, battle):
    mouse = battle("level surface .......\nunit s1 tank :c1 order=1 face=e\nunit g1 at_gun :g1")
    told = []
    for square in (":d1", ":b1"):
        mouse.hover(square)
        told += [int(text.split("could hit on ")[1][0]) for text in ui.texts() if "could hit on" in text]
    front, rear = told
    assert front - rear == 2
