"""Reads a map's plain form with pytmx, and copies the result into a `Drawing`."""

import logging
from typing import Any
from xml.etree.ElementTree import Element

from game.tiled.drawing import Drawing, DrawnLayer, DrawnLevel, DrawnObject, DrawnPicture, DrawnTile, Point, Shape
from game.tiled.faults import Counts
from game.tiled.plain.properties import PREFIX
from game.tiled.schema import LOOK

# On import, pytmx logs an error about pygame, which the game does not use.
logging.getLogger("pytmx").addHandler(logging.NullHandler())


def read_drawing(plain: Element) -> Drawing:
    import pytmx  # late, since it imports pygame wherever that happens to be installed

    tiled = pytmx.TiledMap(invert_y=False)
    tiled.filename = ""  # the plain form's paths are absolute
    tiled.parse_xml(plain)
    return _Copier(tiled).drawing()


def _own_properties(properties: dict[str, Any]) -> dict[str, str]:
    return {name.removeprefix(PREFIX): value for name, value in properties.items() if name.startswith(PREFIX)}


def _rounding(width: float, height: float) -> Point:
    diameter = min(width, height)
    return (diameter / width, diameter / height) if diameter > 0 else (1, 1)


class _Copier:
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
            tuple(DrawnLevel(group.name, group.environment or None) for group in groups),
            tuple(map(self._layer, layers)),
            {gid: self._tile(gid) for gid in {gid for rows in grids for row in rows for gid in row} - {0}},
            Counts(
                tile_layers=len(grids),
                tiles=int(tiled.cropped) + sum(len(row) - row.count(0) for rows in grids for row in rows),
                objects=sum(1 for _ in tiled.objects),
            ),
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
            opacity=float(layer.opacity),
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
            rounding=_rounding(found.width, found.height),
        )

    def _image(self, layer: Any) -> DrawnObject:
        left, top = self._in_squares(layer.x, layer.y)
        width, height = size = self._in_squares(layer.width, layer.height)
        outline = ((left, top), (left + width, top + height))
        return DrawnObject(
            0, "", "", {}, Shape.RECTANGLE, outline, size, tile=DrawnTile(picture=DrawnPicture(layer.source))
        )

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
            picture, size = DrawnPicture(path, box), box[2:] if box else (properties["width"], properties["height"])
        width, height = (1, 1) if tileset.fit == "grid" else self._in_squares(*map(float, size))
        across, down = self._in_squares(*map(float, tileset.offset))
        flip_x, flip_y, flip_diagonal = map(bool, self._flips[gid])
        if flip_diagonal:
            width, height = height, width
        return DrawnTile(
            properties.get("type", ""),
            _own_properties(properties).get(LOOK),
            picture,
            (across, down + 1 - height, width, height),
            (flip_x, flip_y, flip_diagonal),
        )

    def _in_squares(self, x: float, y: float) -> Point:
        return x / self._tiled.tilewidth, y / self._tiled.tileheight
