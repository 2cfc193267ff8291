"""From the main menu through a campaign's screens, by mouse and by keyboard."""

import pytest

from game.content.sides import Side
from game.match import Players
from game.ui.battle import BattleScreen, ReplayScreen
from game.ui.screens.army.builder import ArmyBuilder
from game.ui.screens.briefing import BriefingScreen
from game.ui.screens.curtain import Curtain
from game.ui.screens.game_menu import GameMenu
from game.ui.screens.title import TitleScreen
from tests.match.seating import host_of
from tests.ui.driver import alike
from tests.ui.screens.games import fought, hot_seat, recruited


@pytest.fixture(params=["click", "choose"])
def work(ui, request):
    """Works each control in turn, by mouse or by keyboard."""
    return lambda *targets: [getattr(ui, request.param)(target) for target in targets]


def in_battle(ui):
    return isinstance(ui.window.screens[0], BattleScreen)


def first_preset(ui):
    return next(widget.id for widget in ui.widgets() if (widget.id or "").startswith("preset."))


def test_a_hot_seat_campaign_from_the_menu_to_its_end(ui, app, work):
    work("campaign", "german.human", "optional_rules", "occult", "Done")
    ui.tab_to("seed")
    ui.type("4x2")
    work("Start")
    match = app.flow.match
    assert (match.players, host_of(match).game.seed, match.view().terms.rules) == (Players(), 42, ("occult",))
    for part in (1, 2):
        assert ui.shows(f"Part {part}")
        work("Recruit")
        for side in ("Soviet", "German"):
            assert isinstance(ui.screen, Curtain)
            assert ui.shows(f"{side} player")
            work("ready")
            work(first_preset(ui), "Army ready")
        assert in_battle(ui)
        ui.press("Esc")
        work("concede", "Germans concede")
        assert ui.shows("Soviet victory")
        if part == 1:
            work("Continue", "Next battle")
    work("Main menu")
    assert ui.find("continue") is None
    work("replays")
    assert ui.shows("Soviet victory")


def test_the_computer_recruits_by_itself_and_a_lone_player_meets_no_curtain(ui, app):
    for target in ("campaign", "soviet.conscript", "german.human", "hatch_rolls", "Start", "Recruit"):
        ui.click(target)
    assert app.flow.match.players == Players("conscript", "human", hatch_rolls=False)
    assert isinstance(ui.screen, ArmyBuilder)
    assert ui.screen.army.side is Side.GERMAN


@pytest.mark.parametrize("make", [hot_seat, recruited])
def test_continue_begins_a_hot_seat_game_behind_the_curtain(ui, app, make):
    match = make()
    app.play(match)
    match.play(match.view(match.to_act).actions()[0])
    before = match.view(match.to_act).to_dict()
    ui.press("Esc")
    ui.click("main_menu")
    assert ui.screen.tree.stops()[0].label == "Continue"
    ui.press("Enter")
    assert isinstance(ui.screen, Curtain)
    assert app.flow.match.view(match.to_act).to_dict() == before


def test_the_curtain_hides_every_pixel_of_the_army_beneath(ui, app):
    pictures = []
    for item in ("rifle_platoon", "storm_group"):
        match = hot_seat()
        match.play(f"buy {item}")
        app.play(match)
        pictures.append(ui.screenshot())
    assert alike(*pictures)


def test_the_result_and_the_interval_tell_what_happened(ui, app):
    match = fought()
    view = match.view()
    app.play(match)
    assert ui.shows(match.result.reason)
    for side in Side:
        lost = sum(unit.side is side and unit.steps == 0 for unit in view.units.values())
        assert ui.shows(f"{lost} unit")
    assert ui.shows("Turn 6")
    assert not any("Part 2" in text or "50 more" in text for text in ui.texts())
    ui.click("Continue")
    assert ui.shows("50 more points")
    assert sum(text == "Held by nobody" for text in ui.texts()) == list(view.objectives.values()).count(None)


def test_a_game_saved_in_the_interval_goes_on_to_part_two(ui, app, work):
    app.play(fought())
    work("Continue", "menu", "save")
    ui.type("Перерыв: 1/2")
    ui.press("Enter")
    work("main_menu", "load", "Перерыв: 1/2", "Continue", "Next battle")
    assert app.flow.match.part.number == 2


def test_a_rematch_swaps_the_sides(ui, app, work):
    match = fought()
    match.players = Players("human", "conscript")
    app.play(match)
    work("rematch", "Rematch")
    assert (match.players, match.result) == (Players("conscript", "human"), None)
    assert isinstance(ui.screen, BriefingScreen)


def test_the_replay_opens_from_the_result(ui, app):
    app.play(fought())
    ui.click("replay")
    assert isinstance(ui.screen, ReplayScreen)


def test_restart_asks_first(ui, app, work):
    app.play(recruited())
    ui.press("Esc")
    work("restart", "Cancel")
    assert isinstance(ui.screen, GameMenu)
    assert app.flow.match.view().phase == "deploy"
    work("restart", "Restart")
    assert app.flow.match.view().phase == "recruit"


def test_every_page_of_the_menu_leads_back(ui, app, work):  # noqa: ARG001
    for page in ("campaign", "load", "replays", "rules", "settings", "credits"):
        work(page)
        assert not isinstance(ui.screen, TitleScreen)
        assert ui.shows("Devil Pig Games") or page != "credits"
        work("Back")
        assert isinstance(ui.screen, TitleScreen)
