"""Reads a map's normalised form with pytmx, and copies the result into a `Drawing`."""

import json
import logging
from typing import Any
from xml.etree.ElementTree import Element

from game.scenario.scenery import BlendMode, Colour
from game.tiled.drawing import (
    Drawing,
    DrawnLayer,
    DrawnLevel,
    DrawnObject,
    DrawnPicture,
    DrawnTile,
    LayerStyle,
    Point,
    Shape,
)
from game.tiled.faults import Counts
from game.tiled.normalise.properties import PREFIX
from game.tiled.normalise.styles import parse_colour
from game.tiled.schema import LOOK

# On import, pytmx logs an error about pygame, which the game does not use.
logging.getLogger("pytmx").addHandler(logging.NullHandler())


def read_drawing(plain: Element) -> Drawing:
    import pytmx  # late, since it imports pygame wherever that happens to be installed

    tiled = pytmx.TiledMap(invert_y=False)
    tiled.filename = ""  # the normalised form's paths are absolute
    tiled.parse_xml(plain)
    return _DrawingBuilder(tiled).drawing()


def _own_properties(properties: dict[str, Any]) -> dict[str, str]:
    return {name.removeprefix(PREFIX): value for name, value in properties.items() if name.startswith(PREFIX)}


def _rounding(width: float, height: float) -> Point:
    diameter = min(width, height)
    return (diameter / width, diameter / height) if diameter > 0 else (1, 1)


def _style(fields: dict[str, Any]) -> LayerStyle:
    fields |= {"tint": tuple(fields["tint"]), "blend": BlendMode(fields["blend"])}
    return LayerStyle(**fields)


def _transparent(text: str | None) -> Colour | None:
    parsed = parse_colour("#" + (text or "").removeprefix("#"))  # here alone, Tiled leaves the sign out
    return parsed[0] if parsed else None


class _DrawingBuilder:
    """Builds a `Drawing` from a map that pytmx has read."""

    def __init__(self, tiled: Any) -> None:
        self._tiled = tiled
        self._tiles: dict[int, DrawnTile] = {}
        self._flips = {gid: flags for uses in tiled.gidmap.values() for gid, flags in uses}

    def drawing(self) -> Drawing:
        tiled = self._tiled
        groups = [layer for layer in tiled.layers if layer.role == "level"]
        layers = sorted((layer for layer in tiled.layers if layer.role != "level"), key=lambda layer: layer.id)
        grids = [layer.data for layer in layers if layer.role == "tiles"]
        return Drawing(
            tiled.width,
            tiled.height,
            _own_properties(tiled.properties),
            tuple(DrawnLevel(group.name, group.environment or None, int(group.storey)) for group in groups),
            tuple(map(self._layer, layers)),
            {gid: self._tile(gid) for gid in {gid for rows in grids for row in rows for gid in row} - {0}},
            Counts(
                tile_layers=len(grids),
                tiles=int(tiled.cropped) + sum(len(row) - row.count(0) for rows in grids for row in rows),
                objects=sum(1 for _ in tiled.objects),
            ),
            tiled.renderorder,
            tiled.tileheight / tiled.tilewidth,
        )

    def _layer(self, layer: Any) -> DrawnLayer:
        objects: tuple[DrawnObject, ...] = ()
        if layer.role == "objects":
            objects = tuple(map(self._object, layer))
        elif layer.role == "image":
            objects = (self._image(layer),)
        return DrawnLayer(
            layer.name,
            int(layer.level),
            decor=layer.use != "rules",
            stray=layer.use == "stray",
            style=_style(json.loads(layer.style)),
            shift=self._in_squares(layer.x, layer.y),
            rows=layer.data if layer.role == "tiles" else (),
            objects=objects,
        )

    def _object(self, found: Any) -> DrawnObject:
        return DrawnObject(
            found.id,
            found.name,
            found.type,
            _own_properties(found.properties),
            Shape(found.shape),
            tuple(self._in_squares(*point) for point in found.apply_transformations()),
            self._in_squares(found.width, found.height),
            found.rotation,
            self._tile(found.gid) if found.gid else None,
            opacity=found.opacity,
            anchor_y=float(found.anchor_y),
            rounding=_rounding(found.width, found.height),
        )

    def _image(self, layer: Any) -> DrawnObject:
        left, top = self._in_squares(layer.x, layer.y)
        width, height = size = self._in_squares(layer.width, layer.height)
        outline = ((left, top), (left + width, top + height))
        tile = DrawnTile(picture=DrawnPicture(layer.source, transparent=_transparent(layer.trans)))
        return DrawnObject(0, "", "", {}, Shape.RECTANGLE, outline, size, tile=tile)

    def _tile(self, gid: int) -> DrawnTile:
        if gid not in self._tiles:
            self._tiles[gid] = self._copy_tile(gid)
        return self._tiles[gid]

    def _copy_tile(self, gid: int) -> DrawnTile:
        tiled = self._tiled
        tileset, properties = tiled.get_tileset_from_gid(gid), tiled.get_tile_properties_by_gid(gid) or {}
        picture, size = None, (tileset.tilewidth, tileset.tileheight)
        if tiled.images[gid]:
            path, box, _ = tiled.images[gid]
            if "box" in properties:
                box = tuple(map(int, properties["box"].split()))
            picture = DrawnPicture(path, box, _transparent(tileset.trans))
            size = box[2:] if box else (int(properties["width"]), int(properties["height"]))
        flip_x, flip_y, flip_diagonal = map(bool, self._flips[gid])
        width, height = self._in_squares(*size)
        return DrawnTile(
            properties.get("type", ""),
            _own_properties(properties).get(LOOK),
            picture,
            self._box_on_square(tileset, size, flip_diagonal),
            (flip_x, flip_y, flip_diagonal),
            kept_aspect=width / height if tileset.fill == "aspect" else None,
            animated="animated" in properties,
        )

    def _box_on_square(self, tileset: Any, size: Point, flip_diagonal: bool) -> tuple[float, float, float, float]:
        """Return where Tiled draws a tile of that size, in a frame that stands on the square's bottom left corner."""
        square = self._tiled.tilewidth, self._tiled.tileheight
        frame = square if tileset.fit == "grid" else size
        scale = frame[0] / size[0], frame[1] / size[1]
        scale = (min(scale), min(scale)) if tileset.fill == "aspect" else scale
        size = size[0] * scale[0], size[1] * scale[1]
        if flip_diagonal:
            frame, size = frame[::-1], size[::-1]
        left = (frame[0] - size[0]) / 2 + float(tileset.offset[0]) * scale[0]
        top = square[1] - (frame[1] + size[1]) / 2 + float(tileset.offset[1]) * scale[1]
        return *self._in_squares(left, top), *self._in_squares(*size)

    def _in_squares(self, x: float, y: float) -> Point:
        return x / self._tiled.tilewidth, y / self._tiled.tileheight
