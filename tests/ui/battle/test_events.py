"""Exits, goals and messages on the battle screen."""

import pytest

BREAKOUT = """
level surface ...... ......
unit s1 rifle :b1 order=1
unit s2 smg :b2 order=2
unit s3 rifle :c2 order=3
unit g1 rifle :f2
exit :a1 :a2 side=soviet
event turn 1 | say "Break out."; tell german "Hold them."
event soviet exits | soviet exited >= 3 | win soviet
"""


def exited(mouse):
    return mouse.screen.view.to_dict()["exited"]


def test_a_click_on_an_exit_offers_to_leave_or_to_stay(battle, ui):
    mouse = battle(BREAKOUT)
    ui.click("message.read")
    assert ui.shows("(0 of 3 out)")
    assert ui.shows("The Germans must prevent it.")
    mouse.click(":a1")
    ui.click("confirm")
    mouse.click(":a2")
    ui.click("Stay on it")
    ui.click("confirm")
    assert exited(mouse) == ["s1"]
    assert mouse.screen.view.units["s2"].square == "surface:a2"
    assert ui.shows("(1 of 3 out)")


def test_the_leave_button_takes_the_nearest_exit(battle, ui):
    mouse = battle(BREAKOUT)
    ui.click("tool.leave")
    assert ui.shows("leaves the board by surface a1")
    ui.click("confirm")
    assert exited(mouse) == ["s1"]


def test_a_message_stays_until_it_is_put_away_and_is_kept_in_the_log(battle, ui):
    mouse = battle(BREAKOUT)
    mouse.play("done")
    assert ui.find("message.read")
    assert not ui.shows("Hold them.")
    assert ui.clipped() == []
    ui.click("message.read")
    assert ui.find("message.read") is None
    assert "Break out." in [str(event) for step in mouse.screen.log_steps() for event in step.events]


@pytest.mark.parametrize(("second", "level"), [("sewer", 1), ("surface", 0)])
def test_a_battle_opens_on_the_sewer_if_the_whole_army_is_there(battle, second, level):
    position = f"level surface ....\nlevel sewer ....\nunit s1 smg sewer:a1\nunit s2 smg {second}:b1\nunit g1 rifle :d1"
    assert battle(position, german="conscript").screen.camera.level == level


def test_the_goal_bar_says_how_to_win_where_the_events_give_only_medals(battle, ui):
    battle(BREAKOUT.split("exit")[0] + 'objective well :d1\nevent german destroyed | medal soviet "First blood."')
    assert ui.shows("Whoever controls more objectives at the end wins.")


@pytest.mark.parametrize(("army", "concealed"), [("sniper,decoy", True), ("sniper,rifle", False)])
def test_a_plain_click_deploys_a_unit_concealed_if_its_side_has_decoys(battle, army, concealed):
    mouse = battle(f"""
        level surface cc.#.. cc.#..
        zone west :a1 :b2 side=soviet
        zone east :f1 :f2 side=german
        map soviet_army={army} german_army=rifle""")
    mouse.lift_curtain()
    mouse.controller.select("s1")
    mouse.click(":a1")
    assert mouse.screen.view.units["s1"].concealed is concealed
