from dataclasses import replace

import pytest

from game.board.board import Building
from game.board.ground import ground_of
from game.board.terrain import Terrain
from game.painting import paint_level
from game.painting.plan import plan_level
from game.painting.props import SIZES
from game.scenario.looks import LOOKS
from game.scenario.scenery import Scenery, Season, Stamp, Tile


def laid_out(sketch, looks, **features):
    """Return the ground and scenery of a board, five by five, with those looks on those cells."""
    painted = [Terrain.OPEN] * 25
    for (x, y), look in looks.items():
        painted[y * 5 + x] = LOOKS[look].terrain
    tiles = tuple(Tile(LOOKS[look].terrain, look) for look in looks.values())
    board = replace(sketch.board("..... " * 5, **features), painted=tuple(painted))
    return ground_of(board), Scenery(tiles, tuple(Stamp(0, tile, *cell) for tile, cell in enumerate(looks)))


@pytest.mark.parametrize("season", Season)
@pytest.mark.parametrize("look", SIZES)
def test_a_large_prop_shows_on_every_square_of_every_size(sketch, look, season):
    def painted(looks):
        ground, scenery = laid_out(sketch, looks)
        return paint_level(ground, replace(scenery, season=season), 0, sketch.PX)

    bare = painted({})
    for width, height in SIZES[look]:
        cells = [(1 + x, 1 + y) for x in range(width) for y in range(height)]
        picture = painted(dict.fromkeys(cells, look))
        assert min(sketch.change(bare, picture, *cell) for cell in cells) > 12


@pytest.mark.parametrize(("look", "shown"), [("bunks", "bunks"), ("furnace", None), ("crater", None)])
def test_only_furniture_shows_inside_a_building(sketch, look, shown):
    ground, scenery = laid_out(sketch, {(1, 1): look}, buildings=(Building((6, 7)),))
    assert plan_level(ground, scenery, 0).features.get((1, 1)) == shown


def test_a_barge_floats_only_if_it_touches_the_river(sketch):
    def blueness_at_the_stern(river):
        picture = paint_level(*laid_out(sketch, {(1, 1): "barge", (2, 1): "barge", river: "river"}), 0, 48)
        red, _, blue = picture.getpixel((3 * 48 - 2, 2 * 48 - 8))
        return blue - red

    assert blueness_at_the_stern((3, 1)) > blueness_at_the_stern((4, 4)) + 10
