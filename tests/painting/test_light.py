from dataclasses import replace

import pytest

from game.board.board import Hatch, Mouth
from game.board.grid import Corner, Grid
from game.board.ground import ground_of
from game.board.terrain import Environment
from game.painting import apply_light, make_light_map, paint_level
from game.scenario.scenery import Scenery

HALL = "....... " * 4
LAMPS = [Corner(0, 2, 2), Corner(0, 2, 5)]
LIT = {(x, y) for x in (1, 2, 4, 5) for y in (1, 2)}
UNLIT = {(x, y) for x in range(7) for y in range(4)} - LIT


def seen(sketch, board, lights=(), flares=(), level=0, brightness=1.0):
    ground = ground_of(board)
    picture = paint_level(ground, Scenery(), level, sketch.PX)
    return apply_light(picture, make_light_map(ground, level, lights, flares), brightness)


@pytest.mark.parametrize(("brightness", "margin"), [(1, 1.4), (2, 1.15)])
@pytest.mark.parametrize("source", ["lights", "flares"])
def test_every_lit_square_is_brighter_than_every_other_even_between_two_lamps(sketch, source, brightness, margin):
    picture = seen(sketch, sketch.board(HALL, sewer=True), brightness=brightness, **{source: LAMPS})
    dimmest_lit = min(sketch.brightness(picture, *cell) for cell in LIT)
    assert dimmest_lit > margin * max(sketch.brightness(picture, *cell) for cell in UNLIT)


def test_a_lamp_that_goes_out_leaves_the_dark_as_it_was(sketch):
    board = sketch.board(HALL, sewer=True)
    dark = seen(sketch, board)
    assert seen(sketch, board, LAMPS) != dark
    assert seen(sketch, board) == dark
    assert seen(sketch, board, [Corner(1, 2, 2)]) == dark


def test_a_lamp_on_the_corner_of_the_board_lights_its_one_square(sketch):
    picture = seen(sketch, sketch.board(HALL, sewer=True), [Corner(0, 4, 7)])
    assert sketch.brightness(picture, 6, 3) > 1.4 * sketch.brightness(picture, 5, 3)


def test_the_glow_does_not_pass_through_earth(sketch):
    board = sketch.board("..#.. " * 4, sewer=True)
    dark, burning = seen(sketch, board), seen(sketch, board, [Corner(0, 2, 1)])
    assert sketch.change(dark, burning, 1, 3) > 10
    assert sketch.change(dark, burning, 3, 2) < 1


def test_brightness_lifts_the_dark(sketch):
    normal, lifted = (seen(sketch, sketch.board(HALL, sewer=True), brightness=value) for value in (1, 1.6))
    assert sketch.brightness(lifted, 3, 1) > 1.15 * sketch.brightness(normal, 3, 1)


def test_daylight_is_left_as_painted(sketch):
    board = sketch.board(HALL)
    assert seen(sketch, board, LAMPS, brightness=2) == paint_level(ground_of(board), Scenery(), 0, sketch.PX)


def test_daylight_down_a_hatchway_is_cold_where_lamplight_is_warm(sketch):
    board = replace(
        sketch.board(HALL * 2),
        grid=Grid(("surface", "sewer"), 7, 4),
        environments=tuple(Environment),
        hatches=(Hatch("a", 12, 40),),
    )
    light_map = make_light_map(ground_of(board), 1, [Corner(1, 2, 1)])
    px = light_map.width // 7
    (lamp_red, _, lamp_blue), (day_red, _, day_blue) = (
        light_map.getpixel((round(x * px), round(1.5 * px))) for x in (0.5, 5.5)
    )
    assert lamp_red > 1.5 * lamp_blue
    assert day_blue >= day_red


def test_a_conduit_is_not_darkened(sketch):
    board = sketch.board(".###.", sewer=True, mouths=(Mouth(1, 0), Mouth(3, 4)))
    unlit = paint_level(ground_of(board), Scenery(), 0, sketch.PX)
    assert sketch.brightness(seen(sketch, board), 2, 0) > 0.85 * sketch.brightness(unlit, 2, 0)
