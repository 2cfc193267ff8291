"""Fits a map's own pictures between the passes in which the game paints its tiles, in Tiled's order.

The game paints all floors, then all decor, then all features, whatever their layers. So each picture is drawn after
the last pass that holds something beneath it, except in squares where a later layer has one of the game's tiles.
"""

from collections import defaultdict
from enum import IntEnum

from game.painting.cells import Cell
from game.painting.pictures import PlacedPicture
from game.scenario.looks import Role


class Pass(IntEnum):
    FLOORS = 0
    DECOR = 1
    FEATURES = 2


_PASS_OF = {Role.FLOOR: Pass.FLOORS, Role.DECOR: Pass.DECOR, Role.FEATURE: Pass.FEATURES}


class Layering:
    """Give it a level's tiles from the bottom up, and then ask for `by_pass`."""

    def __init__(self) -> None:
        self._pictures: list[tuple[PlacedPicture, set[Cell], Pass]] = []
        # The last pass that paints one of the game's tiles on each square, and the last that paints a picture there.
        self._look_pass: dict[Cell, Pass] = defaultdict(lambda: Pass.FLOORS)
        self._picture_pass: dict[Cell, Pass] = defaultdict(lambda: Pass.FLOORS)
        # How many of the pictures come before each square's last floor, and before its last tile of the game's.
        self._before_floor: dict[Cell, int] = defaultdict(int)
        self._before_look: dict[Cell, int] = defaultdict(int)

    def add_look(self, cell: Cell, role: Role) -> None:
        self._before_look[cell] = len(self._pictures)
        self._look_pass[cell] = max(self._look_pass[cell], _PASS_OF[role])
        if role is Role.FLOOR:
            self._before_floor[cell] = len(self._pictures)
            self._look_pass[cell] = self._picture_pass[cell] = Pass.FLOORS

    def remove_feature(self, cell: Cell) -> None:
        self._look_pass[cell] = min(self._look_pass[cell], Pass.DECOR)

    def add_picture(self, picture: PlacedPicture, cells: set[Cell]) -> None:
        if cells:
            after = max(max(self._look_pass[cell], self._picture_pass[cell]) for cell in cells)
            self._picture_pass |= dict.fromkeys(cells, after)
            self._pictures.append((picture, cells, after))

    def by_pass(self) -> dict[Pass, list[PlacedPicture]]:
        """Return the pictures to draw after each pass."""
        passes: dict[Pass, list[PlacedPicture]] = {each: [] for each in Pass}
        for index, (picture, cells, after) in enumerate(self._pictures):
            parts: dict[Pass, set[Cell]] = defaultdict(set)
            for cell in cells:
                if index >= self._before_floor[cell]:
                    parts[Pass.FLOORS if index < self._before_look[cell] else after].add(cell)
            for each, part in parts.items():
                passes[each].append(picture if part == cells else picture._replace(clip=part))
        return passes
