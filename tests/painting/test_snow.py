from dataclasses import replace

import pytest

from game.board.board import Building
from game.board.ground import ground_of
from game.painting import paint_level
from game.scenario.looks import LOOKS
from game.scenario.scenery import Scenery, Season, Stamp, Tile


def autumn_and_winter(sketch, board, look=None, cells=((1, 1),)):
    stamps = tuple(Stamp(0, 0, *cell) for cell in cells)
    scenery = Scenery((Tile(LOOKS[look].terrain, look),), stamps) if look else Scenery()
    return [paint_level(ground_of(board), replace(scenery, season=season), 0, sketch.PX) for season in Season]


@pytest.mark.parametrize("floor", ["cobbles", "pavement", "earth", "grass", "sand", "ballast", "cinders", "shingle"])
def test_snow_whitens_the_ground(sketch, floor):
    autumn, winter = autumn_and_winter(sketch, sketch.board("... " * 3), floor)
    assert sketch.brightness(winter, 1, 1) > sketch.brightness(autumn, 1, 1) + 10


def test_snow_leaves_a_sewer_alone(sketch):
    autumn, winter = autumn_and_winter(sketch, sketch.board(".c~ r#s", sewer=True))
    assert autumn == winter


def test_snow_stays_out_of_a_whole_building_and_falls_in_a_ruin(sketch):
    def change(ruined):
        board = sketch.board("... " * 3, buildings=(Building(tuple(range(9)), ruined=ruined),))
        return sketch.change(*autumn_and_winter(sketch, board), 1, 1)

    assert change(ruined=False) == 0
    assert change(ruined=True) > 3


def test_snow_stays_out_of_a_factory_hall(sketch):
    hall = [(x, y) for x in range(5) for y in range(3)]
    autumn, winter = autumn_and_winter(sketch, sketch.board(".c..... " * 3), "factory_floor", hall)
    assert sketch.change(autumn, winter, 1, 1) == 0
    assert sketch.change(autumn, winter, 6, 1) > 10


def test_snow_lies_on_a_prop(sketch):
    autumn, winter = autumn_and_winter(sketch, sketch.board("... .#. ..."), "oil_tank")
    assert sketch.change(autumn, winter, 1, 1) > 8


@pytest.mark.parametrize("mark", "cnsr~#v")
def test_terrain_still_shows_in_snow(sketch, mark):
    bare, marked = (autumn_and_winter(sketch, sketch.board(rows))[1] for rows in ("... " * 3, f"... .{mark}. ..."))
    assert sketch.change(bare, marked, 1, 1) > 15
