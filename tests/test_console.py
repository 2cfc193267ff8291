"""A failure is shown even when there is no console to read it in."""

import io
import sys

import pytest

import game.ui
from game import console
from game.cli import main


class Terminal(io.StringIO):
    def isatty(self):
        return True


def boxes_shown(monkeypatch, stderr, arguments=(), error=None):
    def launch():
        if error:
            raise error

    boxes = []
    with monkeypatch.context() as patch:
        patch.setattr(console, "show_message_box", boxes.append)
        patch.setattr(game.ui, "launch", launch)
        patch.setattr(sys, "argv", ["rattenkrieg", *arguments])
        patch.setattr(sys, "stderr", stderr)
        try:
            main()
        except (SystemExit, ZeroDivisionError) as end:
            return boxes, end
    return boxes, None


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ([], game.ui.NoWindow("It needs OpenGL."), "It needs OpenGL."),
        ([], ZeroDivisionError("staged"), "ZeroDivisionError: staged"),
        (["replay", "nowhere.save"], None, "nowhere.save"),
        (["play", "--colour"], None, "--colour"),
    ],
)
def test_with_no_console_a_failure_gets_a_message_box(monkeypatch, arguments, error, words):
    (box,), end = boxes_shown(monkeypatch, None, arguments, error)
    assert words in box
    assert end is not None


def test_a_console_that_may_close_with_the_game_gets_a_message_box_too(monkeypatch):
    assert boxes_shown(monkeypatch, Terminal(), error=game.ui.NoWindow("No."))[0] == ["No."]


def test_success_pipes_and_typed_commands_get_no_message_box(monkeypatch):
    assert boxes_shown(monkeypatch, None) == ([], None)
    assert boxes_shown(monkeypatch, None, ["--version"])[0] == []
    assert boxes_shown(monkeypatch, io.StringIO(), error=game.ui.NoWindow("No."))[0] == []
    assert boxes_shown(monkeypatch, Terminal(), ["replay", "nowhere.save"])[0] == []
