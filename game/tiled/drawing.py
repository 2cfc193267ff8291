"""A map as it is drawn, before any of it has a meaning. Lengths are in squares, from the board's north-west corner."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from game.scenario.scenery import WHITE, BlendMode, Colour
from game.tiled.faults import Counts

Point = tuple[float, float]


class Shape(StrEnum):
    POINT = "point"
    RECTANGLE = "rectangle"
    ELLIPSE = "ellipse"
    CAPSULE = "capsule"
    POLYGON = "polygon"
    POLYLINE = "polyline"
    TEXT = "text"


@dataclass(frozen=True)
class DrawnPicture:
    """An image that a map links to or holds, or a part of one."""

    source: str
    """An absolute path, or a `data:` URL."""
    box: tuple[int, int, int, int] | None = None
    """Left, top, width and height in pixels, or None for the whole image."""
    transparent: Colour | None = None


@dataclass(frozen=True)
class DrawnTile:
    """A tile of a tileset, flipped as it is used."""

    tile_class: str = ""
    look: str | None = None
    picture: DrawnPicture | None = None
    box: tuple[float, float, float, float] = (0, 0, 1, 1)
    """Left, top, width and height when it is painted on the square at the origin."""
    flips: tuple[bool, bool, bool] = (False, False, False)
    """Across, down and along the diagonal."""
    kept_aspect: float | None = None
    """Its width over its height, if its tileset fits it inside a tile object without stretching it."""
    animated: bool = False


@dataclass(frozen=True)
class DrawnObject:
    id: int
    name: str
    object_class: str
    properties: Mapping[str, str]
    shape: Shape
    outline: tuple[Point, ...]
    """Rotated as in Tiled. An ellipse or a capsule has its box's corners."""
    size: Point = (0, 0)
    rotation: float = 0
    tile: DrawnTile | None = None
    rounding: Point = (1, 1)
    """The shares of its width and of its height that a capsule's round ends take up."""
    opacity: float = 1
    """0 if it is hidden."""
    anchor_y: float = 0
    """Its `y` in the file, by which Tiled sorts the objects of a layer."""


@dataclass(frozen=True)
class LayerStyle:
    """How a layer's pictures are drawn, with what it inherits from its groups."""

    opacity: float = 1
    tint: Colour = WHITE
    blend: BlendMode = BlendMode.NORMAL
    hidden: bool = False
    """Hiding a whole level does not count, since that is how one works on the level beneath."""
    repeat_x: bool = False
    repeat_y: bool = False
    top_down: bool = True
    """Whether objects lower on the map are drawn later. If not, they are drawn in the file's order."""


@dataclass(frozen=True)
class DrawnLayer:
    name: str
    level: int
    decor: bool
    stray: bool
    """Outside every group of a map that has groups, and not marked as decor."""
    style: LayerStyle
    shift: Point = (0, 0)
    rows: Sequence[Sequence[int]] = ()
    """Keys of `Drawing.tiles`, with 0 where nothing is painted."""
    objects: tuple[DrawnObject, ...] = ()


@dataclass(frozen=True)
class DrawnLevel:
    name: str
    """As the map spells it."""
    environment: str | None
    height: int = 0


@dataclass(frozen=True)
class Drawing:
    width: int
    height: int
    properties: Mapping[str, str]
    levels: tuple[DrawnLevel, ...]
    """The top one first."""
    layers: tuple[DrawnLayer, ...]
    """From the bottom up."""
    tiles: Mapping[int, DrawnTile]
    counts: Counts
    render_order: str = "right-down"
    grid_aspect: float = 1
    """A square's height in pixels over its width."""
