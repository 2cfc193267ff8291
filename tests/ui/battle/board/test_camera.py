import pytest
from arcade.types import LBWH

from game.board.grid import Grid
from game.ui.battle.board.camera import Camera


def fitted():
    camera = Camera(Grid(("street",), 19, 12), ((0,),))
    camera.frame(LBWH(0, 0, 900, 500))
    return camera


@pytest.mark.parametrize("events", [10, 120, 1200])
def test_a_slow_trackpad_zooms_as_far_as_the_wheel_and_back(events):
    wheel, trackpad, pointer = fitted(), fitted(), (400, 300)
    held = trackpad.viewport.to_board(*pointer)
    wheel.zoom(3, pointer)
    for _ in range(events):
        trackpad.zoom(3 / events, pointer)
    assert trackpad.viewport.square == wheel.viewport.square > 1.9 * fitted().viewport.square
    assert trackpad.viewport.to_board(*pointer) == pytest.approx(held, abs=0.3)
    for _ in range(events):
        trackpad.zoom(-3 / events, pointer)
    assert trackpad.viewport == fitted().viewport
