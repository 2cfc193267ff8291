"""Which clicks need a second, and which phases end themselves."""

import pytest

from tests.match.seating import played

STREET = """
level surface ......#. ......#. ......#.
unit s1 rifle :a1 order=1
unit s2 rifle :a3
unit g1 hmg :f1
"""
QUIET = "level surface ....#. ....#.\nunit s1 rifle :a1\nunit g1 rifle :f1\n"


def rest_and_click(ui, mouse, name):
    mouse.hover(name)
    ui.settle()
    mouse.click(name)


def last(mouse):
    return str(played(mouse.screen.match)[-1])


def in_activation(battle, position=STREET):
    mouse = battle(position)
    if mouse.screen.view.phase != "activation":
        mouse.play("done", "done")
    return mouse


def test_a_shot_takes_one_click_once_its_odds_have_been_on_show(ui, battle):
    mouse = in_activation(battle, STREET.replace("s1 rifle", "s1 lmg"))
    rest_and_click(ui, mouse, "g1")
    assert last(mouse) == "fire s1 g1"


@pytest.mark.parametrize("why", ["hasty", "setting", "dangerous"])
def test_a_click_still_waits_for_a_second(ui, battle, why):
    mouse = in_activation(battle, STREET.replace("s1 rifle", "s1 lmg"))
    ui.window.change_settings(always_confirm=why == "setting")
    before = played(mouse.screen.match)
    mouse.click("g1") if why == "hasty" else rest_and_click(ui, mouse, ":c1" if why == "dangerous" else "g1")
    assert played(mouse.screen.match) == before
    assert ui.find("confirm")


def test_a_card_with_one_target_is_played_by_a_click_on_it_and_can_be_undone(ui, battle):
    mouse = in_activation(battle, STREET + "hand soviet steady_aim")
    mouse.peek()
    ui.click("card.steady_aim")
    assert last(mouse) == "card steady_aim s1"
    ui.click("undo")
    assert mouse.screen.view.hand == ("steady_aim",)


def last_move_of_supply(ui, battle, position, **seats):
    mouse = battle(position, **seats)
    while (mouse.screen.view.phase, mouse.screen.view.to_act) != ("supply", "soviet"):
        mouse.play("done")
    ui.window.change_settings(auto_end_phases=True)
    mouse.click("s1")
    mouse.click(":b1", settle=False)
    return mouse


def is_in_supply(mouse):
    view = mouse.screen.view
    return (view.turn, view.phase, view.to_act) == (1, "supply", "soviet")


def test_a_phase_with_nothing_left_ends_itself(ui, battle):
    mouse = last_move_of_supply(ui, battle, QUIET)
    ui.settle()
    assert mouse.screen.view.to_act == "german"


def test_the_key_that_confirms_hurries_a_phase_that_is_about_to_end(ui, battle):
    mouse = last_move_of_supply(ui, battle, QUIET)
    while not ui.find("wait"):
        assert ui.window.advance(0.1)
    ui.press("Space")
    ui.window.advance(0.1)
    assert mouse.screen.view.to_act == "german"


@pytest.mark.parametrize("buttons", [["wait"], ["undo", "redo"]])
def test_waiting_or_undoing_keeps_the_phase_from_ending(ui, battle, buttons):
    mouse = last_move_of_supply(ui, battle, QUIET)
    while not ui.find("wait"):
        assert ui.window.advance(0.1)
    for button in buttons:
        ui.click(button)
    assert is_in_supply(mouse)


@pytest.mark.parametrize("german", ["human", "conscript"])
def test_a_card_that_could_be_discarded_keeps_the_phase_from_ending(ui, battle, german):
    mouse = last_move_of_supply(ui, battle, QUIET + "hand soviet steady_aim", german=german)
    ui.settle()
    assert is_in_supply(mouse)
    mouse.screen.match.close()


@pytest.mark.parametrize(
    ("cards", "laid", "ends"),
    [
        ("second_chance", None, True),
        ("second_chance dig_in", None, False),
        ("second_chance overwatch", "overwatch s1", False),
    ],
)
def test_orders_end_themselves_only_if_every_card_can_wait(cards, laid, ends):
    from game.ui.battle.input.phase_end import may_end_itself
    from tests.match.seating import match_from

    match = match_from(f"{QUIET}unit s2 rifle :a2\nhand soviet {cards}")
    for action in ("order s1", "bluff s2", *([f"card {laid}"] if laid else [])):
        match.play(action)
    assert may_end_itself(match.view("soviet"), is_watched=False) == ends


def test_two_players_cannot_tell_from_a_prompt_end_that_a_hand_is_of_no_use():
    from game.ui.battle.input.phase_end import may_end_itself
    from tests.match.seating import match_from

    match = match_from("level surface .#.\nunit s1 rifle :a1 order=1\nunit g1 rifle :c1\nhand soviet replacements")
    view = match.view("soviet")
    assert view.phase == "activation"
    assert may_end_itself(view, is_watched=False)
    assert not may_end_itself(view, is_watched=True)
