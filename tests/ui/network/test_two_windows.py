import subprocess
import sys
import time
from pathlib import Path

import pyglet

from game.content.sides import Side
from game.match import Endpoint, HostedMatch
from tests.support import write_map
from tests.ui.network.ends import DUEL, LOOPBACK
from tests.ui.network.second_window import play_if_able


def test_two_windows_in_two_processes_play_a_turn(ui, app, tmp_path):
    match = HostedMatch.new(write_map(DUEL, tmp_path), Side.SOVIET, Endpoint(LOOPBACK, 0))
    app.play(match)
    ui.click("close")
    command = [sys.executable, "-m", "tests.ui.network.second_window", match.invitation, str(tmp_path / "guest")]
    deadline = time.monotonic() + 120
    with subprocess.Popen(command, cwd=Path(__file__).parents[3], stdout=subprocess.PIPE, text=True) as guest:
        try:
            while guest.poll() is None:
                assert time.monotonic() < deadline, ui.texts()
                pyglet.app.platform_event_loop.dispatch_posted_events()
                ui.settle()
                if match.view().turn == 1:
                    play_if_able(ui, "s1", "surface:b2")
                time.sleep(0.01)
        finally:
            guest.kill()
        seen_by_the_guest = guest.stdout.read().split()
    squares = ["surface:h2", "surface:i3", "surface:b2", "surface:a3"]
    assert (guest.returncode, seen_by_the_guest) == (0, squares)
    assert (match.view().turn, [unit.square for _, unit in sorted(match.view().units.items())]) == (2, squares)
