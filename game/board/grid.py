"""Coordinates and their notation: `sewer:c4`, `sewer:c4nw`, `sewer:c4~`."""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from math import inf
from typing import Any, NamedTuple

from game.board.memo import Memo
from game.board.places import Place, PlaceSet, set_of
from game.labels import label_of, with_label

_NOTATION = re.compile(r"([^:]+):([a-z]{1,3})([0-9]{1,4})(~|[ns][ew])?")

Offset = tuple[int, int]
"""Columns to the east, rows to the south."""

STRAIGHT: tuple[Offset, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))
DIAGONAL: tuple[Offset, ...] = ((1, -1), (1, 1), (-1, 1), (-1, -1))
AROUND = STRAIGHT + DIAGONAL


class Direction(StrEnum):
    """A point of the compass."""

    NORTH = "n"
    EAST = "e"
    SOUTH = "s"
    WEST = "w"

    @property
    def offset(self) -> Offset:
        return STRAIGHT["nesw".index(self)]


class Quarter(StrEnum):
    """One of a square's four corners."""

    NW = "nw"
    NE = "ne"
    SW = "sw"
    SE = "se"


class Corner(NamedTuple):
    """Where grid lines cross: the north-west corner of the square at (`column`, `row`). Sorts in reading order."""

    level: int
    row: int
    column: int


class Aim(NamedTuple):
    """A square and one of its corners, as a grenade or a shell names them."""

    square: Place
    quarter: Quarter


class _Inland(NamedTuple):
    """The squares that have a neighbour on each side."""

    north: PlaceSet
    east: PlaceSet
    south: PlaceSet
    west: PlaceSet
    anywhere: PlaceSet


def column_letters(column: int) -> str:
    """Return a column's letters: `a` for 0, `z` for 25, `aa` for 26."""
    earlier, last = divmod(column, 26)
    return (column_letters(earlier - 1) if earlier else "") + chr(ord("a") + last)


@dataclass(frozen=True)
class Grid:
    """Stacked levels of one size. Level 0 is the top, and rows and columns count from 0 at the north-west."""

    levels: tuple[str, ...]
    width: int
    height: int
    labels: tuple[str, ...] = ()
    """Each level's name as the map spells it, or none at all."""

    def __post_init__(self) -> None:
        if self.labels:
            levels = tuple(with_label(*pair) for pair in zip(self.levels, self.labels, strict=True))
            object.__setattr__(self, "levels", levels)

    @cached_property
    def area(self) -> int:
        return self.width * self.height

    @cached_property
    def squares(self) -> int:
        """How many squares all the levels have. Submerged positions are numbered from here on."""
        return self.area * len(self.levels)

    def place(self, level: int, column: int, row: int) -> Place:
        return level * self.area + row * self.width + column

    def contains(self, column: int, row: int) -> bool:
        return 0 <= column < self.width and 0 <= row < self.height

    def level(self, place: Place) -> int:
        return place % self.squares // self.area

    def cell(self, place: Place) -> tuple[int, int]:
        """Return a place's column and row."""
        return place % self.width, place % self.area // self.width

    def under(self, access: Place) -> Place:
        """Return the submerged position under a square."""
        return access + self.squares

    def is_submerged(self, place: Place) -> bool:
        return place >= self.squares

    def square(self, place: Place) -> Place:
        """Return the place itself, or a submerged position's access."""
        return place % self.squares

    def whole_level(self, level: int) -> PlaceSet:
        return ((1 << self.area) - 1) << level * self.area

    def shifted(self, square: Place, offset: Offset) -> Place | None:
        """Return the square at that offset, or None if it is off the board."""
        column, row = self.cell(square)
        across, down = offset
        return square + across + down * self.width if self.contains(column + across, row + down) else None

    def offset(self, origin: Place, to: Place) -> Offset:
        width, area = self.width, self.area
        return to % width - origin % width, to % area // width - origin % area // width

    def distance(self, a: Place, b: Place) -> int:
        """Return the distance in squares, a diagonal counting as one, whatever the levels."""
        across, down = self.offset(a, b)
        return max(abs(across), abs(down))

    def most_direct(self, origin: Place, ways: list[Place], to: Place) -> Place:
        """Return the first of the places that lie most nearly halfway between two others."""
        cells = self._cells
        (west, north), (east, south) = cells[origin], cells[to]
        best, least = ways[0], inf
        for way in ways:
            column, row = cells[way]
            across, down = 2 * column - west - east, 2 * row - north - south
            if (bend := across * across + down * down) < least:
                best, least = way, bend
        return best

    def within(self, place: Place, distance: int) -> PlaceSet:
        """Return the squares of that level at most `distance` away, the place's own included."""
        return self._surroundings[place, distance]

    def around(self, places: PlaceSet, distance: int) -> PlaceSet:
        """Return the squares at most `distance` from any of the squares in `places`."""
        return self._margins[places, distance]

    def neighbours(self, squares: PlaceSet) -> PlaceSet:
        """Return the squares that touch any of these, found at once by shifting the set."""
        inland = self._inland
        beside = (squares & inland.east) << 1 | (squares & inland.west) >> 1
        rows = beside | squares
        return beside | (rows & inland.south) << self.width | (rows & inland.north) >> self.width

    def _widen(self, places: PlaceSet, distance: int) -> PlaceSet:
        squares = places & self._inland.anywhere
        for _ in range(distance):
            squares |= self.neighbours(squares)
        return squares

    def _surround(self, place: Place, distance: int) -> PlaceSet:
        column, row = self.cell(place)
        left, right = max(column - distance, 0), min(column + distance + 1, self.width)
        strip = ((1 << right - left) - 1) << self.place(self.level(place), left, 0)
        found = 0
        for near in range(max(row - distance, 0), min(row + distance + 1, self.height)):
            found |= strip << near * self.width
        return found

    @cached_property
    def rim(self) -> PlaceSet:
        """The squares on the board's edge, on every level."""
        return set_of(
            self.place(level, column, row)
            for level in range(len(self.levels))
            for row in range(self.height)
            for column in (range(self.width) if row in (0, self.height - 1) else (0, self.width - 1))
        )

    def corner(self, aim: Aim) -> Corner:
        column, row = self.cell(aim.square)
        return Corner(self.level(aim.square), row + ("s" in aim.quarter), column + ("e" in aim.quarter))

    def touching(self, corner: Corner) -> PlaceSet:
        """Return the one to four squares that meet at a corner."""
        return set_of(
            self.place(corner.level, column, row)
            for row in (corner.row - 1, corner.row)
            for column in (corner.column - 1, corner.column)
            if self.contains(column, row)
        )

    def name(self, place: Place) -> str:
        return self._names[place]

    def _spell(self, place: Place) -> str:
        column, row = self.cell(place)
        depth = "~" if self.is_submerged(place) else ""
        return self.labelled(f"{self.levels[self.level(place)]}:{column_letters(column)}{row + 1}{depth}")

    def labelled(self, notation: str) -> str:
        """Return a place's or a corner's notation, carrying the label of its level."""
        if not self.labels:
            return notation
        name, colon, _ = notation.partition(":")
        level = next((level for level in self.levels if colon and level == name), "")
        return with_label(notation, label_of(level))

    def aim_name(self, aim: Aim) -> str:
        return self.labelled(self.name(aim.square) + aim.quarter)

    def corner_name(self, corner: Corner) -> str:
        """Return a corner's notation: as a square's `nw` corner, where the board has that square."""
        south, east = corner.row == self.height, corner.column == self.width
        square = self.place(corner.level, corner.column - east, corner.row - south)
        return self.labelled(self.name(square) + "ns"[south] + "we"[east])

    def read(self, name: str) -> Place | Aim | None:
        """Return the place or the corner that `name` stands for, or None if this board has no such thing."""
        return self._meanings[name]

    def _parse(self, name: str) -> Place | Aim | None:
        match = _NOTATION.fullmatch(name)
        if match is None or match[1] not in self.levels:
            return None
        column = -1
        for letter in match[2]:
            column = (column + 1) * 26 + ord(letter) - ord("a")
        row = int(match[3]) - 1
        if not self.contains(column, row):
            return None
        square = self.place(self.levels.index(match[1]), column, row)
        if match[4] is None:
            return square
        return self.under(square) if match[4] == "~" else Aim(square, Quarter(match[4]))

    def place_named(self, name: str) -> Place:
        """Return the place of a name that is known to be good. A corner's name gives its square."""
        found = self.read(name)
        if found is None:
            raise KeyError(name)
        return found.square if isinstance(found, Aim) else found

    def corner_named(self, name: str) -> Corner:
        """Return the corner of a name that is known to be good."""
        found = self.read(name)
        if not isinstance(found, Aim):
            raise KeyError(name)
        return self.corner(found)

    @cached_property
    def _names(self) -> Memo[Place, str]:
        return Memo(self._spell)

    @cached_property
    def _meanings(self) -> Memo[str, Place | Aim | None]:
        return Memo(self._parse, most=20_000)

    @cached_property
    def _surroundings(self) -> Memo[tuple[Place, int], PlaceSet]:
        return Memo(lambda key: self._surround(*key), most=20_000)

    @cached_property
    def _margins(self) -> Memo[tuple[PlaceSet, int], PlaceSet]:
        return Memo(lambda key: self._widen(*key), most=500)

    @cached_property
    def _cells(self) -> Memo[Place, tuple[int, int]]:
        return Memo(self.cell)

    @cached_property
    def _inland(self) -> _Inland:
        def with_a_neighbour(offset: Offset) -> PlaceSet:
            return set_of(square for square in range(self.squares) if self.shifted(square, offset) is not None)

        north, east, south, west = map(with_a_neighbour, STRAIGHT)
        return _Inland(north, east, south, west, (1 << self.squares) - 1)

    def __reduce__(self) -> tuple[Any, ...]:
        # A view sent to another process travels without these tables, and finds that process's own.
        return _shared_grid, (self.levels, self.width, self.height, self.labels)


@lru_cache(maxsize=8)
def _shared_grid(levels: tuple[str, ...], width: int, height: int, labels: tuple[str, ...]) -> Grid:
    return Grid(levels, width, height, labels)
