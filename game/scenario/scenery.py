"""How a map is drawn. It carries its own images and names no files, and the rules never read it."""

from dataclasses import dataclass, field
from enum import StrEnum

from game.board.terrain import Terrain

Colour = tuple[int, int, int]
WHITE: Colour = (255, 255, 255)
LARGEST_LENGTH = 10**6


class Season(StrEnum):
    """The time of year. In winter, snow lies on all that is out of doors."""

    AUTUMN = "autumn"
    WINTER = "winter"


class BlendMode(StrEnum):
    """The blend modes that the game can draw, by Tiled's names for them."""

    NORMAL = "normal"
    ADD = "add"
    MULTIPLY = "multiply"
    SCREEN = "screen"
    OVERLAY = "overlay"
    DARKEN = "darken"
    LIGHTEN = "lighten"
    HARD_LIGHT = "hard-light"
    DIFFERENCE = "difference"


@dataclass(frozen=True)
class Picture:
    """One of a map's own images, or a part of one."""

    image: int
    """An index into `Scenery.images`."""
    box: tuple[int, int, int, int] | None = None
    """Left, top, width and height in pixels, or None for the whole image."""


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
    tint: Colour = WHITE
    """Multiplies the picture's colours."""
    blend: BlendMode = BlendMode.NORMAL
    repeat_x: bool = False
    repeat_y: bool = False
    """Whether copies of the picture fill the board from side to side, and from top to bottom."""
    grid_aspect: float = 1
    """The height of a square in Tiled over its width. A rotation is applied before the squares are made square."""

    def is_drawable(self) -> bool:
        """Return whether every number is within the range that can be painted."""
        numbers = (self.left, self.top, self.width, self.height, self.rotation, self.grid_aspect)
        return (
            all(abs(number) <= LARGEST_LENGTH for number in numbers)
            and self.grid_aspect >= 1 / LARGEST_LENGTH
            and 0 <= self.opacity <= 1
            and 0 <= min(self.tint) <= max(self.tint) <= 255
        )


@dataclass(frozen=True)
class Scenery:
    tiles: tuple[Tile, ...] = ()
    stamps: tuple[Stamp, ...] = ()
    """From the bottom up."""
    images: tuple[bytes, ...] = field(default=(), repr=False)
    """The map's own image files, each once. They are untrusted: open them with `game.scenario.images`."""
    season: Season = Season.AUTUMN

    def __post_init__(self) -> None:
        """Refuse what no map compiles to, since scenery may come from a forged save or another player."""
        if not all(0 <= stamp.tile < len(self.tiles) and stamp.is_drawable() for stamp in self.stamps):
            raise ValueError("scenery that cannot be drawn")
