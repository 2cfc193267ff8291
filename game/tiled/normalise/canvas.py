"""Lays tile layers on one fixed canvas, whatever their chunks and offsets."""

from dataclasses import dataclass
from typing import NamedTuple

from game.tiled import limits
from game.tiled.drawing import Point
from game.tiled.faults import UnreadableMap
from game.tiled.normalise.tile_data import Patch
from game.tiled.normalise.tilesets import TILE_NUMBER


class SquareRect(NamedTuple):
    """A rectangle of squares."""

    column: int
    row: int
    width: int
    height: int


@dataclass
class TileLayer:
    """One tile layer's tiles."""

    patches: list[Patch]
    shift: tuple[int, int] = (0, 0)
    """The layer's offset, to the nearest square."""

    def __post_init__(self) -> None:
        self.painted = sum(1 for patch in self.patches for gid in patch.gids if gid & TILE_NUMBER)

    def move(self, offset: Point, tile_size: tuple[int, int]) -> Point:
        """Shift the tiles by whole squares, and return the pixels left over."""
        self.shift = round(offset[0] / tile_size[0]), round(offset[1] / tile_size[1])
        return offset[0] - self.shift[0] * tile_size[0], offset[1] - self.shift[1] * tile_size[1]

    def cells(self) -> list[tuple[int, int, int]]:
        """Return the column, row and gid of each painted square."""
        return [
            (patch.column + self.shift[0] + index % patch.width, patch.row + self.shift[1] + index // patch.width, gid)
            for patch in self.patches
            for index, gid in enumerate(patch.gids)
            if gid & TILE_NUMBER
        ]

    def on(self, box: SquareRect) -> list[int]:
        """Return a gid for each square of the box, in reading order."""
        gids = [0] * (box.width * box.height)
        left, top, width, height = box
        for column, row, gid in self.cells():
            if 0 <= column - left < width and 0 <= row - top < height:
                gids[(row - top) * width + column - left] = gid
        return gids


def bounding_box(paintings: list[TileLayer]) -> SquareRect:
    columns, rows = set[int](), set[int]()
    for painting in paintings:
        for column, row, _ in painting.cells():
            columns.add(column)
            rows.add(row)
    if not columns:
        return SquareRect(0, 0, 1, 1)
    return within_limits(
        SquareRect(min(columns), min(rows), max(columns) - min(columns) + 1, max(rows) - min(rows) + 1)
    )


def within_limits(box: SquareRect) -> SquareRect:
    if max(box.width, box.height) > limits.SIDE:
        raise UnreadableMap("too_wide", width=box.width, height=box.height, most=limits.SIDE)
    return box
