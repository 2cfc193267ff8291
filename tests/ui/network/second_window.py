"""A whole program in a process of its own, in its real event loop: it joins an invitation and plays one turn."""

import sys
from pathlib import Path

import pyglet

from game.saves import SaveFolder
from game.ui.app import App
from game.ui.kit.event_loop import run_event_loop
from game.ui.network.battle import NetworkBattleScreen
from tests.ui.battle.mouse import Mouse
from tests.ui.driver import Driver, open_window
from tests.ui.network.ends import join_from_the_window


def play_if_able(ui, unit, goal):
    """Give the unit an order and move it to the goal, by mouse, and end every phase."""
    screen = ui.screen
    if not isinstance(screen, NetworkBattleScreen) or screen.match.is_waiting or not screen.controller:
        return
    view, mouse = screen.view, Mouse(ui)
    if view is not screen.match.view():
        return
    if view.phase == "orders" and view.units[unit].order is None:
        mouse.click(unit)
    elif view.active == unit and view.units[unit].square != goal:
        mouse.click(goal)
    else:
        ui.click("end")


def main(invitation, folder):
    ui = Driver(open_window(folder / "settings.json"))
    ui.reset()
    app = App(ui.window, SaveFolder(folder))
    app.show_menu()
    join_from_the_window(ui, invitation)

    def look(_seconds):
        if app.flow and app.flow.match.view().turn == 2:
            print(*(unit.square for _, unit in sorted(app.flow.match.view().units.items())))
            pyglet.app.exit()
        else:
            play_if_able(ui, "g1", "surface:h2")

    pyglet.clock.schedule_interval(look, 0.05)
    run_event_loop()
    app.end_game()


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
