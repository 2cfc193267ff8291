"""What must hold on every screen: nothing is clipped, and no input raises."""

import random

import pytest

from game.content.sides import Side
from game.content.units import GAITS
from game.match import HUMAN, LEVELS
from game.rules.feature import OPTIONS
from game.rules.registry import ABILITY_TYPES
from game.text import has_text
from game.ui.crash import CrashScreen
from game.ui.screens import manual
from game.ui.screens.army.waiting import WaitingScreen
from tests.ui.screens.games import fought, hot_seat, recruited


def tour(ui, app):
    """Goes through the screens, pausing on each."""

    def through(*targets):
        for target in targets:
            ui.press(target) if target == "Esc" else ui.click(target)
            yield target

    def tabs():
        return [widget.id for widget in ui.widgets() if (widget.id or "").startswith("tab.")]

    app.play(hot_seat())
    yield "briefing"
    yield from through("Recruit", "ready")
    ui.screen.flow.match.play(app.flow.match.view(Side.SOVIET).actions().where("preset")[0])
    yield from through(*tabs(), "Save army")
    ui.type("An army with a name as long as anybody could wish for it to be")
    ui.press("Enter")
    yield from through("ready", "tab.saved", "menu", "concede", "Esc", "save", "Save")
    ui.window.show(WaitingScreen(app.flow, Side.GERMAN))
    yield "waiting"
    app.play(fought())
    yield "result"
    yield from through(
        "Continue", "Next battle", "menu", "main_menu", "load", "Esc", "replays", "Esc", "credits", "Esc"
    )
    battle = recruited()
    app.play(battle)
    while battle.view(None).phase != "orders":
        battle.play(battle.view(battle.to_act).actions()[0])
    app.flow.open_menu()
    yield from through("turns", "Esc", "main_menu")
    yield from through("settings", "tab.keys", "key.save", "Esc", "Esc", "campaign", "optional_rules")
    yield from through("Esc", "Esc", "rules")
    for section in manual.sections():
        yield from through(*["unveil"] * (section.title == "Part 2"), "next")
    yield from through("Esc")
    yield from through("own_maps", "Esc")
    yield from through("battles", "battle.rattenkrieg", "alone", "host", "Esc", "Esc", "Esc")
    app.set_up("no such map")
    yield "no map"
    ui.window.show(CrashScreen(app, "/a/long/path" * 30))
    yield "crash"


@pytest.mark.parametrize(
    ("size", "text"), [((1024, 640), 100), ((1024, 640), 200), ((1280, 720), 125), ((1920, 1080), 200)]
)
def test_nothing_is_clipped(ui, app, size, text):
    ui.resize(*size)
    ui.window.change_settings(text_size=text)
    assert {stop: faults for stop in tour(ui, app) if (faults := ui.clipped())} == {}


@pytest.mark.parametrize("start", ["menu", "settings", "recruiting", "result"])
def test_random_input_raises_nothing(ui, app, start, monkeypatch):
    monkeypatch.setattr(ui.window, "close", app.show_menu)
    monkeypatch.setattr(ui.window, "set_fullscreen", lambda _on: None)
    rng, seen = random.Random(start), set()
    keys = ("Tab", "Shift+Tab", "Enter", "Space", "Esc", "Up", "Down", "Left", "Right", "F1", "F6", "Ctrl+S", "End")
    for _ in range(3):
        app.show_menu()
        if start == "settings":
            app.show_settings()
        elif start != "menu":
            app.play(hot_seat() if start == "recruiting" else fought())
        for _ in range(100):
            ui.monkey(rng, 1, keys)
            seen.add(type(ui.screen))
    assert len(seen) >= 4


def test_every_player_ability_and_optional_rule_is_explained():
    explained = {"ui.players": (HUMAN, *LEVELS), "ui.abilities": (*ABILITY_TYPES, *GAITS), "options.rules": OPTIONS}
    keys = [f"{group}.{name}.{part}" for group in explained for name in explained[group] for part in ("name", "text")]
    assert [key for key in keys if not has_text(key)] == []
