import pytest
from PIL import ImageChops, ImageStat

from game.board.board import Board
from game.board.grid import Grid
from game.board.terrain import Environment, Terrain

MARKS = dict(zip(".cnsr~#^v", list(Terrain), strict=False))


class Sketch:
    """Small one-level boards, and ways to compare their pictures square by square."""

    PX = 24

    def board(self, rows, sewer=False, **features):
        rows = rows.split()
        environment = Environment.SEWER if sewer else Environment.DAYLIGHT
        painted = tuple(MARKS[mark] for row in rows for mark in row)
        return Board(Grid(("level",), len(rows[0]), len(rows)), (environment,), painted, **features)

    def square(self, image, x, y):
        """Without its edges, which the grid and its neighbours' shadows touch."""
        return image.crop((x * self.PX + 3, y * self.PX + 3, (x + 1) * self.PX - 3, (y + 1) * self.PX - 3))

    def brightness(self, image, x, y):
        return ImageStat.Stat(self.square(image, x, y).convert("L")).mean[0]

    def change(self, before, after, x, y):
        return max(ImageStat.Stat(self.square(ImageChops.difference(before, after), x, y)).mean)


@pytest.fixture
def sketch():
    return Sketch()
