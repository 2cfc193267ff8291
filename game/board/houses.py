"""Which buildings are storeys of one house."""

from dataclasses import dataclass
from functools import lru_cache

from game.board.board import Board
from game.board.places import PlaceSet, first, members, regions, set_of, union
from game.board.terrain import Terrain


@dataclass(frozen=True)
class House:
    """Buildings that stand on one another, and so fall together (E6). A building by itself is a house too."""

    storeys: tuple[int, ...]
    """Indexes into `Board.buildings`, the lowest first. That one's strength is the whole house's."""
    squares: PlaceSet
    """Those of its storeys, and the roofs and balconies that they carry."""


@lru_cache(maxsize=32)
def houses_of(board: Board) -> tuple[House, ...]:
    """Return the house that each of `Board.buildings` belongs to."""
    floors = [set_of(building.squares) for building in board.buildings]
    if not board.upstairs:
        return tuple(House((index,), squares) for index, squares in enumerate(floors))
    index_at = {square: index for index, building in enumerate(board.buildings) for square in building.squares}
    built = union(floors)
    terraces = board.upstairs & ~built & ~set_of(s for s, kind in enumerate(board.painted) if kind is Terrain.AIR)
    balconies = list(regions(terraces & ~board.stacked(built), lambda square: board.grid.within(square, 1)))

    def stacked_with(index: int) -> int:
        return set_of(index_at[square] for square in members(board.stacked(floors[index]) & built))

    found: dict[int, House] = {}
    for group in regions((1 << len(floors)) - 1, stacked_with):
        storeys = sorted(members(group), key=lambda index: (-board.grid.level(first(floors[index])), index))
        squares = union(floors[index] for index in storeys)
        squares |= terraces & board.stacked(squares)
        squares |= union(balcony for balcony in balconies if balcony & board.grid.neighbours(squares))
        found |= dict.fromkeys(storeys, House(tuple(storeys), squares))
    return tuple(found[index] for index in range(len(floors)))
