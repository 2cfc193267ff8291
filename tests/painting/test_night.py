from dataclasses import replace

import pytest

from game.board.board import Hatch
from game.board.grid import Corner, Grid
from game.board.ground import ground_of
from game.board.places import set_of
from game.board.terrain import Environment, Terrain
from game.painting import apply_light, make_light_map, paint_level
from game.scenario.scenery import Scenery, Season, Stamp, Tile

NIGHT = Environment.NIGHT
CELLS = {(x, y) for x in range(6) for y in range(4)}
LIT = {(1, 1), (2, 1), (1, 2), (2, 2)}
SOURCES = {
    "lamp": {"lights": [Corner(0, 2, 2)]},
    "flare": {"flares": [Corner(0, 2, 2)]},
    "event": {"floodlit": set_of(y * 6 + x for x, y in LIT)},
}


def street(sketch):
    return replace(sketch.board("...... " * 4), environments=(NIGHT,))


def seen(sketch, board, scenery=None, level=0, lights=(), **others):
    ground, scenery = ground_of(board), scenery or Scenery()
    light_map = make_light_map(ground, level, lights, scenery=scenery, **others)
    return apply_light(paint_level(ground, scenery, level, sketch.PX), light_map)


@pytest.mark.parametrize("season", Season)
@pytest.mark.parametrize("source", SOURCES)
def test_every_lit_square_is_brighter_than_every_other_even_beside_a_fire(sketch, source, season):
    scenery = Scenery((Tile(look="embers"),), (Stamp(0, 0, 3, 1),), season=season)
    picture = seen(sketch, street(sketch), scenery, **SOURCES[source])
    dimmest_lit = min(sketch.brightness(picture, *cell) for cell in LIT)
    assert dimmest_lit > 1.15 * max(sketch.brightness(picture, *cell) for cell in CELLS - LIT)


def test_moonlight_is_blue_and_a_fire_glows_warm(sketch):
    scenery = Scenery((Tile(look="embers"),), (Stamp(0, 0, 0, 0),))
    light_map = make_light_map(ground_of(street(sketch)), 0, (), scenery=scenery)
    px = light_map.width // 6
    (fire_red, _, fire_blue), (moon_red, _, moon_blue) = (light_map.getpixel((x, px // 2)) for x in (px // 2, 5 * px))
    assert fire_red > 1.5 * fire_blue
    assert moon_blue > 1.5 * moon_red


def test_a_street_lamp_shows_from_upstairs_and_does_not_light_the_storey_over_it(sketch):
    storey = tuple(Terrain.OPEN if x == 2 else Terrain.AIR for _ in range(4) for x in range(6))
    board = street(sketch)
    board = replace(
        board,
        grid=Grid(("upstairs", "street"), 6, 4),
        environments=(NIGHT, NIGHT),
        painted=storey + board.painted,
        heights=(1, 0),
    )
    dark, lit = seen(sketch, board), seen(sketch, board, lights=[Corner(1, 2, 2)])
    assert sketch.change(dark, lit, 1, 1) > 40
    assert sketch.change(dark, lit, 2, 1) == 0


def test_no_daylight_comes_down_a_hatchway_at_night(sketch):
    def beside_the_ladder(sky):
        board = replace(
            sketch.board("... ..."),
            grid=Grid(("surface", "sewer"), 3, 1),
            environments=(sky, Environment.SEWER),
            hatches=(Hatch("a", 0, 3),),
        )
        light_map = make_light_map(ground_of(board), 1, ())
        px = light_map.height
        return light_map.getpixel((px, px // 2)), light_map.getpixel((2 * px, px // 2))

    near, far = beside_the_ladder(NIGHT)
    assert near == far
    assert beside_the_ladder(Environment.DAYLIGHT)[0] > near
