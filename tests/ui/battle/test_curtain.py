"""No slip of one click or key shows a player's secrets to the other."""

import pytest

from game.match import LocalMatch, Players
from game.ui.kit import Dialog
from game.ui.screens.curtain import Curtain
from tests.match.seating import match_from
from tests.ui.battle.mouse import Mouse
from tests.ui.battle.test_secrecy import ONE, OTHER
from tests.ui.driver import alike

ORDERS = "level sewer ......\nunit s1 {kind} :a1 concealed=true\nunit g1 rifle :f1\nhand soviet {card}"
SUPPLY = "level surface ............ ............\nunit s1 rifle :a1\nunit s2 rifle :a2\nunit g1 hmg :l1"


@pytest.fixture(params=["peek", "orders"])
def before_a_curtain(request, battle):
    """A battle, and the button that brings up the German curtain."""
    if request.param == "peek":
        mouse = battle(ONE)
        mouse.peek()
        mouse.play("move s1 :b1")
        return mouse, "peek"
    mouse = battle(ORDERS.format(kind="smg", card="smoke"))
    mouse.play("order s1")
    mouse.ui.click("end") if mouse.screen.view.actions().where("bluff") else None
    return mouse, "end"


@pytest.mark.parametrize("key", ["P", "Enter", "Space", "Esc", "E", "Tab", "Right"])
def test_no_one_key_lifts_a_curtain_however_often_it_is_pressed(ui, before_a_curtain, key):
    mouse, button = before_a_curtain
    ui.click(button)
    assert ui.shows("I am the German player")
    for _ in range(5):
        ui.press(key)
        assert mouse.screen.view.side is None


def test_a_burst_of_clicks_where_the_button_appears_does_not_lift_it(ui, before_a_curtain):
    mouse, button = before_a_curtain
    ui.click(button, settle=False)
    while not isinstance(ui.screen, Curtain):
        ui.window.advance(0.1)
    for _ in range(4):
        ui.window.advance(0.45)
        ui.click("ready", settle=False)
    assert mouse.screen.view.side is None
    mouse.lift_curtain()
    assert mouse.screen.view.side == "german"


def test_peek_names_the_side_and_cancelling_it_keeps_what_was_in_hand(ui, battle):
    mouse = battle(ONE)
    mouse.click(":b1")
    proposal = mouse.controller.proposal
    assert ui.shows("Soviet peek")
    ui.click("hand")
    assert ui.shows("I am the Soviet player")
    ui.click("cancel")
    assert (ui.screen.view.side, ui.screen.controller.proposal) == (None, proposal)


def secrets_up(ui, app, when, other):
    if when == "recruiting":
        app.play(LocalMatch.new("rattenkrieg", Players(), seed=1))
        ui.click("Recruit")
        ui.click("ready")
        ui.click([stop.id for stop in ui.screen.tree.stops() if (stop.id or "").startswith("preset.")][other])
    elif when == "orders":
        ui.window.change_settings(auto_end_phases=False)
        app.play(match_from(ORDERS.format(kind=("smg", "sniper")[other], card=("smoke", "rally")[other])))
        ui.settle()
        Mouse(ui).play(("order s1", "bluff s1")[other])
    else:
        app.play(match_from((ONE, OTHER)[other]))
        Mouse(ui).peek()
    ui.window.toast(f"secret {other}")


@pytest.mark.parametrize("when", ["recruiting", "orders", "peek"])
def test_the_menu_and_dialogs_hide_secrets_until_their_owner_asks_again(ui, app, when, monkeypatch):
    # A position's hand is its whole deck, and the rule book rightly lists a battle's own deck.
    monkeypatch.setattr("game.ui.screens.rules.own_content_sections", lambda _: [])
    pictures = [], []
    for other in (0, 1):
        secrets_up(ui, app, when, other)
        secret_screen = ui.screen
        for key in ("Ctrl+S", "F1", "Esc"):
            ui.press(key)
            pictures[other].append(ui.screenshot())
            ui.press("Esc")
            assert ui.shows("I am the Soviet player")
            ui.click("ready")
            assert ui.screen is secret_screen
    assert all(map(alike, *pictures))


def test_every_dialog_over_the_army_builder_hides_the_army(ui, app, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("Not a map.")
    ways = (
        lambda: ui.click("Save army"),
        lambda: app.open_dropped(0, 0, [str(notes)]),
        lambda: ui.window.push(Dialog(ui.window, "Quit?", "The game is not saved.")),
    )
    pictures = [], []
    for other in (0, 1):
        secrets_up(ui, app, "recruiting", other)
        builder = ui.screen
        for open_dialog in ways:
            open_dialog()
            assert ui.screen.overlay
            pictures[other].append(ui.screenshot())
            ui.press("Esc")
            ui.click("ready")
            assert ui.screen is builder
    assert all(map(alike, *pictures))


def test_cancelling_the_curtain_after_a_dialog_ends_the_peek(ui, app):
    secrets_up(ui, app, "peek", 0)
    ui.press("Esc", "Esc", "Esc")
    assert ui.screen.view.side is None


def test_a_peek_leaves_no_trace_and_its_destinations_are_kept_for_the_next(ui, battle):
    mouse = battle(SUPPLY)
    mouse.play("done", "done")
    ui.hover("undo")
    before = ui.screenshot()
    mouse.peek()
    ui.click("select_all")
    mouse.click(":j2")
    assert ui.shows("Press on 2")
    ui.press("=", "=", "1", "Right", "Enter", "P")
    ui.hover("undo")
    assert alike(before, ui.screenshot())
    ui.press("V")
    assert mouse.screen.view.units["s1"].square == "surface:a1"
    mouse.peek()
    assert ui.shows("Press on 2")


def test_a_destination_set_in_the_open_is_replaced_by_one_set_under_peek(ui, battle):
    mouse = battle(SUPPLY)
    mouse.play("done", "done")
    ui.click("select_all")
    mouse.click(":j2")
    mouse.peek()
    assert ui.shows("Press on 2")
    mouse.click("s1")
    ui.click("tool.march")
    mouse.click(":h1")
    ui.click("peek")
    assert ui.shows("Press on 1")
