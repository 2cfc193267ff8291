"""The recap, the roster and the order track in the window, and the camera that follows the enemy."""

from dataclasses import replace

import pytest

from game.ui.battle.animation.queue import AnimationQueue
from game.ui.battle.geometry import point_named
from game.ui.kit.tree import visible_part
from tests.match.seating import match_from
from tests.ui.driver import alike

LEVELS = "level surface ........ ........ ........ ........\nlevel sewer ........ ........ ........ ........\n"
SHOOTERS = "".join(f"unit g{row} hmg :f{row} order={row}\n" for row in range(1, 5))
VICTIMS = "unit s1 rifle :a1 reduced=true\nunit s2 rifle :a2 reduced=true\nunit s3 rifle :a3 reduced=true\n"
MASSACRE = f"{LEVELS}dice 6 6 6 6\n{SHOOTERS}{VICTIMS}unit s4 officer :a4\nunit s5 rifle sewer:b4 order=5"
SKIRMISH = f"{LEVELS}unit s1 rifle :a1\nunit s2 rifle sewer:a4 reduced=true\nunit g1 rifle :h1"


def after(position, *actions):
    match = match_from(position)
    for action in actions:
        match.play(action)
    return match


@pytest.mark.parametrize(("size", "text_size"), [((1024, 640), 100), ((1366, 768), 100), ((1280, 720), 200)])
def test_the_recap_leads_with_the_commanders_death_and_cuts_no_line_off(ui, battle, size, text_size):
    ui.resize(*size)
    ui.window.use_settings(replace(ui.window.settings, text_size=text_size))
    battle(after(MASSACRE, *(f"fire g{row} s{row}" for row in range(1, 5))))
    recap, seen = ui.find("recap.lines"), set()
    assert recap.shown_rows[0].label.startswith("Soviet commander 4 is destroyed.")
    for _ in range(8):
        assert all(visible_part(row) == row.box for row in recap.shown_rows)
        seen |= {row.label for row in recap.shown_rows}
        ui.wheel("recap.lines", -1)
    assert len(seen) == 8
    assert ui.clipped() == []


def test_pointing_at_a_line_marks_the_board_and_leaves_the_camera(ui, battle):
    mouse = battle(after(SKIRMISH, "done", "done", "move s1 surface:c1"))
    board = ui.find("board").box
    crop = (board.x, board.y, board.right, board.bottom)
    plain, viewports = ui.screenshot().crop(crop), mouse.screen.camera.viewports
    ui.hover("Soviet rifle squad 1 moves to surface c1.")
    assert not alike(plain, ui.screenshot().crop(crop))
    assert mouse.screen.camera.viewports == viewports
    ui.hover("undo")
    assert alike(plain, ui.screenshot().crop(crop))


def test_the_roster_tells_who_has_moved_and_a_click_selects_a_unit_on_any_level(ui, battle):
    mouse = battle(after(SKIRMISH, "done", "done", "move s1 surface:c1"))
    ui.click("tab.roster")
    words = [[part.label for part in ui.find(f"roster.{unit}").walk()][-2:] for unit in ("s1", "s2")]
    assert words == [["Rifle squad 1 ", "Has moved"], ["Rifle squad 2 Reduced", "Can move"]]
    assert ui.find("roster.g1") is None
    ui.click("roster.s2")
    assert (mouse.controller.unit, mouse.screen.camera.level) == ("s2", 1)


def test_the_order_track_and_the_roster_fit_a_small_window_with_every_token_out(ui, battle):
    units = "".join(
        f"unit {side}{n + 1} rifle {level}:{'abcde'[n % 5]}{n // 5 + 1} order={n + 1}\n"
        for side, level in (("s", "surface"), ("g", "sewer"))
        for n in range(10)
    )
    ui.resize(1024, 640)
    battle(LEVELS + units)
    ui.click("tab.roster")
    track = ui.find("order_track")
    assert (len(track.children), visible_part(track)) == (20, track.box)
    assert visible_part(ui.find("roster.s1")) == ui.find("roster.s1").box
    assert ui.clipped() == []


def test_a_lost_order_is_announced():
    match = after(f"{LEVELS}dice 6\nunit g1 hmg :f1 order=1\nunit s1 rifle :a1 reduced=true order=2", "fire g1 s1")
    animations = AnimationQueue()
    animations.add(match.steps("soviet")[-1])
    banners = [clip.banner for clip in animations.advance(60)]
    assert "Soviet rifle squad 1 is destroyed. Order 2 is lost with it." in banners


def test_a_moves_preview_tells_whom_the_unit_could_hit_from_there(ui, battle):
    mouse = battle("level surface ...#...... ...#...... ..........\nunit s1 lmg :a1 order=1\nunit g1 rifle :j3")
    mouse.hover(":c1")
    assert ui.shows("It has no target from there.")
    mouse.hover(":a3")
    assert ui.shows("Its targets from there, next turn: Grenadier squad 1 (")


def test_the_camera_follows_the_enemys_supply_to_the_other_level_and_comes_back(ui, battle):
    ui.resize(1024, 640)
    position = f"{LEVELS}objective drain sewer:e1\nunit s1 rifle :a1\nunit g1 rifle sewer:h1\nmap initiative=german"
    mouse = battle(position, german="veteran")
    screen, levels = mouse.screen, []
    screen.camera.zoom(3)
    screen.camera.centre_on(point_named(screen.camera.grid, "surface:b3"))
    ui.draw()
    home = screen.camera.viewport
    screen.match.play("done")
    while ui.window.advance(0.05):
        levels.append(screen.camera.level)
    screen.match.close()
    assert screen.view.units["g1"].square != "sewer:h1"
    assert 1 in levels
    assert screen.camera.viewport == home


def test_the_recap_outlasts_a_supply_phase_in_which_the_player_did_nothing(ui, battle):
    position = f"{LEVELS}map initiative=german\ndice 6\nunit g1 hmg :f1 order=1\n{VICTIMS}"
    battle(after(position, "fire g1 s1", "done", "done")).lift_curtain()
    assert ui.find("recap.lines").shown_rows[0].label == "Soviet rifle squad 1 is destroyed."


def test_pointing_at_a_line_marks_the_small_level_too(ui, battle):
    ui.resize(1024, 640)
    battle(after(SKIRMISH, "done", "done", "move s2 sewer:c4"))
    small = ui.find("small_board").box
    crop = (small.x, small.y, small.right, small.bottom)
    plain = ui.screenshot().crop(crop)
    ui.hover("Soviet rifle squad 2 moves to sewer c4.")
    assert not alike(plain, ui.screenshot().crop(crop))


def test_a_large_hand_is_all_in_sight_with_its_copies_counted(ui, battle):
    ui.resize(1350, 678)
    hand = ["second_chance"] * 3 + ["katyusha", "booby_trap", "dig_in", "flare", "rally"]
    battle(f"{SKIRMISH}\nhand soviet {' '.join(hand)}", german="conscript")
    assert ui.shows("×3")
    assert all(visible_part(card) == card.box for card in (ui.find(f"card.{name}") for name in hand))


@pytest.mark.parametrize("size", [(1366, 768), (1350, 678)])
def test_three_items_of_the_recap_stay_in_sight_beside_a_move_or_a_blast(ui, battle, size):
    ui.resize(*size)
    crowd = "".join(f"unit g{5 + index} rifle sewer:{at}\n" for index, at in enumerate(("c2", "d2", "c3", "d3")))
    position = f"{MASSACRE} grenades=1\n{crowd}"
    mouse = battle(after(position, *(f"fire g{row} s{row}" for row in range(1, 5))))
    mouse.hover("sewer:a3")
    assert ui.find("forecast")
    assert len(ui.find("recap.lines").shown_rows) >= 3
    ui.click("tool.grenade")
    mouse.hover("sewer:c3ne")
    assert ui.shows("The blast covers 4")
    assert visible_part(ui.find("forecast")) == ui.find("forecast").box
    assert len(ui.find("recap.lines").shown_rows) >= 3


def test_the_log_names_the_units_that_have_tokens_and_keeps_a_hidden_one_s_secret(ui, battle):
    position = "level surface ..#. ..#.\nunit s1 sniper :a1 concealed=true\nunit s2 rifle :a2\nunit g1 rifle :d1"
    battle(after(position, "order s2", "bluff s1", "done")).lift_curtain()
    ui.click("tab.log")
    assert [text for text in ui.texts() if "put tokens" in text] == [
        "The Soviets put tokens on these units: hidden unit 1, rifle squad 2."
    ]


@pytest.mark.parametrize("button", ["level.1", "overlay.light", "end"])
def test_only_a_button_that_changes_the_view_works_through_the_enemy_s_animation(ui, battle, button):
    screen = battle(after(MASSACRE, *(f"fire g{row} s{row}" for row in range(1, 5)))).screen
    screen.show_only(0)
    view = screen.view
    at = ui.point_of(button)
    ui.click("recap", settle=False)
    assert screen.animations.current
    ui.click(at)
    assert (screen.view, screen.controller.proposal) == (view, None)
    assert screen.overlays.is_on("light") == (button == "overlay.light")
    assert screen.camera.level == 1 or button != "level.1"


def test_a_shot_s_odds_leave_room_for_the_recap(ui, battle):
    ui.resize(1350, 678)
    mouse = battle(after(f"{MASSACRE}\nunit g5 rifle sewer:c4", *(f"fire g{row} s{row}" for row in range(1, 5))))
    mouse.screen.show_level(1)
    mouse.hover("g5")
    assert ui.shows("Needs")
    assert len(ui.find("recap.lines").shown_rows) > 1
