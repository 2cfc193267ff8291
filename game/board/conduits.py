"""How mouths join into conduits (C1)."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from game.board.board import Board
from game.board.places import Place, PlaceSet, has, members, regions, set_of
from game.board.terrain import Terrain


@dataclass(frozen=True)
class Conduit:
    """A pipe through solid squares that joins mouths."""

    squares: PlaceSet
    gaps: PlaceSet
    joints: tuple[tuple[Place, Place], ...]
    """Its mouth-mouth and mouth-gap links."""


def find_conduits(board: Board) -> tuple[Conduit, ...]:
    mouths = set_of(mouth.square for mouth in board.mouths)
    joints = list(_joints(board, mouths))
    joined: dict[Place, PlaceSet] = dict.fromkeys(members(mouths), 0)
    for a, b in joints:
        joined[a] = joined.get(a, 0) | 1 << b
        joined[b] = joined.get(b, 0) | 1 << a
    return tuple(
        Conduit(squares, squares & ~mouths, tuple(joint for joint in joints if has(squares, joint[0])))
        for squares in regions(set_of(joined), joined.__getitem__)
    )


def _joints(board: Board, mouths: PlaceSet) -> Iterator[tuple[Place, Place]]:
    grid = board.grid
    for a, b in combinations(members(mouths), 2):
        if grid.level(a) != grid.level(b):
            continue
        across, down = grid.offset(a, b)
        if abs(across) + abs(down) == 1:
            yield a, b
        elif grid.distance(a, b) == 2 and (gap := _gap(board, mouths, a, b)) is not None:
            yield a, gap
            yield b, gap


def _gap(board: Board, mouths: PlaceSet, a: Place, b: Place) -> Place | None:
    grid = board.grid
    between = grid.within(a, 1) & grid.within(b, 1)
    solid = [square for square in members(between) if board.painted[square] is Terrain.SOLID]
    if between & mouths or not solid:
        return None
    across, down = grid.offset(a, b)
    in_line = grid.shifted(a, (across // 2, down // 2)) if across % 2 == down % 2 == 0 else None
    return in_line if in_line in solid else solid[0]
