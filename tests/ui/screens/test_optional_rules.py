"""Choosing optional rules, and the screens round a battle that is won on points."""

import pytest

from game.match import LocalMatch, Players
from game.ui.screens.rules import RulesScreen
from tests.support import write_map

LONG_BATTLE = """
level surface ...... ......
map briefing=Hold. turns=2 rules=debris soviet_bounty=1 soviet_heavy_bounty=3
objective quay :a1 points=2 command=1 held_by=soviet
objective bank :f1 final_points=5 scored_by=german held_by=german
arrival boats :b2 :d2 side=soviet turn=2 units=2+rifle,smg ferry=true
unit s1 hmg :a2 order=1
unit g1 tank :f2
"""


@pytest.fixture
def long_battle(tmp_path):
    return str(write_map(LONG_BATTLE, tmp_path))


@pytest.mark.parametrize("how", ["click", "choose"])
def test_a_rule_brings_what_it_needs_and_goes_with_it(ui, app, long_battle, how):
    work = getattr(ui, how)
    app.set_up(long_battle)
    ui.settle()
    for target in ("optional_rules", "thin_air", "luftwaffe", "mice"):
        work(target)
    assert ui.find("command").value
    work("command")
    assert [ui.find(rule).value for rule in ("thin_air", "luftwaffe", "mice")] == [False, False, True]
    for target in ("luftwaffe", "Done"):
        work(target)
    assert ui.shows("This battle has: Debris. You have added: Command, Luftwaffe, Mice.")
    work("Start")
    assert app.flow.match.view().terms.rules == ("debris", "command", "luftwaffe", "mice")


def test_the_maps_own_rules_stay_on_and_the_impossible_say_why(ui, app, long_battle):
    app.set_up(long_battle)
    ui.settle()
    for target in ("optional_rules", "debris", "ferry", "overrun", "manual"):
        ui.click(target)
    assert isinstance(ui.screen, RulesScreen)
    assert ui.find("rule.overrun")
    ui.press("Esc")
    assert ui.shows("Choose a map with two landings to use it.")
    ui.click("clear")
    assert [ui.find(rule).value for rule in ("debris", "ferry", "overrun")] == [True, False, False]


@pytest.mark.usefixtures("app")
def test_a_rule_that_needs_an_impossible_one_says_what_that_lacks(ui):
    for target in ("campaign", "optional_rules"):
        ui.click(target)
    assert not ui.find("thin_air").enabled
    assert ui.texts().count("Choose a map with objectives that pay command points to use it.") == 4


def test_the_briefing_gives_the_points_and_the_reinforcements(ui, app, long_battle):
    app.play(LocalMatch.new(long_battle, Players(), seed=1, rules=["command"]))
    ui.settle()
    for words in (
        "2 a turn, 1 command",
        "5 to the Germans at the end",
        "more victory points",
        "The Soviets score 1 for each",
        "Soviet reinforcements on turn 2, by ferry: rifle squad ×2",
    ):
        assert ui.shows(words), words
    assert not ui.shows("controls more objectives")


def test_the_result_gives_the_score_and_where_it_came_from(ui, app, long_battle):
    match = LocalMatch.new(long_battle, Players(), seed=1)
    while match.result is None:
        match.play("done")
    app.play(match)
    ui.settle()
    assert ui.shows("4 : 5")
    assert ui.shows("Victory points: 4 (4 for objectives)")


def test_a_rule_that_could_make_no_difference_is_not_offered(ui, app):
    app.set_up("crossing")
    ui.settle()
    ui.click("optional_rules")
    assert not ui.find("occult").enabled
    assert ui.shows("Choose a map with mystics, or armies to recruit to use it.")


def test_the_briefing_gives_a_group_of_objectives_one_entry(ui, app):
    app.play(LocalMatch.new("crossing", Players(), seed=1))
    ui.settle()
    texts = ui.texts()
    assert texts[texts.index("Station North, Station South") + 1] == "1 a turn, only if held together"
    assert "Station North" not in texts
