"""The same battle in the corner of a much larger board, whose terrain repeats the original's."""

import math
from dataclasses import replace

from game.board.board import Board
from game.board.grid import Grid
from game.board.places import Place


def enlarged(board: Board, times: int) -> Board:
    old, scale = board.grid, math.sqrt(times)
    new = Grid(old.levels, math.ceil(old.width * scale), math.ceil(old.height * scale))

    def moved(square: Place) -> Place:
        return new.place(old.level(square), *old.cell(square))

    def original(square: Place) -> Place:
        column, row = new.cell(square)
        return old.place(new.level(square), column % old.width, row % old.height)

    def all_moved(squares: tuple[Place, ...]) -> tuple[Place, ...]:
        return tuple(map(moved, squares))

    return replace(
        board,
        grid=new,
        painted=tuple(board.painted[original(square)] for square in range(new.squares)),
        edges=tuple(replace(edge, a=moved(edge.a), b=moved(edge.b)) for edge in board.edges),
        buildings=tuple(replace(each, squares=all_moved(each.squares)) for each in board.buildings),
        hatches=tuple(replace(hatch, top=moved(hatch.top), bottom=moved(hatch.bottom)) for hatch in board.hatches),
        stairs=tuple(replace(each, top=moved(each.top), bottom=moved(each.bottom)) for each in board.stairs),
        contours=tuple(replace(each, squares=all_moved(each.squares)) for each in board.contours),
        mouths=tuple(replace(mouth, square=moved(mouth.square), front=moved(mouth.front)) for mouth in board.mouths),
        passages=tuple(replace(passage, a=moved(passage.a), b=moved(passage.b)) for passage in board.passages),
        objectives=tuple(replace(each, squares=all_moved(each.squares)) for each in board.objectives),
        zones=tuple(replace(zone, squares=all_moved(zone.squares)) for zone in board.zones),
        detonator=None if board.detonator is None else moved(board.detonator),
    )
