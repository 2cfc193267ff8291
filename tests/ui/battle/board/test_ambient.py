from dataclasses import replace

import pytest

from game.board.grid import Corner
from game.ui.battle.board.ambient import RUNS_FOR
from tests.ui.driver import alike

UNITS = "unit s1 rifle :a1 order=1\nunit g1 rifle :h4"
DRY = f"level surface {'........ ' * 4}\n{UNITS}"
POOL = f"level surface ........ ...~~~.. ...~~~.. ........\n{UNITS}"


def wait(screen, seconds):
    for _ in range(round(seconds * 20)):
        screen.ambient.advance(1 / 20)


def moves(ui, screen):
    before = ui.screenshot()
    wait(screen, 1)
    return not alike(before, ui.screenshot())


@pytest.mark.parametrize(
    ("position", "smoke", "moving"), [(DRY, (), False), (POOL, (), True), (DRY, (Corner(0, 4, 2),), True)]
)
def test_water_and_smoke_move_unless_motion_is_reduced(ui, battle, position, smoke, moving):
    screen = battle(position).screen
    screen._scene = replace(screen.scene, smoke=smoke)
    assert moves(ui, screen) == moving
    ui.window.change_settings(reduced_motion=True)
    assert not moves(ui, screen)


def test_it_stops_soon_after_the_last_input_and_begins_with_the_next(ui, battle):
    mouse = battle(POOL)
    wait(mouse.screen, RUNS_FOR + 0.1)
    assert not mouse.screen.ambient.is_running
    assert not moves(ui, mouse.screen)
    mouse.hover(":b2")
    assert moves(ui, mouse.screen)


def test_it_stops_when_the_battle_is_left(ui, battle):
    screen = battle(POOL).screen
    ui.show()
    wait(screen, 0.05)
    assert not screen.ambient.is_running
