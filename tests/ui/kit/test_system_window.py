"""Keys, clicks and the wheel mean the same in every keyboard layout and on every system."""

import ctypes
import sys
from pathlib import Path

import arcade
import pyglet
import pytest
from pyglet.window import key

from game.ui.kit import Anchor, Label, Screen, system_window
from game.ui.kit.keys import MAC_KEYS, PC_KEYS, hot_key_symbol, key_name
from tests.ui.driver import LEFT, RIGHT
from tests.ui.kit.test_controls import Form

UNKNOWN = key.user_key(39)


class KeyLog(Screen):
    def __init__(self, window):
        super().__init__(window)
        self.keys = []

    def build(self):
        return Anchor(Label(""))

    def intercept(self, key):
        self.keys.append(key)
        return True


@pytest.fixture
def system(ui, monkeypatch):
    """Sends an event as pyglet does on the given system, and returns it as the game hears it."""
    monkeypatch.setattr(ui.window, "_allow_dispatch_event", True)

    def send(name, event, *arguments):
        heard = []
        monkeypatch.setattr(system_window, "SYSTEM", name)
        ui.window.push_handlers(**{event: lambda *arguments: heard.append(arguments) or True})
        ui.window.dispatch_event(event, *arguments)
        ui.window.pop_handlers()
        return heard[0]

    return send


@pytest.mark.parametrize(
    ("symbol", "scan_code", "mac_code", "name"),
    [
        pytest.param(UNKNOWN, 0x1F, 0x01, "S", id="Russian ы"),
        pytest.param(None, 0x2C, 0x06, "Z", id="Russian я, of which a Mac says nothing"),
        pytest.param(UNKNOWN, 0x34, 0x2F, ".", id="Russian ю"),
        pytest.param(key.PERIOD, 0x35, 0x2C, "/", id="Russian full stop"),
        pytest.param(key.AMPERSAND, 0x02, 0x12, "1", id="French &"),
        pytest.param(key.APOSTROPHE, 0x05, 0x15, "4", id="French apostrophe"),
        pytest.param(key.PARENRIGHT, 0x0C, 0x1B, "-", id="French )"),
        pytest.param(key.A, 0x10, 0x0C, "A", id="French a"),
        pytest.param(key.COMMA, 0x32, 0x2E, ",", id="French comma"),
        pytest.param(key.Z, 0x15, 0x10, "Z", id="German z"),
        pytest.param(key.PLUS, 0x1B, 0x1E, "=", id="German plus"),
        pytest.param(key.ENTER, 0x1C, 0x24, "Enter", id="Enter"),
        pytest.param(UNKNOWN, 0x130, 0x48, None, id="volume up"),
    ],
)
def test_a_key_goes_by_its_latin_letter_or_else_by_its_place(symbol, scan_code, mac_code, name):
    for us_key in (PC_KEYS.get(scan_code), MAC_KEYS.get(mac_code)):
        assert key_name(hot_key_symbol(symbol, us_key), 0) == name


def test_the_system_says_where_a_key_is(ui, monkeypatch):
    window = ui.window
    monkeypatch.setattr(window, "_allow_dispatch_event", True)
    monkeypatch.setattr(window, "_us_key", None)
    ui.show(KeyLog(window))
    if sys.platform == "win32":
        key_down, unassigned_virtual_key, scan_code_of_1 = 0x100, 0xE8, 0x02
        ctypes.windll.user32.SendMessageW(window._hwnd, key_down, unassigned_virtual_key, scan_code_of_1 << 16)
        assert ui.screen.keys == ["1"]
    elif sys.platform == "linux" and not arcade.headless:
        from pyglet.libs.x11 import xlib

        event = xlib.XEvent()
        event.xkey = xlib.XKeyEvent(type=xlib.KeyPress, display=window._x_display, keycode=10, state=xlib.ShiftMask)
        window.dispatch_platform_event(event)
        assert ui.screen.keys == ["Shift+1"]
    else:
        pytest.skip("key events can be staged only for X11 and Windows")


def test_on_a_mac_a_control_click_is_a_right_click_to_its_end(system):
    assert system("darwin", "on_mouse_press", 5, 6, LEFT, key.MOD_CTRL) == (5, 6, RIGHT, 0)
    assert system("darwin", "on_mouse_release", 5, 6, LEFT, 0) == (5, 6, RIGHT, 0)
    assert system("darwin", "on_mouse_press", 5, 6, LEFT, 0) == (5, 6, LEFT, 0)
    assert system("darwin", "on_mouse_release", 5, 6, LEFT, key.MOD_CTRL)[2] == LEFT
    assert system("win32", "on_mouse_press", 5, 6, LEFT, key.MOD_CTRL) == (5, 6, LEFT, key.MOD_CTRL)


def test_on_a_mac_pyglets_reversal_of_the_wheel_is_undone(system):
    cocoa = (Path(pyglet.__file__).parent / "window/cocoa/pyglet_view.py").read_text(encoding="utf-8")
    assert "dy = -nsevent.deltaY()" in cocoa
    assert "scroll_x, scroll_y = getMouseDelta(nsevent)" in cocoa
    assert system("darwin", "on_mouse_scroll", 5, 6, 0, -1) == (5, 6, 0, 1)
    assert system("linux", "on_mouse_scroll", 5, 6, 0, -1) == (5, 6, 0, -1)


def test_on_a_scaled_windows_screen_the_wheel_turns_where_the_mouse_is(ui, system, monkeypatch):
    monkeypatch.setattr(ui.window, "_mouse_scale", 1.5)
    assert system("win32", "on_mouse_scroll", 300, 150, 0, 1) == (200, 100, 0, 1)


def test_a_slow_trackpad_scrolls_a_list(ui):
    ui.show(Form(ui.window))
    for _ in range(30):
        ui.wheel("list", -1 / 120)
    assert ui.find("list").offset >= ui.find("list").wheel_step / 4


def test_a_text_field_pastes_and_copies(ui, monkeypatch):
    monkeypatch.setattr(ui.window, "headless", True)  # Leaves the real clipboard alone.
    ui.show(Form(ui.window))
    ui.click("field")
    ui.window.clipboard = "  Волга\r\n"
    ui.send("on_key_press", key.V, key.MOD_COMMAND)
    ui.type("!")
    ui.press("Ctrl+C")
    assert ui.screen.values["field"] == ui.window.clipboard == "Волга!"
