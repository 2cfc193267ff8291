"""The figures that the panels and the board give."""

from fractions import Fraction

import pytest

from game.features.options.cautious.rules import KEEPING_LOW, POINTS_GIVEN_UP
from game.features.scenario.works.rules import MINES, SHELTERS
from game.rules.systems.combat.fire import LIMIT_IN_THE_DARK, LONG_RANGE_IN_THE_DARK
from game.rules.systems.movement.traffic import CREEP_POINTS
from game.rules.systems.sight import SMOKE_PENALTY
from game.rules.systems.stats import PER_MARKER
from game.scenario.scenario import WorkKind
from game.text import say, signed
from game.ui.battle.wording import percent
from tests.ui.battle.test_legibility import tags

STREET = "level surface ....... ....... .......\n"
CORNER = "level surface ........ .###.... ........\n"


@pytest.mark.parametrize(
    ("target", "odds"),
    [
        ("rifle", {"miss 17%", "hit 67%", "destroyed 17%"}),
        ("rifle reduced=true", {"miss 33%", "destroyed 67%"}),
        ("sniper", {"miss 33%", "destroyed 67%"}),
    ],
)
def test_a_shot_gives_the_chance_that_its_target_is_destroyed(ui, battle, target, odds):
    kind, _, details = target.partition(" ")
    battle(f"{STREET}unit s1 rifle :a1 order=1\nunit g1 {kind} :f1 {details}").hover("g1")
    assert {text for text in ui.texts() if text.startswith(("miss ", "hit ", "kill ", "destroyed "))} == odds


def test_a_shell_allows_for_drift_and_names_those_whom_only_a_drift_would_catch(ui, battle):
    mouse = battle(f"{STREET}unit s1 mortar :a1 order=1\nunit s2 sniper :d1\nunit g1 sniper :e2")
    ui.click("tool.shell")
    mouse.hover(":e2ne")
    assert ui.shows("1: 3+, destroyed 44%")
    assert ui.shows("2: only if it drifts, destroyed 11%")


def test_an_assault_gives_each_side_s_chance_of_being_destroyed(ui, battle):
    mouse = battle("level surface ..#\nunit s1 rifle :a1 order=1\nunit g1 lmg :b1")
    ui.click("tool.assault")
    mouse.hover("g1")
    assert ui.shows("Destroyed: the enemy 58%, you 0%")
    assert ui.shows("A win destroys it.")


def test_the_unit_card_gives_the_figures_steps_and_stars_as_they_stand(ui, battle):
    battle(f"{STREET}unit s1 sniper :a1 order=1\nunit s2 ferryman :a3 reduced=true stars=2\nunit g1 rifle :g1").hover(
        "s2"
    )
    assert "4 Move 6 Defence +2 Infantry +0 Light" in " ".join(ui.texts())
    assert ui.shows("1 of 2 steps")
    assert ui.shows("2 stars")


def test_a_square_out_of_sight_is_not_called_safe_if_a_vehicle_can_come_and_fire(ui, battle):
    mouse = battle(f"{CORNER}unit s1 officer :b3 order=1\nunit g1 halftrack :b1 order=2")
    mouse.hover(":c3")
    assert ui.shows("and hit on 4+ (50%).")
    assert not ui.shows("No enemy sees it there.")
    assert "icon_fire" in {sprite.picture for sprite in mouse.screen.highlights().over}


def test_a_unit_with_no_token_shows_its_targets_and_its_dangers_during_orders(ui, battle):
    mouse = battle(f"{STREET}unit s1 rifle :a1\nunit g1 hmg :g1")
    mouse.lift_curtain()
    mouse.hover("s1")
    assert {"could hit", "3+"} <= set(tags(mouse))
    assert ui.shows("1: could hit on 1+ (100%)")


def test_hot_seat_supply_gives_one_count_of_the_units_that_can_move(ui, battle):
    units = "unit s1 rifle :a1 order=1\nunit s2 rifle :a2\nunit s3 sniper :a3 concealed=true\nunit g1 rifle :g1"
    battle(f"level surface ....... ....... r......\n{units}").play("done")
    assert ui.shows("2 units can still move, 1 of them hidden")
    ui.click("end")
    assert ui.shows("2 units have not moved")


def test_only_the_impossible_and_the_certain_are_rounded_to_the_ends():
    chances = (Fraction(throws, 216) for throws in (0, 1, 2, 215, 216))
    assert list(map(percent, chances)) == ["0%", "<1%", "1%", ">99%", "100%"]


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("square.works.trench", f"{signed(SHELTERS[WorkKind.TRENCH])} defence"),
        ("square.works.dugout", f"{signed(SHELTERS[WorkKind.DUGOUT])} defence"),
        ("square.works.mines", f"at {signed(MINES.infantry)}"),
        ("square.smoke.text", f"{signed(-SMOKE_PENALTY)} to fire"),
        ("square.dark.text", f"beyond {LONG_RANGE_IN_THE_DARK}, and impossible beyond {LIMIT_IN_THE_DARK}"),
        ("states.suppressed.text", f"is {signed(PER_MARKER)} to"),
        ("tools.creep.tip", f"up to {CREEP_POINTS} "),
        ("tools.cautious.tip", f"{POINTS_GIVEN_UP} points fewer, for {signed(KEEPING_LOW.amount)} defence"),
    ],
)
def test_a_figure_that_is_written_into_a_sentence_is_the_rules_own(key, words):
    assert words in say(f"battle.{key}")
