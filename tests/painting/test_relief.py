from dataclasses import replace

import pytest
from PIL import ImageChops, ImageStat

from game.board.board import Building, Slope, SlopeKind
from game.board.ground import BoardDamage, ground_of
from game.painting import paint_level
from game.scenario.scenery import Scenery

EMPTY = "... ... ..."


def painted(board, px, **scars):
    return paint_level(ground_of(board, BoardDamage(**scars)), Scenery(), 0, px)


def test_a_hill_is_lit_from_the_north_west_and_a_balka_shaded_there(sketch):
    hill, balka = (painted(sketch.board(f"..... {f'.{mark * 3}. ' * 3}....."), sketch.PX) for mark in "^v")
    assert sketch.brightness(hill, 1, 1) > sketch.brightness(hill, 3, 3) + 15
    assert sketch.brightness(balka, 1, 1) < sketch.brightness(balka, 3, 3) - 15


@pytest.mark.parametrize("high", [1, 3, 5, 7])
def test_an_escarpments_dark_teeth_lie_on_its_low_side(sketch, high):
    board = sketch.board(EMPTY)
    sloped = replace(board, slopes=(Slope(4, high, SlopeKind.ESCARPMENT),))
    darkened = ImageChops.subtract(painted(board, sketch.PX), painted(sloped, sketch.PX))
    below, above = (ImageStat.Stat(sketch.square(darkened, *board.grid.cell(at))).mean[0] for at in (4, high))
    assert below > 2 * above + 1


def test_wadis_escarpments_and_landings_all_differ(sketch):
    features = [{}, {"landings": (4, 5)}, *({"slopes": (Slope(4, 5, slant),)} for slant in SlopeKind)]
    assert len({painted(sketch.board(EMPTY, **each), sketch.PX).tobytes() for each in features}) == 4


def test_a_bombed_building_looks_neither_whole_nor_like_an_old_ruin(sketch):
    whole, ruin = (sketch.board(EMPTY, buildings=(Building(tuple(range(9)), ruined),)) for ruined in (False, True))
    bombed = painted(whole, sketch.PX, bombed=frozenset({0}))
    assert bombed not in (painted(whole, sketch.PX), painted(ruin, sketch.PX))
