"""A generated map in memory, and its conversion to a Tiled map."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count, pairwise
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.board.grid import STRAIGHT
from game.board.terrain import Terrain
from game.painting.cells import Block, Cell, Point, beside
from game.resources import MAPS
from game.scenario.looks import LOOKS, Role
from game.workshop.tiled_xml import SQUARE, VERSION, Value, add_properties, document, node

_GIDS = {look: gid for gid, look in enumerate(LOOKS, 1)}
_LINES = ("wall", "aquatic_passage")
_AREAS = ("zone", "building", "area", "arrival")
_TRACKS = ("tram_lines", "tank_tracks", "railway", "assembly_line")
_OPENING = 0.25
"""How thick a door or a window is drawn."""


class DraftObject(NamedTuple):
    """An object: a line between two points, a rectangle with those corners, or a point if they are the same."""

    object_class: str
    start: Point
    end: Point
    name: str = ""
    values: Mapping[str, Value] = {}
    corners: Sequence[Point] = ()
    """With these it is a polygon, which begins at `start`."""


@dataclass
class Level:
    name: str
    floor: dict[Cell, str] = field(default_factory=dict)
    features: dict[Cell, str] = field(default_factory=dict)
    tracks: dict[Cell, str] = field(default_factory=dict)
    decor: dict[Cell, str] = field(default_factory=dict)
    things: list[DraftObject] = field(default_factory=list)
    values: dict[str, Value] = field(default_factory=dict)

    def paint(self, cell: Cell, look: str) -> None:
        """Paint a square on the layer for that look. Earth is a floor, so that a tunnel is dug by painting over it."""
        if LOOKS[look].role is Role.DECOR:
            (self.tracks if look in _TRACKS else self.decor)[cell] = look
        else:
            (self.floor if LOOKS[look].role is Role.FLOOR or look == "solid_earth" else self.features)[cell] = look

    def terrain(self, cell: Cell) -> Terrain | None:
        """Return a square's terrain, or None if it is off the board."""
        look = self.features.get(cell) or self.floor.get(cell)
        return LOOKS[look].terrain if look else None

    def mark(self, object_class: str, cell: Cell, name: str = "", /, **values: Value) -> None:
        self.cover(object_class, Block(*cell, 1, 1), name, **values)

    def cover(self, object_class: str, block: Block, name: str = "", /, **values: Value) -> None:
        far = block.left + block.width, block.top + block.height
        self.add(object_class, block[:2], far, name, **values)

    def outline(self, object_class: str, cells: set[Cell], /, **values: Value) -> None:
        """Add one polygon round a group of touching cells that has no hole."""
        onward = defaultdict[Cell, list[Cell]](list)
        for x, y in sorted(cells):
            clockwise = ((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y))
            for (start, end), way in zip(pairwise(clockwise), STRAIGHT, strict=True):
                if beside((x, y), way) not in cells:
                    onward[start].append(end)
        # Hierholzer's algorithm, since cells that touch only at a corner make the outline pass there twice.
        corners, trail = list[Cell](), [min(onward)]
        while trail:
            if onward[trail[-1]]:
                trail.append(onward[trail[-1]].pop())
            else:
                corners.append(trail.pop())
        self.things.append(DraftObject(object_class, corners[0], corners[0], "", values, corners[:-1]))

    def add(self, object_class: str, start: Point, end: Point, name: str = "", /, **values: Value) -> None:
        self.things.append(DraftObject(object_class, start, end, name, values))


@dataclass
class Draft:
    width: int
    height: int
    levels: list[Level]
    """The top one first."""
    values: dict[str, Value] = field(default_factory=dict)


def as_tmx(draft: Draft) -> Element:
    size = {"width": draft.width, "height": draft.height}
    root = node(None, "map", **VERSION, orientation="orthogonal", renderorder="right-down", **size)
    root.attrib |= {"tilewidth": str(SQUARE), "tileheight": str(SQUARE), "infinite": "0"}
    add_properties(root, draft.values)
    node(root, "tileset", firstgid=1, source=(MAPS / "tiles" / "rattenkrieg.tsx").as_posix())
    layer_ids, object_ids = count(1), count(1)
    for level in reversed(draft.levels):
        group = node(root, "group", id=next(layer_ids), name=level.name)
        add_properties(group, level.values)
        painted = {"floor": level.floor, "features": level.features, "tracks": level.tracks, "decor": level.decor}
        for name, looks in painted.items():
            if looks or name != "tracks":
                layer = node(group, "layer", id=next(layer_ids), name=name, **size)
                add_properties(layer, {"decor": True} if name in ("tracks", "decor") else {})
                node(layer, "data", encoding="csv").text = _csv(looks, draft)
        objects = node(group, "objectgroup", id=next(layer_ids), name="objects", draworder="index")
        for thing in sorted(level.things, key=lambda thing: thing.object_class not in _AREAS):
            _add_object(objects, thing, object_ids)
    root.attrib |= {"nextlayerid": str(next(layer_ids)), "nextobjectid": str(next(object_ids))}
    return root


def write_battle(draft: Draft, path: Path) -> Path:
    """Write a map that links to the game's own tileset: for playing at once, not for keeping."""
    path.write_bytes(document(as_tmx(draft)))
    return path


def _csv(looks: Mapping[Cell, str], draft: Draft) -> str:
    rows = ((_GIDS.get(looks.get((x, y), ""), 0) for x in range(draft.width)) for y in range(draft.height))
    return "\n" + ",\n".join(",".join(map(str, row)) for row in rows) + "\n"


def _add_object(layer: Element, thing: DraftObject, ids: Iterator[int]) -> None:
    (x, y), (far_x, far_y) = ((x * SQUARE, y * SQUARE) for x, y in (thing.start, thing.end))
    named = {"name": thing.name} if thing.name else {}
    entry = node(layer, "object", id=next(ids), **named, type=thing.object_class, x=x, y=y)
    add_properties(entry, thing.values)
    if thing.corners:
        points = (f"{across * SQUARE - x:g},{down * SQUARE - y:g}" for across, down in thing.corners)
        node(entry, "polygon", points=" ".join(points))
    elif thing.object_class in _LINES:
        node(entry, "polyline", points=f"0,0 {far_x - x:g},{far_y - y:g}")
    elif thing.start == thing.end:
        node(entry, "point")
    else:
        width, height = (round(abs(length) or _OPENING * SQUARE) for length in (far_x - x, far_y - y))
        left, top = (x + far_x - width) / 2, (y + far_y - height) / 2
        entry.attrib |= node(None, "", x=left, y=top, width=width, height=height).attrib
