"""The board as it stands now: terrain and walls after wrecks and collapses, with its links and lines of sight."""

from copy import copy
from dataclasses import dataclass, replace
from functools import lru_cache

from game.board.board import Board
from game.board.floods import Floods
from game.board.layout import Breaches, Layout
from game.board.links import Links
from game.board.places import NOWHERE, Place, PlaceSet
from game.board.sight import Sight
from game.board.terrain import Terrain


@dataclass(frozen=True, slots=True)
class BoardDamage:
    """What the fighting has done to the board."""

    wrecks: PlaceSet = NOWHERE
    collapsed: frozenset[int] = frozenset()
    """Indexes into `Board.buildings`."""
    bombed: frozenset[int] = frozenset()
    """Those ruined since the map was drawn."""
    breaches: Breaches = frozenset()


UNDAMAGED = BoardDamage()


class Ground(Layout):
    """A layout together with its links, floods and lines of sight."""

    def __init__(self, board: Board, collapsed: frozenset[int], bombed: frozenset[int], breaches: Breaches) -> None:
        super().__init__(board, collapsed, bombed, breaches)
        self.links = Links(self)
        self.sight = Sight(self, self.links)
        self.floods = Floods(self.links)
        self.standing = self
        """The same ground without its wrecks, which make no difference to movement."""

    def with_wrecks(self, wrecks: PlaceSet) -> "Ground":
        """Return this ground with wrecks on it. They block nothing, so it shares the links and lines."""
        ground = copy(self)
        ground._add_cover(wrecks & self.squares_of[Terrain.OPEN])
        ground.sight = self.sight.over(ground)
        return ground


def ground_of(board: Board, damage: BoardDamage = UNDAMAGED) -> Ground:
    """Return a board's ground. Games on equal boards share it, with the links and lines already worked out."""
    return _with_wrecks(board, damage) if damage.wrecks else _standing(board, damage)


@lru_cache(maxsize=32)
def _standing(board: Board, damage: BoardDamage) -> Ground:
    return Ground(board, damage.collapsed, damage.bombed, damage.breaches)


@lru_cache(maxsize=32)
def _with_wrecks(board: Board, damage: BoardDamage) -> Ground:
    return _standing(board, replace(damage, wrecks=NOWHERE)).with_wrecks(damage.wrecks)


@lru_cache(maxsize=32)
def repainted(board: Board, squares: tuple[tuple[Place, Terrain], ...]) -> Board:
    """Return the board with other terrain painted on some squares."""
    changes = dict(squares)
    painted = tuple(changes.get(square, terrain) for square, terrain in enumerate(board.painted))
    return replace(board, painted=painted, repainted=tuple(changes))
