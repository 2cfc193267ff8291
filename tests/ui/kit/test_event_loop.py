"""The real event loop, run for a moment."""

import ctypes
import sys

import pyglet
import pytest

from game.ui.crash import CrashScreen
from game.ui.kit import Anchor, Button, Screen
from game.ui.kit.event_loop import run_event_loop


class Faulty(Screen):
    def build(self):
        return Anchor(Button("Fail", lambda: 1 / 0))


@pytest.fixture
def in_the_loop(ui, monkeypatch):
    """Schedules work to be called as Windows and macOS call handlers: from a ctypes callback."""
    monkeypatch.setattr(pyglet.window.Window, "_enable_event_queue", True)  # So that it is restored.
    ui.show(Faulty(ui.window))

    def stop(_seconds):
        pyglet.app.exit()

    def schedule(work):
        pyglet.clock.tick()
        pyglet.clock.schedule_once(lambda _: ctypes.CFUNCTYPE(None)(work)(), 0)
        pyglet.clock.schedule_once(stop, 0.2)

    yield schedule
    pyglet.clock.unschedule(stop)


def test_an_error_behind_a_click_reaches_the_crash_screen(ui, app, in_the_loop):
    in_the_loop(lambda: ui.click("Fail"))
    app.survive(run_event_loop)
    (report,) = app.folder.reports.iterdir()
    assert isinstance(ui.screen, CrashScreen)
    assert "ZeroDivisionError" in report.read_text(encoding="utf-8")


def test_an_error_in_a_librarys_own_callback_is_only_printed(in_the_loop, monkeypatch):
    printed = []
    monkeypatch.setattr(sys, "unraisablehook", lambda unraisable: printed.append(unraisable.exc_type))
    in_the_loop(lambda: 1 / 0)
    run_event_loop()
    assert printed == [ZeroDivisionError]


def test_a_macs_timer_gets_a_sane_interval_and_yet_nothing_is_redrawn(ui, in_the_loop, monkeypatch):
    redraws = []
    monkeypatch.setattr(ui.window, "draw", redraws.append)
    in_the_loop(lambda: None)
    run_event_loop()
    assert pyglet.app.event_loop._interval >= 1 / 240
    assert redraws == []
