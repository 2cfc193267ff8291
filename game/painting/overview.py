"""A small picture of a whole level, for menus and briefings."""

from functools import lru_cache

from PIL import Image

from game.board.board import Board
from game.board.ground import ground_of
from game.painting.level import paint_level
from game.painting.light import apply_light, make_light_map
from game.scenario.scenery import Scenery

_LONGER_SIDE_PX = 700


@lru_cache(maxsize=8)
def level_picture(board: Board, scenery: Scenery, level: int, brightness: float) -> Image.Image:
    """Return a small, lit picture of a level as the battle begins."""
    ground = ground_of(board)
    square_px = max(6, _LONGER_SIDE_PX // max(board.grid.width, board.grid.height))
    return apply_light(
        paint_level(ground, scenery, level, square_px),
        make_light_map(ground, level, board.lights, scenery=scenery),
        brightness,
    )
