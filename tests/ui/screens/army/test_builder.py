from dataclasses import replace

import pytest

from game import Game
from game.match import LocalMatch
from game.rules.state import GameState
from game.saves.armies import ArmyStore
from tests.match.seating import host_of
from tests.ui.screens.games import hot_seat


@pytest.fixture
def builder(ui, app):
    app.play(hot_seat())
    ui.click("Recruit")
    ui.click("ready")
    return ui.screen


def click(ui, *targets):
    for target in targets:
        ui.click(target)


def test_what_cannot_be_bought_says_why_and_is_not_bought(ui, builder):
    click(ui, "Army ready", "Support", "buy.sniper")
    assert (ui.screen, builder.army.items) == (builder, ())
    assert ui.shows("needs a free support slot")
    assert ui.find("buy.mystic") is None


def test_buying_spends_points_and_removing_a_platoon_takes_its_support_with_it(ui, builder):
    click(ui, "Platoons", "buy.militia", "Support", "buy.sniper")
    catalogue = builder.army.catalogue
    assert str(300 - catalogue["militia"].cost - catalogue["sniper"].cost) in ui.texts()
    ui.click("remove.militia")
    assert builder.army.items == ()
    assert ui.shows("Also removed")


def test_a_preset_that_breaks_the_catalogues_limits_is_not_offered(ui, app):
    # A save carries its own presets.
    match = hot_seat()
    setup = host_of(match).game.state.setup
    library = setup.library
    presets = library.presets["soviet"]
    unsound = presets | {"rat_pack": replace(presets["rat_pack"], items=("militia", *["reroll"] * 4))}
    library = replace(library, presets=library.presets | {"soviet": unsound})
    app.play(LocalMatch(Game(GameState.begin(replace(setup, library=library))), match.players))
    click(ui, "Recruit", "ready")
    assert ui.find("preset.guards_rifles")
    assert ui.find("preset.rat_pack") is None


def test_unspent_points_are_queried(ui, app, builder):
    click(ui, "Platoons", "buy.militia", "Army ready", "Cancel", "ready")
    assert ui.screen is builder
    click(ui, "Army ready", "Go to battle")
    assert app.flow.match.to_act == "german"


@pytest.mark.usefixtures("builder")
def test_a_half_bought_army_survives_leaving_and_can_still_be_changed(ui):
    click(ui, "Platoons", "buy.militia", "buy.storm_group", "menu", "main_menu", "continue", "ready", "remove.militia")
    assert ui.screen.army.items == ("storm_group",)


def test_an_army_can_be_saved_taken_again_and_deleted(ui, builder):
    click(ui, "Platoons", "buy.storm_group", "Save army")
    ui.type("Mine {0}")
    ui.press("Enter")
    click(ui, "ready", "Clear", "Saved", "army.Mine {0}")
    assert builder.army.items == ("storm_group",)
    click(ui, "delete.Mine {0}", "Delete", "ready")
    assert ui.shows("none yet")


def test_a_saved_army_that_costs_too_much_opens_whole_and_fights_once_it_is_cut_down(ui, app):
    dear = replace(hot_seat().view("soviet").army, budget=1000)
    while dear.budget - dear.points_left <= 300:
        dear = dear.plus("militia")
    ArmyStore(app.folder).save("Old", dear)
    app.play(hot_seat())
    click(ui, "Recruit", "ready", "Saved")
    builder = ui.screen
    assert ui.shows("and you have 300 in this battle")
    click(ui, "army.Old", "Army ready")
    assert (ui.screen, builder.army.items) == (builder, dear.items)
    ui.click("remove.militia")
    assert app.flow.match.view("soviet").army.items == dear.items[1:]
