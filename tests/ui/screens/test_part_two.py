"""What the screens say of the points and zones won in Part 1."""

from dataclasses import replace

import pytest

from game import Game
from game.content.sides import Side
from game.match import LocalMatch, Players
from game.rules.state import GameState
from game.rules.systems.setup.carry_over import CarryOver, SideCarryOver
from game.ui.screens.map_preview import MapPreview
from tests.match.seating import host_of, match_from
from tests.ui.screens.games import hot_seat


@pytest.fixture
def part_two(app):
    """The Soviets have won 50 points and one of the two zones."""
    first = host_of(hot_seat()).game.state.setup
    board = first.scenario.following(None).board
    won = next(zone for zone in board.zones if zone.needs)
    legacy = CarryOver(SideCarryOver(50, board.main_zones[0].name, (won.needs,)))
    setup = replace(first, scenario=first.scenario.following(None), legacy=legacy)
    app.play(LocalMatch(Game(GameState.begin(setup)), Players()))
    return won


def test_the_briefing_gives_each_side_s_points_and_outlines_only_the_zones_won(ui, part_two):
    assert ui.shows("The Soviets have 500 points for their army, and the Germans 450.")
    zones = next(widget for widget in ui.widgets() if isinstance(widget, MapPreview)).zones
    assert {zone: side for zone, side in zones.items() if zone.needs} == {part_two: Side.SOVIET}
    assert {side for zone, side in zones.items() if not zone.needs} == set(Side)


@pytest.mark.usefixtures("part_two")
def test_a_ready_made_army_spends_the_points_won(ui):
    for target in ("Recruit", "ready", "preset.steel_fist"):
        ui.click(target)
    assert ui.screen.army.budget == 500
    assert ui.screen.army.points_left < 10


def test_the_result_says_who_fired_the_detonator(ui, app):
    hall = "level surface ...... ......\nbuilding :a1 :b1\nobjective hall :a1 primary=true\ndetonator :d2"
    match = match_from(f"{hall}\nmap win_from=5\nunit s1 sapper :d2 order=1\nunit g1 rifle :f1")
    match.play("detonate s1")
    app.play(match)
    ui.settle()
    assert ui.shows("Soviet sapper squad 1 fires the detonator. A draw")
