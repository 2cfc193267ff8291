"""How a map is drawn. The rules never read it, and it holds no pictures, only where to find them."""

from dataclasses import dataclass

from game.board.terrain import Terrain


@dataclass(frozen=True)
class Picture:
    path: str
    box: tuple[int, int, int, int] | None = None
    """Left, top, width and height in pixels, or None for the whole file."""


@dataclass(frozen=True)
class Tile:
    terrain: Terrain | None = None
    look: str | None = None
    """The `look` property of a tile of our own tileset, which the game paints to match its neighbours."""
    picture: Picture | None = None
    """Any other tile is shown as it is."""


@dataclass(frozen=True)
class Stamp:
    """One tile drawn on a level. Lengths are in squares, from the board's north-west corner."""

    level: int
    tile: int
    """An index into `Scenery.tiles`."""
    left: float
    top: float
    width: float = 1
    height: float = 1
    flip_x: bool = False
    flip_y: bool = False
    flip_diagonal: bool = False
    rotation: float = 0
    """Degrees clockwise about its centre."""
    opacity: float = 1


@dataclass(frozen=True)
class Scenery:
    tiles: tuple[Tile, ...] = ()
    stamps: tuple[Stamp, ...] = ()
    """From the bottom up."""
