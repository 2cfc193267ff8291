"""Which squares show when the street and its upper storeys share one picture."""

from functools import lru_cache

from game.board.board import Board
from game.board.ground import Ground
from game.board.places import Place, PlaceSet, has, just, members, set_of

LevelStack = tuple[int, ...]
"""The levels that share a picture, from the ground up. A level's position here is its floor."""


def level_stacks(board: Board) -> tuple[LevelStack, ...]:
    """Return the board's pictures in order: the street with its storeys, and each other level alone."""
    return tuple(stack_of(board, street) for street in board.streets)


def stack_of(board: Board, level: int) -> LevelStack:
    return tuple(reversed(board.stacks[level]))


def share_a_picture(board: Board, level: int, other: int) -> bool:
    return other in board.stacks[level]


def floor_of(board: Board, place: Place) -> int:
    """Return how many floors above the ground a place is."""
    level = board.grid.level(place)
    return board.street_of(level) - level


class Cutaway:
    """The board seen from above, with the storeys over `floor` lifted away."""

    def __init__(self, ground: Ground, floor: int) -> None:
        self._board, self._grid, self._air = ground.board, ground.grid, ground.air
        self.hidden: PlaceSet = ground.board.upstairs
        """The squares that are covered, lifted away or air."""
        for square in members(ground.board.upstairs & ~ground.air):
            column = self.column(square)
            highest = [each for each in column if floor_of(ground.board, each) <= floor][-1]
            self.hidden = (self.hidden | set_of(column)) & ~just(highest)

    def column(self, square: Place) -> list[Place]:
        """Return the squares of every floor at that spot of the plan, from the ground up, without air."""
        grid = self._grid
        squares = (grid.place(level, *grid.cell(square)) for level in stack_of(self._board, grid.level(square)))
        return [each for each in squares if not has(self._air, each)]

    def is_hidden(self, place: Place) -> bool:
        return has(self.hidden, self._grid.square(place))

    def showing(self, square: Place) -> Place:
        """Return the square that shows at the same spot of the same picture."""
        return next(each for each in self.column(square) if not has(self.hidden, each))


@lru_cache(maxsize=16)
def cutaway_of(ground: Ground, floor: int) -> Cutaway:
    return Cutaway(ground, floor)
