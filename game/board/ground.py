"""The board as it stands now: terrain and walls after wrecks and collapses, with its links and lines of sight."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from game.board.board import Board
from game.board.layout import Layout
from game.board.links import Links
from game.board.places import NOWHERE, PlaceSet
from game.board.sight import Sight


@dataclass(frozen=True, slots=True)
class Scars:
    """What the fighting has done to the board."""

    wrecks: PlaceSet = NOWHERE
    collapsed: frozenset[int] = frozenset()
    """Indexes into `Board.buildings`."""


UNSCARRED = Scars()


class Ground(Layout):
    @cached_property
    def links(self) -> Links:
        return Links(self)

    @cached_property
    def sight(self) -> Sight:
        return Sight(self, self.links)


def ground_of(board: Board, scars: Scars = UNSCARRED) -> Ground:
    """Shared by every game on an equal board, so that copies and views keep the links and lines already worked out."""
    return _shared_ground(board, scars)


@lru_cache(maxsize=32)
def _shared_ground(board: Board, scars: Scars) -> Ground:
    return Ground(board, scars.wrecks, scars.collapsed)
